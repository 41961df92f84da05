"""From conditions to groups: side by side, split by a feature, or in the light of the last question's."""

from itertools import pairwise

from ...data import Feature
from ...explain.groups import EVERYBODY, OUTCOME, PREDICTION, Group, GroupCondition
from ..questions import MOST_SIDES
from .conditions import Condition, one_of, others_than
from .mentions import EDGE, Mention
from .references import Groups, last_of_groups, points_back, recast
from .scan import Clause

_BANDS_OF_A_NUMBER = 3
_COMPARES = (
    "compare",
    "difference",
    "differ",
    "which",
    "higher",
    "lower",
    "more",
    "bigger",
    "better",
    "worse",
)
_NOT_BESIDE = ("over", "instead of", "rather than")


def split_by(feature: Feature) -> list[Group]:
    """Each category, or equal parts of the range."""
    if feature.categories:
        return [Group.where(GroupCondition(feature.name, "=", each)) for each in feature.categories]
    low, high = feature.bounds
    steps = range(1, _BANDS_OF_A_NUMBER)
    cuts = dict.fromkeys(
        round(low + (high - low) * it / _BANDS_OF_A_NUMBER, feature.shown_decimals) for it in steps
    )
    return [
        Group.where(
            *([GroupCondition(feature.name, ">=", start)] if start is not None else []),
            *([GroupCondition(feature.name, "<", end)] if end is not None else []),
        )
        for start, end in pairwise([None, *cuts, None])
    ]


def _split_name(clause: Clause, cue: Mention) -> Mention:
    """What follows "by", as in "by age", "by number of vessels" and "for each type of pain"."""
    name = clause.beside(cue, 1, past=("filler", "count", "kind", "doubting", "them", "observed", "has"))
    return name if name.is_thing or name.has("outcome") else clause.beside(cue, 1, past=("filler",))


def splitters(clause: Clause) -> list[Mention]:
    against = [
        it
        for it in clause.tagged("versus")
        if clause.beside(it, -1).has("rates", "chance") and clause.beside(it, 1).term
    ]
    between = [
        it
        for it in clause.tagged("between")
        if (term := clause.beside(it, 1, past=("filler",)).term) and term is clause.terms.sex
    ]
    return [_split_name(clause, cue) for cue in (*clause.tagged("split"), *against, *between)]


def _splits(clause: Clause) -> list[Group]:
    for by in splitters(clause):
        is_of_a_class = clause.beside(by, 1).has("outcome") or clause.says("whether")
        if by.has("outcome") or (by.entry.class_name and is_of_a_class):
            return [Group.where(GroupCondition(OUTCOME, "=", name)) for name in clause.schema.class_names]
        earlier = getattr(last_of_groups(clause), "feature", None) if by.has("kind") else None
        if name := next(iter(clause.features([by] if by is not EDGE else [])), earlier):
            return split_by(clause.schema.feature(name))
    return []


def _exclude_each_other(first: GroupCondition, second: GroupCondition) -> bool:
    if first.feature != second.feature:
        return False
    if {first.op, second.op} <= {">", ">=", "<", "<="} and first.op[0] != second.op[0]:
        above, below = sorted((first, second), key=lambda it: it.op[0] != ">")
        return bool(above.operands[0] >= below.operands[0])
    return first != second


def _the_others(clause: Clause, last: Condition) -> GroupCondition | None:
    """The other side in "with diabetes against those without", "with and without it" and "or not"."""
    mentions = clause.scan.mentions
    after, before = list(mentions.onward(last.last)), list(mentions.onward(last.first, -1, most=5))
    joint = next((it.at for it in after if it.has("versus", "and", "or")), None)
    denies = joint is not None and any(
        it.has("denied", "denied_after", "rest") and it.at > joint for it in after
    )
    denies |= {"did", "and"} <= {it.text for it in before} and last.last.under("denied", "maybe")
    return (
        others_than(clause, last.it) if denies or {"with", "without"} <= {it.text for it in before} else None
    )


def _shares_a_denial(later: Condition, gap: list[Mention]) -> bool:
    return later.last.under("denied") and all(it.has("or") or not it.has("denied") for it in gap)


def sides_of(clause: Clause, conditions: list[Condition]) -> Groups:
    """One group, or several side by side. What is said once holds for every side."""
    mentions = clause.scan.mentions
    conditions = sorted(conditions, key=lambda each: each.first.at)
    gaps = [mentions[one.last.at + 1 : other.first.at] for one, other in pairwise(conditions)]
    # "Without A or B" denies both.
    either = [
        any(it.has("or") for it in gap) and not _shares_a_denial(later, gap)
        for gap, later in zip(gaps, conditions[1:], strict=True)
    ]
    against = [any(it.has("versus") and it.text != "over" for it in gap) for gap in gaps]
    plain = [each.it for each in conditions]
    compares = any(against) or clause.says(*_COMPARES)
    axes = {
        one.feature
        for at, one in enumerate(plain)
        for later, other in enumerate(plain[at + 1 :], at)
        if _exclude_each_other(one, other) and (compares or not either[later])
    }
    if not axes and conditions and (others := _the_others(clause, conditions[-1])):
        plain, axes = [*plain, others], {others.feature}
    if len(axes) == 1:
        shared = Group.where(*(it for it in plain if it.feature not in axes))
        sides = [shared & Group.where(it) for it in dict.fromkeys(plain) if it.feature in axes]
    else:
        runs: list[list[list[GroupCondition]]] = [[plain[:1]]]
        for condition, is_apart, is_either in zip(plain[1:], against, either, strict=True):
            if is_apart or (any(_exclude_each_other(condition, it) for it in runs[-1][-1]) and not is_either):
                runs.append([[]])
            elif is_either:
                runs[-1].append([])
            runs[-1][-1].append(condition)
        sides = [
            Group(tuple(tuple(dict.fromkeys(it)) for it in run)) if run[0] else EVERYBODY for run in runs
        ]
    is_only_named = len(plain) == 1 and [it.term and it.term.name for it in splitters(clause)] == [
        plain[0].feature
    ]
    if not is_only_named and (parts := _splits(clause)):
        sides = [sides[0] & part for part in parts]
    return tuple(sides[:MOST_SIDES])


def _widened(clause: Clause, group: Group, more: Group) -> Group:
    """As in "include women as well"."""
    kept = []
    for each in group.conditions:
        added = [name for it in more.conditions if it.feature == each.feature for name in it.operands]
        names = tuple(dict.fromkeys(map(str, (*each.operands, *added))))
        term = clause.terms.get(each.feature)
        if not (added and term and len(names) == len(term.categories)):
            kept.append(one_of(each.feature, names) if added else each)
    return Group.where(*kept)


def revised(clause: Clause, base: Groups, sides: Groups) -> Groups:
    """In a follow-up, "of those" narrows the last groups; otherwise new limits replace the old."""
    if sides == (EVERYBODY,):
        is_everybody = clause.has("everybody") and (not points_back(clause) or clause.has("narrows"))
        return sides if is_everybody else recast(clause, base)
    new = {it.feature for side in sides for it in side.conditions}
    shared = [it for it in base[0].conditions if all(it in side.conditions for side in base)]
    old = [it for it in shared if it.feature not in new]
    same_feature = any(it.feature in new for it in base[0].conditions)
    if len(base) > 1 and same_feature and (clause.says("add") or clause.has("also")):
        return (*base, *(Group.where(*old) & side for side in sides))[:MOST_SIDES]
    is_another_split = clause.has("likewise") and not clause.has("narrowing") and len(new) == 1
    if len(base) > 1 and len(sides) == 1 and not same_feature and is_another_split:
        feature = clause.terms.get(min(new))
        if feature and feature.feature and feature.categories:
            return tuple(Group.where(*old) & side for side in split_by(feature.feature))
    if len(base) == len(sides) == 1 and same_feature:
        if any(it.text not in (*_NOT_BESIDE, "than") for it in clause.tagged("versus")):
            return (base[0], Group.where(*old) & sides[0])
        if clause.has("also") and all(
            it.op == "=" and isinstance(it.value, str) for it in sides[0].conditions
        ):
            return (_widened(clause, base[0], sides[0]),)
    if len(sides) > 1 and len(base) > 1:
        return tuple(Group.where(*old) & side for side in sides)
    narrows = (
        points_back(clause)
        or clause.has("narrowing", "excluding", "also")
        or new <= {OUTCOME, PREDICTION}
        or clause.scan.typed(clause.mentions[0]) == "AND"
    )
    if len(base) > len(sides) == 1 and (
        named := [it for it in base if {*sides[0].conditions} <= {*it.conditions}]
    ):
        return tuple(named)
    if (narrows or (len(sides) > 1 and clause.has("split"))) and not same_feature:
        return tuple(whole & side for whole in recast(clause, base) for side in sides)[:MOST_SIDES]
    kept = old if same_feature else [it for it in old if it.feature in (OUTCOME, PREDICTION)]
    return tuple(Group.where(*kept) & side for side in sides)


def _sets_beside(clause: Clause, conditions: list[Condition]) -> bool:
    """In "do they have it more than men?", the first side is the last question's people."""
    first = min((each.first.at for each in conditions), default=0)
    joints = (
        it
        for it in clause.mentions
        if it.has("versus")
        or (it.text == "with" and clause.mentions[0].text == "compare")
        or (it.words[-1] == "than" and not clause.beside(it, 1).amount)
    )
    joint = next((it for it in joints if it.text not in _NOT_BESIDE and it.at < first), None)
    earlier = (it for it in clause.mentions if joint and it.at < joint.at)
    is_named = any(it.has("them") or it.text in ("this", "that", "these", "those") for it in earlier)
    return is_named or bool(joint and {"it", "that"} & {*joint.words})


def _like_them(base: Groups, sides: Groups) -> Groups:
    """A side that recasts one of the last group's conditions keeps the others."""
    new, old = {it.feature for side in sides for it in side.conditions}, base[0].conditions
    if len(base) > 1 or new.isdisjoint(it.feature for it in old):
        return sides
    return tuple(Group.where(*(it for it in old if it.feature not in new)) & side for side in sides)


def groups_of(clause: Clause, conditions: list[Condition], base: Groups | None = None) -> Groups:
    sides = sides_of(clause, conditions)
    if base is None and points_back(clause):
        base = clause.dialogue.context.groups
    if base and base != (EVERYBODY,) and _sets_beside(clause, conditions):
        return tuple(dict.fromkeys((*base, *_like_them(base, sides))))[:MOST_SIDES]
    return revised(clause, base, sides) if base else sides


def unread_in(clause: Clause) -> tuple[str, ...]:
    """Words that pick people out by something that the table does not have."""
    has_sex = clause.terms.sex is not None and clause.terms.sex.feature is not None
    read = {clause.mentions[-1].sentence, *(each.sentence for each in clause.used)}  # the others are a story
    return tuple(
        clause.scan.typed(each)
        for each in clause.mentions
        if each not in clause.used
        and each.sentence in read
        and (
            (each.has("foreign") and not each.is_thing)
            or (each.term and each.term.role != "feature" and clause.weight(each))
            or (each.has("male") and not has_sex)
        )
    )[:5]

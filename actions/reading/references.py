"""How a question about groups refers to the groups of the last one, and recasts them."""

import math
from dataclasses import replace
from itertools import takewhile

from ...explain.groups import EVERYBODY, PREDICTION, Group, GroupCondition
from ..questions import AboutGroup, Performance
from ..terms import Term
from .conditions import DECADES, PICKS_PEOPLE, on_a_number, others_than
from .lexicon import COMPARISONS
from .mentions import EDGE, Mention
from .scan import Clause

Groups = tuple[Group, ...]
_DEMONSTRATIVES = ("that", "those", "these", "this", "same", "such", "the same")
_PREPOSITIONS = ("from", "of", "for", "in", "among", "within", "to", "with", "about", "across")
_PLACES = {"first": 0, "second": 1, "middle": 1, "third": 2, "latter": -1}
_ENDS = {"high": -1, "up": -1, "older": -1, "low": 0, "down": 0, "younger": 0}
_GOES_ON = ("and", "what about", "how about", "now", "just", "or", "then", "plus")
_LONGEST_FRAGMENT = 7  # mentions
_LONGEST_NAME = 4  # words between "those" and its noun


def last_of_groups(clause: Clause) -> AboutGroup | Performance | None:
    last = clause.dialogue.context.last
    return last if isinstance(last, AboutGroup | Performance) else None


def spoken_of(clause: Clause) -> list[Term]:
    """The numeric features of the last question, which a bare comparison may be of."""
    last = last_of_groups(clause)
    names = [it.feature for it in reversed(last.groups[-1].conditions)] if last else []
    terms = map(clause.terms.get, [*names, getattr(last, "feature", None)])
    return [term for term in terms if term and not term.categories]


def _up_to_its_noun(clause: Clause, word: Mention) -> list[Mention]:
    """A word such as "those" or "last", with what follows it as far as a noun for some people."""
    following = clause.scan.mentions.in_part(word)[:_LONGEST_NAME]
    for at, each in enumerate(following):
        if each.has("whole", "has", *COMPARISONS) or each.text in (*PICKS_PEOPLE, "to", "by", "in", "for"):
            break
        if each.has("people", "side", "them"):
            return [word, *following[: at + 1]]
    return []


def _is_a_pronoun(clause: Clause, word: Mention) -> bool:
    before, after = clause.beside(word, -1), clause.beside(word, 1)
    is_last = after.text in ("?", "", ".", ",")
    if word.text == "there":
        return (is_last and not before.has("has")) or after.has("mean", "spread")  # for "their"
    if word.has("them"):
        is_an_age = after.text in DECADES or (after.is_value and word.text == "their")
        picks = (
            after.text in (*PICKS_PEOPLE, "the", "that") or after.has("predicted") or after.has(*COMPARISONS)
        )
        earlier = takewhile(lambda it: it is not word, clause.mentions)
        is_of_its_own = any(it.has("people") and not it.has("them") and it.part < word.part for it in earlier)
        return not (
            is_an_age
            or (is_of_its_own and clause.has("and"))
            or (word.text in ("for those", "in those", "among those", "of those") and picks)
        )
    if word.text in _DEMONSTRATIVES:  # any noun will do, as in "for that bunch"
        stands_alone = word.text in ("those", "these") and after.text == ","
        return before.text in _PREPOSITIONS and (stands_alone or after in clause.plain_words)
    return word.text in ("each", "both", "neither", "either", "for each") and (
        is_last or after.text in ("one", ",") or after.has("side")
    )


def _reference(clause: Clause) -> list[Mention]:
    sides = len(clause.dialogue.context.groups)
    for word in clause.mentions:
        is_definite = clause.beside(word, -1).text in ("the", "")
        picks_a_side = sides > 1 and word.has(*_PLACES, *_ENDS) and is_definite
        if (word.text in _DEMONSTRATIVES or picks_a_side) and (phrase := _up_to_its_noun(clause, word)):
            return phrase
        names_nobody = not any(it.is_value or it.is_telling_category for it in clause.mentions)
        is_all_of_them = word.amount and word.amount.number == sides > 1 and not word.amount.unit
        if (is_all_of_them and clause.beside(word, -1).text in ("the", "all")) or (
            word.text in ("subgroup", "subset") and clause.says("the") and names_nobody
        ):
            return [word]
        if _is_a_pronoun(clause, word):
            return [word]
    return []


def points_back(clause: Clause) -> bool:
    """At the people of the last question: "them", "that subset", "the last group", "in each"."""
    is_bare = (
        clause.says("that", "here")
        and clause.has("count", "share")
        and not any(it.is_thing or it.amount for it in clause.mentions)
    )
    return (
        is_bare
        or clause.has("narrows", "side_by_side")
        or clause.says("everyone else")
        or bool(_reference(clause))
    )


def is_elliptical(clause: Clause, *, marked: bool = False) -> bool:
    """It leans on the last question. Unless a word has to have `marked` that, a mere fragment will do."""
    opening = next((it for it in clause.mentions if it.text not in ("ok", "okay", ",")), clause.mentions[0])
    leans = clause.has("likewise", "instead", "correction", "excluding", "narrowing", "limit", "also")
    if (
        leans
        or opening.text in _GOES_ON
        or (opening.has("versus") and opening.text != "over")
        or points_back(clause)
    ):
        return True
    is_a_sentence = any(
        it.has("asks", "asks_if_first", "everybody") or it.text == "how many" for it in clause.mentions
    )
    return not (marked or is_a_sentence) and len(clause.mentions) <= _LONGEST_FRAGMENT


def _is_lifted(clause: Clause, name: Mention) -> bool:
    """As in "drop the age filter", "any age" and "with the BMI limit removed"."""
    mentions = clause.scan.mentions
    leading, following = mentions.in_part(name, -1)[:3], mentions.in_part(name)
    if any(it.is_value for it in following) or clause.has("supposed"):
        return False
    is_removed = any(it.has("remove", "lift") for it in (*leading, *following[:2]))
    return is_removed or bool(
        name.term and leading and leading[0].has("regardless") and not clause.beside(name, 1).has("and")
    )


def _is_only_recalled(clause: Clause, name: Mention) -> bool:
    """As in "the same ages" and "keep the BMI limit"."""
    before = clause.beside(name, -1)
    return before.has("replaces", "likewise") or (clause.beside(name, 1).has("limit") and clause.has("keep"))


def _with_new_limit(clause: Clause, base: Groups) -> Groups:
    """A number that compares nothing moves a limit: "make it 140", "lower the age limit to 40"."""
    old = {it.value for each in base for it in each.conditions}
    loose = [
        it for it in clause.measured if not clause.beside(it.mention, -1, past=("link",)).has(*COMPARISONS)
    ]
    loose = [
        it for it in loose if not (clause.beside(it.mention, 1).has("or_more", "or_less") or it.amount.up_to)
    ]
    recalled = [it for it in loose if it.amount.number in old and len(loose) == 2]
    new = [it for it in loose if it not in recalled]
    last = last_of_groups(clause)
    is_a_change = clause.has("supposed", "them", "people") or getattr(last, "changes", None)
    if len(new) != 1 or len(loose) < len(clause.measured) or not math.isfinite(new[0].amount.number):
        return base
    amount, named = new[0].amount, [it for it in clause.mentions if it.term and it.term.feature]
    is_a_limit = recalled or clause.has("limit") or (named and clause.has("cutoff"))
    if not is_a_limit and (
        is_a_change
        or named
        or (
            isinstance(last, Performance)
            and (amount.number < 1 or amount.unit == "%" or clause.has("cutoff", "per"))
        )
    ):
        return base
    for term in [it.term for it in named if it.term] or spoken_of(clause):
        limits = {it for each in base for it in each.conditions if it.feature == term.name}
        moved = (
            on_a_number(term, ">", [amount.number], amount.unit)
            if term.is_near_range(amount.number, amount.unit)
            else None
        )
        if moved and len({it.value for it in limits}) == 1 and all(it.op != "between" for it in limits):
            clause.use(*named, *(it.mention for it in loose))
            return tuple(
                Group.where(
                    *(replace(it, value=moved.value) if it in limits else it for it in each.conditions)
                )
                for each in base
            )
    return base


def base_of(clause: Clause) -> Groups | None:
    """The last question's groups, less the conditions that are lifted, and with a limit that is moved.

    The words that do this, or that only recall those groups, are used up.
    """
    if (last := last_of_groups(clause)) is None:
        return None
    base, lifted = last.groups, set()
    was_of_a_class = (
        isinstance(last, AboutGroup) and last.statistic == "predictions" and len(last.classes) == 1
    )
    if was_of_a_class and base == (EVERYBODY,) and _reference(clause):  # after "how many does it flag?"
        base = (Group.where(GroupCondition(PREDICTION, "=", last.classes[0])),)
    known = {it.feature for group in base for it in group.conditions}
    clause.use(*(it for it in _reference(clause)[:1] if it.amount))
    if (len(base) == 1 and known) or _side_named(clause, base):
        terms = ((it, clause.term_of(it)) for it in _reference(clause) if not it.amount)
        clause.use(*(it for it, term in terms if not (term and term.feature) or term.name in known))
    for name in clause.mentions:
        term = clause.term_of(name)
        if clause.beside(name, 1).has("limit"):  # any word of its name will do
            fitting = (
                it
                for it in map(clause.terms.get, sorted(known))
                if it and name.text in clause.scan.lexicon.words_in[it]
            )
            term = next(fitting, term)
        if term and term.name in known and _is_lifted(clause, name):
            clause.use(name)
            lifted.add(term.name)
        elif term and term.name in known and _is_only_recalled(clause, name):
            clause.use(name)
    if lifted:
        kept = ([it for it in each.conditions if it.feature not in lifted] for each in base)
        base = tuple(dict.fromkeys(Group.where(*each) for each in kept))
    return _with_new_limit(clause, base)


def _lower_limit(group: Group) -> float:
    limits = (it.operands[0] for it in group.conditions if it.op[0] != "<")
    return sum(it for it in limits if isinstance(it, float))


def _side_named(clause: Clause, base: Groups) -> Group | None:
    word = next(iter(_reference(clause)), EDGE)
    place = next((at for tag, at in _PLACES.items() if clause.has(tag) and at < len(base)), None)
    end = next((at for tag, at in _ENDS.items() if word.has(tag)), None)
    if len(base) < 2 or (place is None and end is None):
        return None
    return base[place] if place is not None else sorted(base, key=_lower_limit)[end or 0]


def _asks_for_the_others(clause: Clause) -> bool:
    """As in "and those who did not?", where nothing else is denied."""
    denials = [
        it
        for it in clause.tagged("denied", "denied_after")
        if it.text != "n" and not (it.at == 0 and clause.measured)
    ]
    denied = [it for it in clause.mentions if it.under("denied", "maybe") and it.text[:1].isalnum()]
    is_idle = all(it.has("filler", "has", "carries_denial", "event") for it in denied)
    ending = " ".join([it.text for it in clause.mentions if it.text != "?"][-2:])
    return (bool(denials) and is_idle) or ending in ("who did", "with it")


def _joined(clause: Clause, base: Groups) -> Groups:
    """The last two questions' people: side by side, in both, or in either."""
    before = clause.dialogue.context.groups_before
    if clause.has("side_by_side"):
        return base if len(base) > 1 or len(before) > 1 else (*before, *base)
    pair = [each.conditions for each in (before[0], base[0])]
    are_rivals = before != base and len({it.feature for each in pair for it in each}) == 1 and all(pair)
    if are_rivals and not clause.has("either"):
        return (*before, *base)  # nobody is in both
    if len(base) == 1 and len(base[0].conditions) > 1:
        pair = [(each,) for each in base[0].conditions]
    elif EVERYBODY in (before[0], base[0]) or len(before) != len(base):
        return base
    return (
        Group(tuple(pair)) if clause.has("either") else Group.where(*(it for each in pair for it in each)),
    )


def recast(clause: Clause, base: Groups) -> Groups:
    """The last groups as a follow-up recasts them: one of them, the others, or both."""
    if side := _side_named(clause, base):
        return (side,)
    conditions = base[0].conditions
    if len(base) == 1 < len(base[0].alternatives) and clause.says("each other", "separately"):
        return tuple(Group.where(*each) for each in base[0].alternatives)
    if len(base) == 1 and conditions:
        opposites = [others_than(clause, each) for each in conditions]
        others: list[GroupCondition | None] = []
        if clause.says("neither") or (clause.has("rest") and len(conditions) == 1):
            others = opposites
        elif _asks_for_the_others(clause):
            others = [*conditions[:-1], opposites[-1]]
        if others and all(others):
            return (
                *(base if clause.has("versus") or clause.says("compare") else ()),
                Group.where(*filter(None, others)),
            )
    is_of_either = clause.has("either") and not any(each.is_thing for each in clause.mentions)
    is_of_both = (
        clause.says("both")
        and not any(it.has("and") for it in clause.mentions[1:])
        and (len(base) == 1 or clause.has("has"))
    )
    return _joined(clause, base) if is_of_both or clause.has("side_by_side") or is_of_either else base

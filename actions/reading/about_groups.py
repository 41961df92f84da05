"""Questions about groups and about the model's record."""

from typing import cast

from ...explain.groups import EVERYBODY, OUTCOME, PREDICTION, Group
from ..questions import AboutGroup, Clarify, Measure, Performance, Question, Statistic
from .changes import changes_in
from .groups import Condition, class_conditions, conditions_in, revised, sides_of, unread_in
from .readers import reads
from .scan import MEASURES, Clause

_OF_A_FEATURE: tuple[Statistic, ...] = ("distribution", "spread", "mean")


def groups_of(
    clause: Clause, conditions: list[Condition], base: tuple[Group, ...] | None = None
) -> tuple[Group, ...]:
    sides = sides_of(clause, conditions)
    points_back = any(
        clause.beside(each, 1).text not in _NOT_PEOPLE
        for each in clause.tagged("them")
        if each.text != "there" or clause.beside(each, 1).text in ("?", "")
    )
    if base is None and points_back:
        base = clause.dialogue.context.groups
    return revised(clause, base, sides) if base else sides


_NOT_PEOPLE = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")


def _unanswerable(clause: Clause) -> Clarify | None:
    unread = unread_in(clause)
    if unread:
        clause.use(*clause.mentions)
    return Clarify(trouble="group", unread=unread) if unread else None


def _statistic(
    clause: Clause, last: AboutGroup | None, feature: str | None, classes: list[Condition]
) -> Statistic:
    named = next((each for each in _OF_A_FEATURE if clause.has(each)), None)
    counts = clause.has("count") and not (named and clause.says("number of"))
    asks_prediction = clause.has("predicted") and all(it.it.feature == PREDICTION for it in classes[-1:])
    if feature and (named or not (counts or clause.has("rates", "share"))):
        return named or (last.statistic if last and last.statistic in _OF_A_FEATURE else "mean")
    if clause.has("describe"):
        return "describe"
    if feature and not classes:
        return "distribution"
    if asks_prediction or (named and clause.has("chance")):
        return "predictions"
    if counts and not clause.says("got it", "had it", "have it", "developed it"):
        return "count"
    if clause.has("share") and not (classes or clause.has("rates")):
        return "count"
    if named and last and last.feature:
        return named
    return last.statistic if last and not clause.has("rates", "share") else "rates"


@reads("cohort", revises=AboutGroup)
def about_group(clause: Clause, last: AboutGroup | None, statistic: Statistic | None = None) -> Question:
    if last and last.statistic == "what_if" and (revision := what_if_for_group(clause.afresh(), last)):
        clause.use(*clause.mentions)
        return revision
    conditions, classes = conditions_in(clause, last.groups if last else ()), class_conditions(clause)
    if len(classes) == 1 and clause.beside(classes[0].first, 1).has("outcome") and clause.has("split"):
        classes = []
    splitting = [clause.beside(cue, 1, past=("filler",)) for cue in clause.tagged("split")]
    asked = [each for each in clause.mentions if each not in splitting and (each.term or each.has("how_old"))]
    feature = next(iter(clause.features(asked)), None)
    unit = clause.unit()
    statistic = statistic or _statistic(clause, last, feature, classes)
    if statistic in _OF_A_FEATURE:
        feature = feature or (last.feature if last else None)
    # With a rate or a predicted share, the last class named is the one asked for, and picks nobody out.
    wanted = (
        classes[-1:] if statistic in ("rates", "predictions") and len({it.it for it in classes}) == 1 else []
    )
    if statistic == "predictions":
        wanted = [it for it in classes if it.it.feature == PREDICTION] if clause.has("predicted") else wanted
    if statistic == "rates":
        wanted = [it for it in classes if it.it.feature == OUTCOME]
    picking = [*conditions, *(it for it in classes if it not in wanted)]
    groups = groups_of(clause, picking, last.groups if last else None)
    if statistic == "rates":
        groups = tuple(dict.fromkeys(_without_outcome(group) for group in groups))
    names = tuple(dict.fromkeys(name for it in wanted for name in it.it.operands))
    if statistic in _OF_A_FEATURE and feature is None:
        statistic = "describe"
    return _unanswerable(clause) or AboutGroup(
        statistic=statistic,
        feature=feature if statistic in _OF_A_FEATURE else None,
        unit=unit,
        groups=groups,
        classes=names or (last.classes if last and last.statistic == statistic else ()),
    )


def _without_outcome(group: Group) -> Group:
    kept = tuple(tuple(it for it in each if it.feature != OUTCOME) for each in group.alternatives)
    return Group(kept) if all(kept) else EVERYBODY


@reads("cohort_prediction")
def predictions(clause: Clause, _last: None) -> Question:
    is_of_a_feature = clause.has("mean", "spread") and any(
        it.term and not clause.beside(it, 1).entry.tags & {"over", "under"}
        for it in clause.mentions
        if clause.beside(it, -1, past=("link",)).has("mean", "spread")
    )
    return about_group(clause, None, None if is_of_a_feature else "predictions")


def is_about_a_group(clause: Clause) -> bool:
    """It speaks of people, and not of one person."""
    people = [
        each
        for each in clause.tagged("people", "them")
        if each.text not in ("there", "data", "study", "those", "ones", "they", "them", "their")
    ]
    points_back = any(it.text != "there" for it in clause.tagged("them")) and isinstance(
        clause.dialogue.context.last, AboutGroup | Performance
    )
    picked = any(
        it.text == "those" and clause.beside(it, 1).has("over", "under", "has") for it in clause.mentions
    )
    return bool(people or points_back or picked or (clause.says("all") and clause.says("smokers")))


def what_if_for_group(clause: Clause, last: AboutGroup | None) -> Question | None:
    base = last.changes[-1] if last and last.changes else None
    conditions = [
        *conditions_in(clause, last.groups if last else (), bounds_only=True),
        *(it for it in class_conditions(clause) if clause.beside(it.first, -1).has("has", "denied")),
    ]
    changes = tuple(change for _, change in changes_in(clause, base))
    if last is None and not changes:
        return None
    if last and not (changes or conditions):
        return None
    groups = groups_of(clause, conditions, last.groups if last else None)
    return AboutGroup(statistic="what_if", groups=groups, changes=changes or (last.changes if last else ()))


@reads("performance", revises=Performance)
def performance(clause: Clause, last: Performance | None) -> Question:
    per = None
    for one in clause.measured:
        if (
            clause.beside(one.mention, -1).has("per")
            and one.amount.number in (100, 1000, 10_000, 100_000, 1_000_000)
            and not one.name
        ):
            per = int(one.amount.number)
            clause.use(one.mention)
    named = clause.tagged(*MEASURES)
    measures = tuple(dict.fromkeys(cast(Measure, next(filter(each.has, MEASURES))) for each in named))
    clause.use(*named)
    conditions = conditions_in(clause, last.groups if last else ())
    cutoff = clause.chance()
    classes = tuple(dict.fromkeys(name for name, _ in clause.classes())) if not clause.schema.event else ()
    earlier = clause.dialogue.context.last
    if cutoff is None and (last or clause.says("there", "that", "same")):
        cutoff = getattr(earlier, "cutoff", None)
    if (
        last is None
        and isinstance(earlier, Performance)
        and not conditions
        and not clause.has("everybody")
        and (clause.says("and", "there") or clause.mentions[0].text in ("what about", "how about"))
    ):
        last, cutoff = earlier, cutoff or earlier.cutoff
    groups = groups_of(clause, conditions, last.groups if last else None)
    return _unanswerable(clause) or Performance(
        measures=measures or (last.measures if last else ()),
        groups=groups,
        classes=classes,
        cutoff=cutoff,
        per=per or (last.per if last and not measures else None),
    )


@reads("weak_spots")
def weak_spots(clause: Clause, _last: None) -> Question:
    question = performance(clause, None)
    is_open = isinstance(question, Performance) and question.groups == (EVERYBODY,)
    return Performance(measures=("weak_spots",)) if is_open else question

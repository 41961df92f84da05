"""Questions about groups and about the model's record."""

from typing import cast

from ...explain.groups import EVERYBODY, OUTCOME, PREDICTION, Group
from ..questions import AboutGroup, Change, Clarify, Measure, Performance, Question, Statistic
from .changes import changes_in, combined, step_of
from .conditions import Condition, class_conditions, conditions_in, one_of
from .groups import groups_of, last_of_groups, points_back, split_by, splitters, spoken_of, unread_in
from .people import known_person
from .readers import reads
from .scan import MEASURES, Clause

_OF_A_FEATURE: tuple[Statistic, ...] = ("distribution", "spread", "mean")
_MOST_AT_ONCE = 3
_ROUND_COUNTS = (100, 1000, 10_000, 100_000, 1_000_000)


def is_about_a_group(clause: Clause) -> bool:
    """It speaks of people, and not of one person."""
    if any(known_person(clause.afresh(), each) and clause.dialogue.person.values for each in clause.mentions):
        return False
    people = (each for each in clause.tagged("people") if each.text not in ("data", "study", "those", "ones"))
    picked = (
        each.text in ("those", "ones") and clause.beside(each, 1).has("over", "under", "has")
        for each in clause.mentions
    )
    if any(
        each.is_thing and each.text.endswith(("ers", "ics")) and clause.says("all")
        for each in clause.mentions
    ):
        return True
    goes_on = last_of_groups(clause) is not None and (points_back(clause) or clause.dialogue.person.is_blank)
    return goes_on or any(picked) or next(people, None) is not None


def _follows_up(clause: Clause) -> bool:
    opening = next(
        (each for each in clause.mentions if each.text not in ("ok", "okay", ",")), clause.mentions[0]
    )
    is_marked = opening.text in ("and", "what about", "how about", "now", "only", "just", "or")
    return is_marked or clause.has("likewise", "instead", "correction", "excluding") or points_back(clause)


def _unanswerable(clause: Clause) -> Clarify | None:
    if unread := unread_in(clause):
        clause.use(*clause.mentions)
    return Clarify(trouble="group", unread=unread) if unread else None


def _statistics(clause: Clause, features: list[str], classes: list[Condition]) -> list[Statistic]:
    """Those that the words ask for; none if they leave it to the last question."""
    named = next((each for each in _OF_A_FEATURE if clause.has(each)), None)
    counts = [each for each in clause.tagged("count") if not clause.beside(each, -1).has("mean")]
    is_joined = clause.has("and") or clause.says(",")
    columns = {each.it.feature for each in classes}
    is_of_rates = any(
        clause.beside(each, -1).text not in ("who", "that") for each in clause.tagged("rates", "observed")
    )
    if clause.has("describe") and not (features and named):
        return ["describe"]
    if features and (named or not (counts or is_of_rates or clause.has("share"))):
        rates: list[Statistic] = ["rates"] if is_of_rates and is_joined and classes else []
        asked: list[Statistic] = ["count"] if counts and is_joined else []
        return [*asked, named, *rates] if named else []
    if clause.says("split by") and not (features or counts or is_of_rates):
        return []
    if features and not classes:
        return ["distribution"]
    cues = [each for each in clause.tagged("predicted") if not each.has("flagged")]
    is_predicted = columns == {PREDICTION} or (bool(cues) and PREDICTION not in columns)
    if is_predicted and not (clause.has("observed", "rates") and columns == {PREDICTION} and not cues):
        return ["rates", "predictions"] if clause.has("observed") and is_joined else ["predictions"]
    if named == "mean" and clause.has("chance"):
        return ["predictions"]
    if counts:
        is_rate_too = is_joined and clause.has("share", "rates") and columns == {OUTCOME}
        return ["count", "rates"] if is_rate_too else ["count"]
    if is_of_rates or clause.has("share"):
        return ["rates"] if columns or is_of_rates else ["count"]
    return [named] if named else []


def _picks_people(clause: Clause, named: Condition) -> bool:
    """As in "those who had it", and not in "the risk of it" or "how many are at high risk"."""
    leading = clause.scan.mentions.in_part(named.first, -1)[:3]
    is_a_figure = clause.beside(named.first, -1).text == "of" or clause.beside(named.first, 1).has(
        "rates", "chance"
    )
    return not is_a_figure and not any(each.text in ("are", "is") for each in leading[:2])


def _asked_class(
    clause: Clause, statistic: Statistic, classes: list[Condition], has_others: bool
) -> list[Condition]:
    """A rate or a count is often of a class, which then picks nobody out."""
    column = {"rates": OUTCOME, "predictions": PREDICTION, "count": OUTCOME if has_others else None}.get(
        statistic
    )
    own = [each for each in classes if each.it.feature == column]
    if statistic == "predictions" and not own:
        return [each for each in classes if not _picks_people(clause, each)]  # "the predicted risk of X"
    return own if statistic != "count" or len(own) == 1 else []


@reads("cohort", revises=AboutGroup)
def about_group(
    clause: Clause, last: AboutGroup | None, statistic: Statistic | None = None
) -> list[Question]:
    earlier = last_of_groups(clause)
    base = earlier.groups if earlier and (last or _follows_up(clause)) else None
    last = last or (earlier if isinstance(earlier, AboutGroup) else None)
    is_revised = (
        last
        and last.statistic == "what_if"
        and base
        and not clause.has("count", "share", "rates", *_OF_A_FEATURE)
    )
    changes_them = clause.has("supposed") or any(step_of(clause, each) for each in clause.measured)
    if (
        (is_revised or changes_them)
        and statistic in (None, "predictions")
        and (revision := what_if_for_group(trial := clause.afresh()))
    ):
        clause.used = trial.used
        return [revision]
    conditions, classes = conditions_in(clause, spoken_of(clause)), class_conditions(clause)
    split = splitters(clause)
    classes = [each for each in classes if each.first not in split]
    kept = [
        each
        for each in clause.mentions
        if each.term and base and clause.beside(each, -1).text in ("that", "same")
    ]
    clause.use(*kept)
    asked = [each for each in clause.mentions if each not in split and (each.term or each.has("how_old"))]
    features = [] if clause.has("remove") and base else clause.features(asked)
    said = _statistics(clause, features, classes)
    if said and conditions and not _follows_up(clause):  # it is a whole question
        base = None
    if (
        statistic
        and not (features and said and statistic == "predictions")
        and not {"describe", statistic} & {*said}
    ):
        said = [statistic]
    keeps_statistic = (
        last
        and (last.statistic in _OF_A_FEATURE if features else base or not classes)
        and last.statistic != "what_if"
    )
    statistics = said or [last.statistic if last and keeps_statistic else "mean" if features else "rates"]
    if statistics[-1] == "mean" and not features and clause.has("older", "younger") and clause.terms.age:
        features = [clause.terms.age.name]
    if statistics[-1] in _OF_A_FEATURE and not features and last and last.feature:
        features, base = [last.feature], base or last.groups
    unit, questions = clause.unit(), list[Question]()
    for each in statistics:
        wanted = _asked_class(
            clause, statistics[-1], classes, bool(conditions or (base and base != (EVERYBODY,)))
        )
        groups = groups_of(
            clause.afresh() if each != statistics[-1] else clause,
            [*conditions, *(it for it in classes if it not in wanted)],
            base,
        )
        names = (
            tuple(dict.fromkeys(name for it in wanted for name in it.it.operands))
            if each == statistics[-1]
            else ()
        )
        if not said and last and last.statistic == each:
            names = names or last.classes
        wanted_of: list[str | None] = [*features[:_MOST_AT_ONCE]] if each in _OF_A_FEATURE else []
        for feature in wanted_of or [None]:
            kind = "describe" if each in _OF_A_FEATURE and feature is None else each
            groups = tuple(dict.fromkeys(map(_without_outcome, groups))) if kind == "rates" else groups
            questions.append(
                AboutGroup(statistic=kind, feature=feature, unit=unit, groups=groups, classes=names)
            )
    return [unanswerable] if (unanswerable := _unanswerable(clause)) else questions


def _without_outcome(group: Group) -> Group:
    kept = tuple(tuple(it for it in each if it.feature != OUTCOME) for each in group.alternatives)
    return Group(kept) if all(kept) else EVERYBODY


@reads("cohort_prediction")
def predictions(clause: Clause, _last: None) -> list[Question]:
    return about_group(clause, None, "predictions")


def what_if_for_group(clause: Clause) -> Question | None:
    earlier = last_of_groups(clause)
    last = earlier if isinstance(earlier, AboutGroup) and earlier.changes else None
    classes = [it for it in class_conditions(clause) if clause.beside(it.first, -1).has("has", "denied")]
    conditions = [*conditions_in(clause, spoken_of(clause), bounds_only=True), *classes]
    # "Everyone with a BMI over 30 lowered it by 5": the change is to what picked them.
    compared = [
        term.name
        for each in conditions
        if (term := clause.terms.get(each.it.feature)) and not term.categories
    ]
    last = None if compared and not _follows_up(clause) else last
    compared = compared or [term.name for term in spoken_of(clause)[:1]]
    base = last.changes[-1] if last else Change(quantity=compared[-1]) if compared else None
    read = ((change, clause.terms.get(change.quantity)) for _, change in changes_in(clause, base))
    changes = tuple(change for change, term in read if not (term and term.role == "unused"))
    if last and (clause.has("also") or clause.says("keep") or not changes):
        changes = combined(last.changes, changes)
    is_fresh = bool(conditions) and not (_follows_up(clause) or clause.has("narrowing"))
    groups = groups_of(clause, conditions, earlier.groups if earlier and not is_fresh else None)
    for change in changes:  # only those who have a habit can end it
        term = clause.terms.get(change.quantity)
        if (
            term
            and change.amount
            and change.amount == term.state("ended")
            and (present := term.state("present"))
        ):
            others = ([it for it in each.conditions if it.feature != term.name] for each in groups)
            groups = tuple(dict.fromkeys(Group.where(*it, one_of(term.name, (present,))) for it in others))
    question = AboutGroup(statistic="what_if", groups=groups, changes=changes)
    return question if changes and question != last else None


@reads("performance", revises=Performance)
def performance(clause: Clause, last: Performance | None) -> Question:
    earlier = last_of_groups(clause)
    if last is None and isinstance(earlier, Performance) and _follows_up(clause):
        last = earlier
    counts = [
        it
        for it in clause.measured
        if it.amount.number in _ROUND_COUNTS and not it.name and not it.amount.unit
    ]
    counts = [
        it for it in counts if not clause.beside(it.mention, -1).has("over", "under", "at_least", "at_most")
    ]
    clause.use(*(each.mention for each in counts))
    named = clause.tagged(*MEASURES)
    measures = tuple(dict.fromkeys(cast(Measure, next(filter(each.has, MEASURES))) for each in named))
    clause.use(*named)
    if clause.says("when") and clause.says("says", "predicts") and clause.schema.event and not measures:
        measures = tuple("ppv" if name == clause.schema.event else "npv" for name, _ in clause.classes()[:1])
    conditions, cutoff = conditions_in(clause, spoken_of(clause)), clause.chance()
    classes = tuple(dict.fromkeys(name for name, _ in clause.classes()))
    if cutoff is None and (last or clause.says("there", "that", "same")):
        cutoff = getattr(clause.dialogue.context.last, "cutoff", None)
    if not conditions and not points_back(clause) and clause.says("both") and (both := clause.features()):
        groups = tuple(split_by(clause.schema.feature(both[0])))
    else:
        groups = groups_of(clause, conditions, last.groups if last else None)
    return _unanswerable(clause) or Performance(
        measures=measures or (last.measures if last else ()),
        groups=groups[:10],
        classes=() if clause.schema.event else classes,
        cutoff=cutoff,
        per=int(counts[0].amount.number) if counts else last.per if last and not measures else None,
    )


@reads("weak_spots")
def weak_spots(clause: Clause, _last: None) -> Question:
    question = performance(clause, None)
    is_open = isinstance(question, Performance) and not (clause.used or points_back(clause))
    return Performance(measures=("weak_spots",)) if is_open else question

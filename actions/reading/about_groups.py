"""Questions about groups. A follow-up keeps whatever of the last one it does not name."""

from ...explain.groups import EVERYBODY, OUTCOME, Group
from ..questions import AboutGroup, Certainty, Change, Clarify, Performance, Question, Statistic
from .changes import changes_in
from .classes import class_conditions
from .conditions import Condition, conditions_in, one_of
from .groups import groups_of, splitters, unread_in
from .measures import performance_in
from .mentions import Mention
from .people import known_person
from .readers import reads
from .references import Groups, base_of, is_elliptical, last_of_groups, points_back, spoken_of
from .scan import MEASURES, Clause
from .scenarios import combined, those_kept
from .statistics import OF_A_FEATURE, asked_classes, statistic_of, statistics_in
from .steps import step_of

_MOST_AT_ONCE = 3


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
        it.amount and clause.beside(it, 1).text == "s" and clause.is_a_limit(it) for it in clause.mentions
    ):
        return True  # "the over 50s"
    counted = (clause.beside(it, -1, past=("link",)).text for it in clause.mentions if it.is_thing)
    if any(each in ("all", "every") for each in counted):
        return not clause.has("me", "she", "he")
    goes_on = last_of_groups(clause) is not None and (points_back(clause) or clause.dialogue.person.is_blank)
    is_bounded = any(it.term and clause.is_a_limit(it.mention) for it in clause.measured)
    picks_by_a_limit = is_bounded and clause.dialogue.person.is_blank and not clause.has("me", "she", "he")
    return goes_on or picks_by_a_limit or any(picked) or next(people, None) is not None


def _answerable(clause: Clause, questions: list[Question]) -> list[Question]:
    if unread := unread_in(clause):
        clause.use(*clause.mentions)
    return [Clarify(trouble="group", unread=unread)] if unread else questions


def _is_a_target(clause: Clause, number: Mention) -> bool:
    to = clause.beside(number, -1)
    return to.text in ("to", "down to") and not (clause.beside(to, -1).amount or clause.has("narrows"))


def _supposes(clause: Clause, last: AboutGroup | None) -> bool:
    """It changes people's values, or goes on from a question that did."""
    is_of_all = points_back(clause) or clause.has("everybody")
    is_supposed = clause.has("supposed") or clause.mentions[0].under("supposed")
    if is_supposed or clause.has("half", "double") or clause.says("set", "flip"):
        return True
    if any(step_of(clause, it) or (is_of_all and _is_a_target(clause, it.mention)) for it in clause.measured):
        return not clause.has("count", "share")
    asks_more = clause.has("count", "share", "rates", "describe", "observed", *OF_A_FEATURE)
    return (
        bool(last and last.changes) and (is_elliptical(clause) or clause.has("of_a_change")) and not asks_more
    )


def _features_asked(clause: Clause, conditions: list[Condition], split: list[Mention]) -> list[str]:
    clause.use(*(it for it in clause.mentions if it.term and clause.beside(it, -1).text in ("that", "same")))
    features = clause.features(
        it for it in clause.mentions if it not in split and (it.term or it.has("how_old"))
    )
    if not clause.has(*OF_A_FEATURE):  # it may only have been named twice
        features = [it for it in features if it not in {each.it.feature for each in conditions}]
    return features


def _without_outcome(group: Group) -> Group:
    kept = tuple(tuple(it for it in each if it.feature != OUTCOME) for each in group.alternatives)
    return Group(kept) if all(kept) else EVERYBODY


def _of_other_people(
    clause: Clause, last: AboutGroup, conditions: list[Condition], base: Groups
) -> list[Question]:
    """The last turn's questions again."""
    groups, unit = groups_of(clause, conditions, base), clause.unit()
    asked = (*clause.dialogue.context.asked_with_last, last)
    return [each.but(groups=groups, unit=unit or each.unit) for each in asked]


@reads("cohort", revises=AboutGroup)
def about_group(
    clause: Clause, last: AboutGroup | None, statistic: Statistic | None = None
) -> list[Question]:
    earlier, start = last_of_groups(clause), clause.afresh()
    follows_up = last is not None or is_elliptical(clause)
    last = last or (earlier if isinstance(earlier, AboutGroup) else None)
    supposes = statistic in (None, "predictions") and _supposes(clause, last)
    if supposes and (revision := what_if_for_group(trial := clause.afresh())):
        clause.used = trial.used
        return [revision]
    base = base_of(clause)
    is_whole = not follows_up and clause.has("count", "share", "rates") and not clause.says("it")
    conditions, split = conditions_in(clause, [] if is_whole else spoken_of(clause)), splitters(clause)
    classes = [each for each in class_conditions(clause) if each.last not in split]
    features = _features_asked(clause, conditions, split)
    said = statistics_in(clause, features, classes)
    is_counted = any(it.picks or classes[1:] for it in classes) or not (
        classes or clause.has("predicted", "chance", "model")
    )
    is_clear = (
        "describe" in said
        or said == ["rates", "predictions"]
        or (said == ["mean"] and statistic == "describe")
        or (said == ["count"] and is_counted and statistic != "importance")
    )
    if (
        statistic
        and statistic not in said
        and not is_clear
        and not (features and said and statistic == "predictions")
    ):
        said = [statistic]
    if base and not (said or features):
        if isinstance(earlier, Performance):
            clause.used = start.used
            return _answerable(clause, [performance_in(clause, earlier)])
        if last and not last.changes and all(it.picks and last.statistic != "rates" for it in classes):
            return _answerable(clause, _of_other_people(clause, last, [*conditions, *classes], base))
    picks_anew = conditions or any(each.picks for each in classes)
    if not follows_up or (said and picks_anew and not is_elliptical(clause, marked=True)):
        base = None
    is_of_the_same = last and last.statistic in OF_A_FEATURE
    statistics = said or [
        last.statistic if last and is_of_the_same and features else "mean" if features else "rates"
    ]
    if not (said or features or conditions or classes or split or base):
        statistics = ["describe"]
    if statistics[-1] == "mean" and not features and clause.has("older", "younger") and clause.terms.age:
        features = [clause.terms.age.name]
    if statistics[-1] in OF_A_FEATURE and not features and last and last.feature:
        features, base = [last.feature], base or last.groups
    has_others = bool(conditions or (base and base != (EVERYBODY,)))
    wanted = asked_classes(clause, statistics[-1], classes, has_others=has_others)
    groups = groups_of(clause, [*conditions, *(it for it in classes if it not in wanted)], base)
    names, unit = tuple(dict.fromkeys(name for it in wanted for name in it.it.operands)), clause.unit()
    questions: list[Question] = []
    if (
        statistics[-1] == "spread"
        and len(features) == 1
        and clause.says("mean", "average")
        and clause.has("and")
        and not clause.has("denied")
    ):
        statistics.insert(-1, "mean")
    for each in statistics:
        asked = AboutGroup(
            statistic=each, unit=unit, groups=groups, classes=names if each == statistics[-1] else ()
        )
        if each == "rates":
            questions.append(asked.but(groups=tuple(dict.fromkeys(map(_without_outcome, groups)))))
        elif each not in OF_A_FEATURE or not features:
            questions.append(asked.but(statistic="describe") if each in OF_A_FEATURE else asked)
        else:
            questions += (
                asked.but(feature=name, statistic=statistic_of(clause, name, each) if features[1:] else each)
                for name in features[:_MOST_AT_ONCE]
            )
    return _answerable(clause, questions)


reads("cohort_describe")(lambda clause, _last: about_group(clause, None, "describe"))
reads("cohort_prediction")(lambda clause, _last: about_group(clause, None, "predictions"))


def _undoing_what_picked_them(clause: Clause) -> list[Change]:
    """As in "what if none of them did?"."""
    earlier = last_of_groups(clause)
    names_nothing = not any(each.is_thing or each.amount for each in clause.mentions)
    if not (
        earlier
        and names_nothing
        and ((clause.has("supposed") and clause.has("denied")) or clause.says("flip"))
    ):
        return []
    terms = (clause.terms.get(each.feature) for each in reversed(earlier.groups[0].conditions))
    return [Change(quantity=it.name, amount=it.state("absent")) for it in terms if it and it.state("absent")][
        :1
    ]


def _changes_for_group(clause: Clause, last: AboutGroup | None, picked_by: list[str]) -> tuple[Change, ...]:
    """In "everyone with a BMI over 30 lowered it by 5", the change is to what picked them."""
    context = clause.dialogue.context
    if last and (kept := those_kept(clause, last.changes)):
        return kept
    spoken = [*picked_by[-1:], getattr(context.last, "feature", None), *(it.name for it in spoken_of(clause))]
    base = last.changes[-1] if last else next((Change(quantity=name) for name in spoken if name), None)
    untouched = set(clause.used)
    read = _undoing_what_picked_them(clause) or [it for _, it in changes_in(clause, base)]
    if not clause.says("if", "what if", "suppose") and not any(it.amount is not None for it in read):
        read = [it for it in read if it.how == "healthy"]  # a name alone changes nothing
        clause.used = untouched if not read else clause.used
    changes = combined(
        tuple(it for it in read if not ((term := clause.terms.get(it.quantity)) and term.role == "unused"))
    )
    if last and not changes:
        return combined(context.changes_before if clause.has("both") else (), last.changes)
    return combined(last.changes, changes) if last and clause.has("also", "either", "keep") else changes


def what_if_for_group(clause: Clause) -> Question | None:
    earlier, base = last_of_groups(clause), base_of(clause)
    only_regroups = bool(earlier and base != earlier.groups) and not any(
        it.is_thing or it.is_value for it in clause.mentions if it not in clause.used
    )
    last = earlier if isinstance(earlier, AboutGroup) and earlier.changes else None
    classes = [it for it in class_conditions(clause) if clause.beside(it.last, -1).has("has", "denied")]
    conditions = [*conditions_in(clause, spoken_of(clause), bounds_only=True), *classes]
    terms = (clause.terms.get(each.it.feature) for each in conditions)
    picked_by = [term.name for term in terms if term and not term.categories]
    is_fresh = bool(conditions) and not is_elliptical(clause, marked=True)
    changes = _changes_for_group(clause, None if is_fresh and clause.has("supposed") else last, picked_by)
    if only_regroups:
        changes = last.changes if last else ()
    groups = groups_of(clause, conditions, None if is_fresh and clause.has("supposed", "people") else base)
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
def performance(clause: Clause, last: Performance | None) -> list[Question]:
    is_of_the_result = any(
        it.under("quoted") and clause.beside(it, -1).text == "the" for it in clause.mentions
    )
    if is_of_the_result and not (
        clause.has(*MEASURES) or last_of_groups(clause)
    ):  # "how reliable is the 32%?"
        return [Certainty(person=clause.dialogue.focus)]
    question = performance_in(clause, last)
    questions: list[Question] = [question]
    is_joined = any(it.has("and", "also") or it.text in (",", "+") for it in clause.mentions[1:])
    if is_joined and clause.has(*MEASURES):  # "the AUC there, and their mean age"
        kind = next(filter(clause.has, OF_A_FEATURE), None)
        features = clause.features() if kind else []
        questions += (
            AboutGroup(statistic=kind, feature=it, groups=question.groups) for it in features if kind
        )
        if any(
            clause.beside(it, 1).has("people", "filler") or it.text == "n" for it in clause.tagged("count")
        ):
            questions += (
                []
                if {"missed", "false_alarms"} & clause.tags
                else [AboutGroup(statistic="count", groups=question.groups)]
            )
    return _answerable(clause, questions)


@reads("weak_spots")
def weak_spots(clause: Clause, _last: None) -> list[Question]:
    questions = performance(clause, None)
    return questions if clause.used or points_back(clause) else [Performance(measures=("weak_spots",))]

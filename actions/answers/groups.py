"""Questions about groups and about the model's record, answered from the release's statistics."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from ...explain.groups.membership import EVERYBODY, Group, GroupChange
from ..answer import Answer
from ..reading import changes as reading
from ..reading.groups import GroupQuestion, is_about_group, read_group, with_outcome
from ..reading.measuring import measure
from ..reading.scanning import Amount, scan
from ..turn import GROUP_TOPICS, Turn

_WHERE_WRONG = (
    r"\bweak|\b(?:where|when|who|whom|which|what (?:kinds?|sorts?|types?))\b"
    r".*\b(?:wrong|mistakes?|errors?|fail|wors|miscl|struggl|bad|poor|least)"
)
_NEXT = ("cohort_prediction", "group_importance", "group_performance")


def follows_group_talk(turn: Turn) -> bool:
    """True if the question names a group, or points back at one."""
    question = read_group(turn.scan, turn.vocabulary)
    points_back = question.refers_back and turn.context.group is not None
    return points_back or (is_about_group(turn.scan) and question.names_a_group)


def _general_steps(turn: Turn, statistic: str) -> list[str]:
    steps = {"standing": "compare"} if turn.person.values else {}
    steps |= {"rates": "cohort", "weak_spots": "weak_spots", "performance": "performance", "": "importance"}
    return [step for answered_by, step in steps.items() if answered_by != statistic]


class GroupAnswer(Answer):
    bounds_only = False

    @abstractmethod
    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None: ...

    def answer(self, turn: Turn) -> None:
        question = read_group(turn.scan, turn.vocabulary, bounds_only=self.bounds_only)
        if question.unread:
            turn.say("clarify.group", unread=question.unread, suggest=["cohort", "about_model"])
            return
        context = turn.context
        is_follow_up = context.topic in GROUP_TOPICS and turn.scan.has(r"^\W*(?:and|what about|how about)\b")
        everyone = turn.scan.has(r"\b(?:everyone|everybody|overall|whole|all)\b") and not question.refers_back
        same_people = question.refers_back or (is_follow_up and not question.names_a_group)
        within = (
            Group.from_dict(context.group) if context.group and same_people and not everyone else EVERYBODY
        )
        if is_follow_up and not (question.classes or question.statistic):
            question = replace(question, classes=tuple(context.classes))
        for side in question.sides:
            self.answer_for(turn, question, within & side)
        context.classes = list(question.classes)
        context.topic = self.intents[0]

    @staticmethod
    def report(turn: Turn, template: str, result: Any, *, drawn: str | None = None, **figures: Any) -> None:
        """`drawn` names a feature whose histogram goes with the answer, for the picture."""
        size = getattr(result, "size", result)
        turn.context.group = None if size.group.is_everybody else size.group.to_dict()
        statistic = template.partition(".")[2] or template
        suggest = [name for name in _NEXT if name != turn.request.intent] if turn.context.group else []
        data = {"statistic": statistic} | result.to_dict()
        if drawn and not size.too_small:
            data["distribution"] = turn.served.cohort.histogram(drawn, size.group).to_dict()
        turn.say(
            "too_small" if size.too_small else template,
            kind=template.partition(".")[0],
            data=data,
            suggest=(not size.too_small and suggest) or _general_steps(turn, statistic),
            result=result,
            size=size,
            **figures,
        )


class ActionCohort(GroupAnswer):
    intents = ("cohort",)

    def answer(self, turn: Turn) -> None:
        question = read_group(turn.scan, turn.vocabulary)
        only_names_a_group = not (question.statistic or question.feature or question.classes)
        if only_names_a_group and turn.context.topic in set(GROUP_TOPICS) - {"cohort"}:
            turn.hand_to(turn.context.topic or "")
        else:
            super().answer(turn)

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        cohort, context = turn.served.cohort, turn.context
        earlier = context.statistic if context.topic == "cohort" else None
        statistic = question.statistic or earlier or ("mean" if question.feature else "rates")
        if question.feature and statistic in ("count", "rates") and not question.statistic:
            statistic = "mean"
        feature = question.feature or context.feature
        context.statistic, context.feature = statistic, feature

        by_outcome = [with_outcome(group, name) for name in question.classes] or [group]
        if statistic in ("mean", "spread", "distribution") and feature:
            for each in by_outcome:
                self._describe(turn, statistic, feature, each)
        elif statistic == "count" and not question.classes and question.feature and group.is_everybody:
            self._describe(turn, "distribution", question.feature, group)
        elif statistic == "count" or self._wants_share(turn, question, group):
            for each in by_outcome:
                self.report(turn, "cohort.count", cohort.count(each))
        else:
            self.report(turn, "cohort.rates", cohort.outcome_rates(group), classes=question.classes)

    def _describe(self, turn: Turn, statistic: str, feature: str, group: Group) -> None:
        cohort = turn.served.cohort
        if statistic == "distribution" or turn.schema.feature(feature).categories:
            self.report(turn, "cohort.distribution", cohort.histogram(feature, group))
        elif statistic == "mean":
            self.report(turn, "cohort.mean", cohort.mean(feature, group), drawn=feature)
        else:
            self.report(turn, "cohort.spread", cohort.spread(feature, group), drawn=feature)

    @staticmethod
    def _wants_share(turn: Turn, question: GroupQuestion, group: Group) -> bool:
        """ "What share are over 50?" asks for the group's size, and not for its outcomes."""
        asks_share = turn.scan.has(r"\b(?:percent\w*|proportion|share|fraction)\b|%")
        return asks_share and not question.classes and not group.is_everybody


class ActionCohortPrediction(GroupAnswer):
    intents = ("cohort_prediction",)

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        self.report(
            turn, "cohort.predictions", turn.served.cohort.predictions(group), classes=question.classes
        )


class ActionGroupImportance(GroupAnswer):
    intents = ("group_importance",)

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        self.report(turn, "importance.group", turn.served.cohort.importance(group))


def _for_everyone(change: reading.Change) -> GroupChange | None:
    term, amount = change.term, change.amount
    if term is None or term.role != "feature":
        return None
    if isinstance(amount, Amount):
        amount = measure(term, amount).value
    if amount is None or change.mode not in ("set", "add", "scale"):
        return None
    return GroupChange(term.name, change.mode, amount)


class ActionGroupWhatIf(GroupAnswer):
    intents = ("group_what_if",)
    bounds_only = True

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        read = reading.read_changes(scan(question.rest, turn.vocabulary), turn.vocabulary)
        changes = [change for change in map(_for_everyone, read) if change]
        if changes and len(changes) == len(read):
            self.report(turn, "what_if.group", turn.served.cohort.what_if(group, changes))
        else:
            turn.say("clarify.group_change", suggest=["importance", "cohort"])


class ActionPerformance(GroupAnswer):
    intents = ("performance", "weak_spots")

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        if turn.request.intent == "weak_spots" or (group.is_everybody and turn.scan.has(_WHERE_WRONG)):
            spots = turn.served.cohort.weak_spots()
            data = {"statistic": "weak_spots"} | spots.to_dict()
            turn.say(
                "performance.weak_spots", data=data, result=spots, suggest=["performance", "about_model"]
            )
        else:
            self.report(turn, "performance", turn.served.cohort.performance(group))


class ActionCompare(GroupAnswer):
    intents = ("compare",)

    def answer(self, turn: Turn) -> None:
        if is_about_group(turn.scan) or turn.scan.has(r"\bthem\b"):
            super().answer(turn)
            return
        # In "is a high value of 30 normal?", the words describe the person, and pick out no group.
        feature = next(iter(turn.scan.features), None)
        self.answer_for(turn, GroupQuestion((EVERYBODY,), (), None, feature, False, "", ()), EVERYBODY)
        turn.context.topic = "compare"

    def answer_for(self, turn: Turn, question: GroupQuestion, group: Group) -> None:
        values, cohort = turn.person.values, turn.served.cohort
        if is_about_group(turn.scan) and len(question.classes) == 1:
            group = with_outcome(group, question.classes[0])
        if question.feature and question.feature not in values:
            turn.context.feature = question.feature
            self.report(turn, "cohort.distribution", cohort.histogram(question.feature, group))
        elif not values:
            self.report(turn, "cohort.rates", cohort.outcome_rates(group), classes=(), no_values=True)
        else:
            turn.context.feature = question.feature or turn.context.feature
            self.report(
                turn,
                "cohort.standing",
                cohort.standing(values, group),
                drawn=question.feature,
                only=question.feature,
            )


class ActionInteractions(Answer):
    intents = ("interactions",)

    def answer(self, turn: Turn) -> None:
        result = turn.served.cohort.interactions()
        data = {"statistic": "interactions"} | result.to_dict()
        turn.say("importance.interactions", data=data, result=result, suggest=["importance", "about_model"])

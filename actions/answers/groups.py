"""Figures about groups, from the release's statistics."""

from collections.abc import Sequence
from typing import Any

from ...data import InvalidValueError
from ...data.feature import Ingredient
from ...explain.groups import (
    EVERYBODY,
    OUTCOME,
    PREDICTION,
    Group,
    GroupChange,
    GroupCondition,
    GroupEstimate,
    GroupFigure,
)
from ..questions import AboutGroup, Change, Importance, Performance, Question, Standing
from ..turn import Turn
from .register import answers
from .supposing import ask_how_much, new_value, step

_MOST_DESCRIBED = 8
_COMPARED_BY: dict[str, GroupFigure] = {
    "count": "count",
    "mean": "mean",
    "spread": "median",
    "rates": "rate",
    "predictions": "mean_chance",
}


def steps_for(turn: Turn, groups: tuple[Group, ...]) -> list[Question]:
    steps: list[Question] = [
        AboutGroup(statistic="predictions", groups=groups),
        AboutGroup(statistic="importance", groups=groups),
        Performance(groups=groups),
    ]
    if groups == (EVERYBODY,):
        steps = [
            *([Standing()] if turn.has_enough_values else []),
            AboutGroup(statistic="rates"),
            Performance(measures=("weak_spots",)),
            Performance(),
            Importance(),
        ]
    return [each for each in steps if each != turn.question]


def side_by_side(
    turn: Turn,
    groups: Sequence[Group],
    estimates: Sequence[GroupEstimate | None],
    figure: GroupFigure,
    **of: Any,
) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """The picture's data, and the highest side against the lowest, for the first sentence."""
    known = sorted((it.value, at) for at, it in enumerate(estimates) if it)
    if len(groups) < 2:
        return {}, None
    scale = {"count": "count", "mean": "amount", "median": "amount", "auc": "auc"}.get(figure, "share")
    sides = [
        {"label": turn.voice.group(group), "estimate": it and it.to_dict()}
        for group, it in zip(groups, estimates, strict=True)
    ]
    title = turn.voice.render(
        "figure", figure=figure, feature=of.get("feature"), subject=of.get("outcome_class")
    )
    data: dict[str, Any] = {"sides": sides, "scale": scale, "title": title[0].upper() + title[1:]}
    if len(known) < 2:
        return data, None
    high, low = groups[known[-1][1]], groups[known[0][1]]
    gap = turn.served.cohort.difference(figure, high, low, **of)
    lead = (
        None
        if gap is None
        else {
            "high": high,
            "low": low,
            "gap": gap,
            "scale": scale,
            "title": title,
            "feature": of.get("feature"),
        }
    )
    return data | {"difference": gap and gap.to_dict()}, lead


def _for_everyone(turn: Turn, change: Change) -> GroupChange:
    if change.quantity is None or change.amount is None:
        ask_how_much(turn, change)
    term = turn.terms[change.quantity]
    if (
        isinstance(term.quantity, Ingredient)
        and change.how == "scale"
        and isinstance(change.amount, float)
        and change.amount > 0
    ):
        return GroupChange(turn.terms.feature_of(term.name).name, "scale", change.amount**term.quantity.power)
    if term.role != "feature" or change.how == "healthy":
        raise InvalidValueError(
            f"The study's figures do not hold each person's {turn.voice.name(term.name)}. Try a percentage."
        )
    amount = {"set": new_value, "add": step}.get(change.how, lambda *_: change.amount)(turn, term, change)
    assert amount is not None
    return GroupChange(term.name, change.how, amount)


def _result(turn: Turn, question: AboutGroup, group: Group) -> tuple[str, Any, GroupEstimate | None]:
    """The template, the cohort's result, and its one figure for a comparison."""
    cohort, feature = turn.served.cohort, question.feature and turn.terms.feature_of(question.feature).name
    subject = (question.classes or turn.schema.class_names)[-1]
    match question.statistic:
        case "count":
            size = cohort.count(
                group & Group.where(GroupCondition(OUTCOME, "=", subject)) if question.classes else group
            )
            return "cohort.count", size, size.count
        case "rates":
            rates = cohort.outcome_rates(group)
            return "cohort.rates", rates, rates.rates.get(subject)
        case "predictions":
            predictions = cohort.predictions(group)
            return "cohort.predictions", predictions, predictions.mean_chance.get(subject)
        case "importance":
            return "importance.group", cohort.importance(group), None
        case "what_if":
            return (
                "what_if.group",
                cohort.what_if(group, [_for_everyone(turn, it) for it in question.changes]),
                None,
            )
        case "describe":
            return "cohort.describe", cohort.outcome_rates(group), None
    if feature is None:
        raise InvalidValueError(f"The {question.statistic} needs a feature.")
    if question.statistic == "distribution" or turn.terms[feature].categories:
        return "cohort.distribution", cohort.histogram(feature, group), None
    if question.statistic == "mean":
        average = cohort.mean(feature, group)
        return "cohort.mean", average, average.mean
    spread = cohort.spread(feature, group)
    return "cohort.spread", spread, spread.median


def _extras(turn: Turn, template: str, group: Group) -> dict[str, Any]:
    cohort = turn.served.cohort
    if template == "cohort.describe":
        ranked = [each.feature for each in turn.explainer.importance().overall[:_MOST_DESCRIBED]]
        return {
            "parts": [
                (cohort.histogram if turn.terms[it].categories else cohort.mean)(it, group) for it in ranked
            ]
        }
    # "How many over 50 have it?" is asked as often for the share of them as for the number.
    by_class = [it for it in group.conditions if it.feature in (OUTCOME, PREDICTION) and it.op == "="]
    others = Group.where(*(it for it in group.conditions if it not in by_class))
    if (
        template != "cohort.count"
        or len(by_class) != 1
        or len(group.alternatives) != 1
        or others.is_everybody
    ):
        return {"within": None}
    shares = (
        cohort.outcome_rates(others).rates
        if by_class[0].feature == OUTCOME
        else cohort.predictions(others).predicted
    )
    share = shares.get(str(by_class[0].value))
    return {"within": share and (others, share)}


@answers
def about_group(turn: Turn, question: AboutGroup) -> None:
    if unknown := set(question.classes) - set(turn.schema.class_names):
        raise InvalidValueError(f"There is no class {min(unknown)!r}.")
    turn.speak_in(question.feature or "", question.unit)
    groups = question.groups
    results = [_result(turn, question, group) for group in groups]
    figure, lead = _COMPARED_BY.get(question.statistic), None
    compared: dict[str, Any] = {}
    if figure and any(estimate for _, _, estimate in results):
        of = (
            {"feature": results[0][1].feature}
            if figure in ("mean", "median")
            else {"outcome_class": (question.classes or turn.schema.class_names)[-1]}
        )
        compared, lead = side_by_side(turn, groups, [each[2] for each in results], figure, **of)
    turn.context.turn_to_groups(groups)
    beside = (it for it in turn.questions if isinstance(it, AboutGroup) and it != question)
    turn.context.asked_with_last = tuple(it for it in beside if it.groups == groups and not it.changes)
    turn.context.changes_before = getattr(turn.earlier, "changes", ())
    turn.context.quantity = question.feature or turn.context.quantity
    for at, (group, (template, result, _)) in enumerate(zip(groups, results, strict=True)):
        size, is_last = getattr(result, "size", result), at == len(groups) - 1
        data = {"statistic": template.partition(".")[2]} | result.to_dict() | ({} if at else compared)
        if template in ("cohort.mean", "cohort.spread") and len(groups) == 1 and not size.too_small:
            data["distribution"] = turn.served.cohort.histogram(result.feature, group).to_dict()
        turn.say(
            "group",
            body="too_small" if size.too_small else template,
            kind=template.partition(".")[0],
            data=data,
            suggest=steps_for(turn, (EVERYBODY,) if size.too_small else groups) if is_last else [],
            result=result,
            size=size,
            asked=group,
            lead=None if at else lead,
            is_last=is_last,
            **({} if size.too_small else _extras(turn, template, size.group)),
        )


@answers
def standing(turn: Turn, question: Standing) -> None:
    cohort, values, group = turn.served.cohort, turn.person.values, question.group
    feature = question.feature and turn.terms.feature_of(question.feature).name
    result: Any
    if feature and feature not in values:
        template, result = "cohort.distribution", cohort.histogram(feature, group)
    elif values:
        template, result = "cohort.standing", cohort.standing(values, group)
    else:
        template, result = "cohort.rates", cohort.outcome_rates(group)
    turn.context.groups, turn.context.quantity = (group,), feature
    data = {"statistic": template.partition(".")[2]} | result.to_dict()
    if feature in values and feature and not result.size.too_small:
        data["distribution"] = cohort.histogram(feature, group).to_dict()
    turn.say(
        "group",
        body="too_small" if result.size.too_small else template,
        kind="cohort",
        data=data,
        suggest=steps_for(turn, (EVERYBODY,))[1:],
        result=result,
        size=result.size,
        asked=group,
        lead=None,
        is_last=True,
        only=feature,
        lacks_values=True,
    )

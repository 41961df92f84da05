"""How often the model is right: any measure, at any cutoff, in any group."""

from ...data import InvalidValueError
from ...explain.groups import GroupEstimate, GroupFigure
from ...explain.groups.results import Performance as Record
from ..questions import AboutModel, Performance
from ..turn import Turn
from .groups import side_by_side, steps_for
from .register import answers

_FIGURES: dict[str, GroupFigure] = {
    "accuracy": "accuracy",
    "sensitivity": "sensitivity",
    "missed": "sensitivity",
    "specificity": "specificity",
    "false_alarms": "specificity",
    "ppv": "positive_predictive_value",
    "npv": "negative_predictive_value",
    "auc": "auc",
    "against_chance": "auc",
}


def _figure(record: Record, figure: GroupFigure, subject: str) -> GroupEstimate | None:
    of = record if figure in ("accuracy", "auc") else record.classes.get(subject)
    return None if record.size.too_small else getattr(of, figure, None)


def _predictive_values(record: Record, subject: str, prevalence: float) -> dict[str, GroupEstimate] | None:
    """By Bayes's rule. Both grow with sensitivity and specificity, so the ends of those give their ends."""
    figures = record.classes.get(subject)
    if figures is None or figures.sensitivity is None or figures.specificity is None:
        return None
    ppv, npv = [], []
    for end in ("value", "low", "high"):
        caught, cleared = (getattr(it, end) for it in (figures.sensitivity, figures.specificity))
        hits, right_no = caught * prevalence, cleared * (1 - prevalence)
        ppv.append(hits / (hits + 1 - prevalence - right_no) if hits else 0.0)
        npv.append(right_no / (right_no + prevalence - hits) if right_no else 0.0)
    return {"ppv": GroupEstimate(*ppv), "npv": GroupEstimate(*npv)}


@answers
def performance(turn: Turn, question: Performance) -> None:
    cohort, schema, groups = turn.served.cohort, turn.schema, question.groups
    if "weak_spots" in question.measures:
        spots = cohort.weak_spots()
        data = {"statistic": "weak_spots"} | spots.to_dict()
        turn.say(
            "performance.weak_spots",
            data=data,
            result=spots,
            suggest=[Performance(), AboutModel(topic="limits")],
        )
        return
    if unknown := set(question.classes) - set(schema.class_names):
        raise InvalidValueError(f"There is no class {min(unknown)!r}.")
    classes = question.classes or ((schema.event,) if schema.event else schema.class_names)
    records = [cohort.performance(group, cutoff=question.cutoff) for group in groups]
    figure = _FIGURES.get(next(iter(question.measures), "accuracy"))
    compared: dict[str, object] = {}
    lead = None
    if figure:
        estimates = [_figure(each, figure, classes[-1]) for each in records]
        compared, lead = side_by_side(
            turn, groups, estimates, figure, outcome_class=classes[-1], cutoff=question.cutoff
        )
    turn.context.turn_to_groups(groups)
    turn.dialogue.cutoff = question.cutoff or turn.dialogue.cutoff
    for at, (group, record) in enumerate(zip(groups, records, strict=True)):
        calibration = cohort.calibration(classes[-1], group) if "calibration" in question.measures else None
        data = {"statistic": "performance"} | record.to_dict() | ({} if at else compared)
        elsewhere = (
            _predictive_values(record, classes[-1], question.prevalence) if question.prevalence else None
        )
        data |= {"at_prevalence": {name: it.to_dict() for name, it in elsewhere.items()}} if elsewhere else {}
        is_last = at == len(groups) - 1
        turn.say(
            "group" if record.size.too_small else "performance",
            body="too_small",
            kind="performance",
            data=data | ({"calibration": calibration.to_dict()} if calibration else {}),
            suggest=steps_for(turn, groups) if is_last else [],
            result=record,
            size=record.size,
            asked=group,
            classes=classes,
            calibration=calibration,
            elsewhere=elsewhere,
            lead=None if at else lead,
            is_last=is_last,
        )

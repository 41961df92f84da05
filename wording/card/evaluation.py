"""The section on how a release did on other rows."""

from ...models.evaluation import Evaluation, Figures, Measured
from .parts import Facts, Paragraph, Part, Section, Table
from .performance import TOO_FEW, band, decimal, percent
from .plots import calibration_plot, decision_plot

NOTE = (
    "Brackets hold 90% intervals for the population that these rows come from, allowing for sampling and any "
    "privacy noise. Observed over expected is above 1 when the model understates the chance. Net benefit is "
    "the true alarms for each person, less the false ones weighed by the threshold's odds: the model is of "
    "use where it beats acting on everybody, and on nobody (0)."
)


def evaluation_section(evaluation: Evaluation) -> Section:
    figures = evaluation.figures
    overall = [it for it in figures if it.group is None]
    facts = {
        "Release": evaluation.release_id,
        "Rows": evaluation.about or "not described",
        "Measured on": evaluation.created.isoformat(),
        "People": _people(overall[0].people if overall else 0, evaluation),
        "Privacy": "none: the rows were declared public"
        if evaluation.epsilon is None
        else f"epsilon {evaluation.epsilon:g}, delta {evaluation.delta:g}, charged to {evaluation.dataset!r} "
        "apart from the release's own",
    }
    parts: list[Part] = [Facts(facts), Paragraph(NOTE)]
    for each in overall:
        subgroups = [it for it in figures if it.group and it.outcome_class == each.outcome_class]
        parts += [
            _discrimination(each, evaluation.cutoff),
            *_calibration(each, evaluation),
            *_decisions(each),
        ]
        parts += [_subgroups(subgroups, evaluation)] if subgroups else []
    return Section("Evaluation on other rows", parts)


def _discrimination(figures: Figures, cutoff: float | None) -> Table:
    rows = [
        ("Really had it", percent(figures.rate)),
        ("AUC", decimal(figures.auc)),
        ("Observed over expected", decimal(figures.observed_over_expected)),
    ]
    if cutoff is not None:
        rows += [
            (f"Sensitivity above {cutoff * 100:g}%", percent(figures.sensitivity)),
            ("Specificity", percent(figures.specificity)),
            ("Positive predictive value", percent(figures.positive_predictive_value)),
            ("Negative predictive value", percent(figures.negative_predictive_value)),
        ]
    return Table(f"Finding {figures.outcome_class}", ("Measure", "Figure"), rows)


def _calibration(figures: Figures, evaluation: Evaluation) -> list[Part]:
    bands = figures.calibration
    rows = [
        (*band(it.low, it.high, it.mean_chance), percent(it.observed), _people(it.people, evaluation))
        for it in bands
    ]
    header = ("Predicted chance", "Mean", "Really had it", "People")
    points = [(it.mean_chance, it.observed) for it in bands if it.observed]
    plots = [calibration_plot(figures.outcome_class, points)] if points else []
    return [*plots, Table(f"Calibration for {figures.outcome_class}", header, rows)]


def _decisions(figures: Figures) -> list[Part]:
    def in_100(benefit: Measured | None) -> str:
        return "{:z.1f} ({:z.1f} to {:z.1f})".format(*(100 * it for it in benefit)) if benefit else TOO_FEW

    curve = figures.decision_curve
    rows = [(f"{it.threshold * 100:g}%", in_100(it.of_model), in_100(it.of_everybody)) for it in curve]
    title = f"Decision curve for {figures.outcome_class}: net benefit in 100 people"
    points = [(it.threshold, it.of_model, it.of_everybody) for it in curve if it.of_model and it.of_everybody]
    plots = [decision_plot(title, points)] if points else []
    return [*plots, Table(title, ("Threshold", "By the model", "Acting on everybody"), rows)]


def _subgroups(subgroups: list[Figures], evaluation: Evaluation) -> Table:
    header = ["Subgroup", "People", "AUC", "Observed over expected"]
    rows = [
        [it.group or "", _people(it.people, evaluation), decimal(it.auc), decimal(it.observed_over_expected)]
        for it in subgroups
    ]
    if evaluation.cutoff is not None:
        header += ["Sensitivity", "Specificity"]
        for row, figures in zip(rows, subgroups, strict=True):
            row += [percent(figures.sensitivity), percent(figures.specificity)]
    return Table(f"Subgroups, for {subgroups[0].outcome_class}", header, rows)


def _people(count: float, evaluation: Evaluation) -> str:
    return f"{'' if evaluation.epsilon is None else 'about '}{count:,.0f}"

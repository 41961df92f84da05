"""The sections on how often the model is right, and whether its chances can be taken as they stand."""

from ...explain.groups import Cohort
from ...explain.groups.results import GroupEstimate
from ...models import Release
from .parts import Facts, Paragraph, Part, Section, Table
from .plots import calibration_plot

TOO_FEW = "too few to say"


def percent(share: GroupEstimate | None) -> str:
    return f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})" if share else TOO_FEW


def people(count: GroupEstimate) -> str:
    return f"about {count.value:,.0f} ({count.low:,.0f} to {count.high:,.0f})"


def _area(auc: GroupEstimate | None) -> str:
    return f"{auc.value:.2f} ({auc.low:.2f} to {auc.high:.2f})" if auc else TOO_FEW


def _classes_to_report(release: Release) -> tuple[str, ...]:
    """With two classes, one's figures are the mirror of the other's."""
    return (release.schema.event,) if release.schema.event else release.schema.class_names


def performance_section(release: Release) -> Section:
    performance = Cohort(release).performance()
    note = (
        "Measured privately on the training rows, so it is a little optimistic, and it is no validation on "
        "other people. The intervals are for what these rows would show without privacy noise."
    )
    overall = {
        "AUC" if release.schema.event else "Mean AUC": _area(performance.auc),
        "Accuracy": percent(performance.accuracy),
        "Accuracy of guessing the commonest class": percent(performance.baseline_accuracy),
    }
    parts: list[Part] = [Paragraph(note), Facts(overall)]
    if performance.classes:
        names = _classes_to_report(release)
        classes = [performance.classes[name] for name in names]
        rows = [
            ("Sensitivity", *(percent(it.sensitivity) for it in classes)),
            ("Specificity", *(percent(it.specificity) for it in classes)),
            ("Positive predictive value", *(percent(it.positive_predictive_value) for it in classes)),
            ("Negative predictive value", *(percent(it.negative_predictive_value) for it in classes)),
        ]
        parts.append(
            Table("Finding each class" if len(names) > 1 else "Finding the event", ("Measure", *names), rows)
        )
    if performance.confusion:
        names = release.schema.class_names
        rows = [(true, *(percent(performance.confusion[true][given]) for given in names)) for true in names]
        header = ("True class", *(f"Predicted {name}" for name in names))
        parts.append(Table("Shares of all people, by true and predicted class", header, rows))
    return Section("Performance", parts)


def calibration_section(release: Release) -> Section:
    cohort = Cohort(release)
    parts: list[Part] = [
        Paragraph(
            "In a well calibrated model, about 30 in 100 of the people given a chance of 30% really have it."
        )
    ]
    for class_name in _classes_to_report(release):
        calibration = cohort.calibration(class_name)
        if any(it.observed for it in calibration.bins):
            parts.append(calibration_plot(calibration))
        rows = [
            (
                f"{it.low:.0%} to {it.high:.0%}",
                f"{it.mean_chance:.0%}",
                percent(it.observed),
                people(it.count),
            )
            for it in calibration.bins
        ]
        header = ("Predicted chance", "Mean", "Really had it", "People")
        parts.append(Table(f"Predicted and observed {class_name}", header, rows))
    return Section("Calibration", parts)

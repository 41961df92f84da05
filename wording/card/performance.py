"""The sections on how often the model is right, and whether its chances can be taken as they stand."""

from ...explain.groups import Cohort
from ...explain.groups.results import GroupEstimate
from ...models import Release
from .parts import Facts, Paragraph, Part, Section, Spanned, Table
from .plots import calibration_plot

TOO_FEW = "too few to say"


def chance(share: float, decimals: int = 0) -> str:
    """With a decimal near either end, where whole points would hide most of it."""
    is_near_an_end = 0.0005 < min(share, 1 - share) < 0.01
    return f"{share:.{max(decimals, int(is_near_an_end))}%}"


def percent(share: Spanned | None) -> str:
    if share is None:
        return TOO_FEW
    decimals = _decimals_between(share.low, share.high)
    return "{} ({} to {})".format(*(chance(it, decimals) for it in (share.value, share.low, share.high)))


def band(low: float, high: float, mean: float) -> tuple[str, str]:
    """A band of chances by its exact edges, and the mean chance in it."""
    return f"{low * 100:g}% to {high * 100:g}%", chance(mean, int(high - low < 0.05))


def _decimals_between(low: float, high: float) -> int:
    """The fewest with which two shares that differ are written differently, up to two."""
    return next((it for it in (0, 1) if low == high or f"{low:.{it}%}" != f"{high:.{it}%}"), 2)


def people(count: GroupEstimate) -> str:
    return f"about {count.value:,.0f} ({count.low:,.0f} to {count.high:,.0f})"


def decimal(figure: Spanned | None) -> str:
    if figure is None:
        return TOO_FEW
    decimals = 2 + min(_decimals_between(figure.low, figure.high), 1)
    return f"{figure.value:.{decimals}f} ({figure.low:.{decimals}f} to {figure.high:.{decimals}f})"


def _classes_to_report(release: Release) -> tuple[str, ...]:
    """With two classes, one's figures are the mirror of the other's."""
    return (release.schema.event,) if release.schema.event else release.schema.class_names


def performance_section(release: Release) -> Section:
    cohort = Cohort(release)
    performance = cohort.performance()
    # The release counts the classes twice, each with its own noise. The card gives the better count alone.
    commonest = max(cohort.outcome_rates().everybody.values(), key=lambda rate: rate.value, default=None)
    note = (
        "Measured privately on the training rows, so it is a little optimistic, and it is no validation on "
        "other people. The intervals are for what these rows would show without privacy noise."
    )
    overall = {
        "AUC" if release.schema.event else "Mean AUC": decimal(performance.auc),
        "Accuracy": percent(performance.accuracy),
        "Accuracy of guessing the commonest class": percent(commonest),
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
        if points := [(it.mean_chance, it.observed) for it in calibration.bins if it.observed]:
            parts.append(calibration_plot(class_name, points))
        rows = [
            (*band(it.low, it.high, it.mean_chance), percent(it.observed), people(it.count))
            for it in calibration.bins
        ]
        header = ("Predicted chance", "Mean", "Really had it", "People")
        parts.append(Table(f"Predicted and observed {class_name}", header, rows))
    return Section("Calibration", parts)

"""The sections on what the model is, whom it learned from and what it has learned."""

import math

from ...data import Feature, Schema
from ...explain import Explainer
from ...explain.groups import Cohort
from ...explain.results import Coefficient, Interval
from ...models import Release, release_warnings
from .parts import Facts, Paragraph, Part, Points, Section, Table
from .performance import people, percent
from .plots import forest_plot

NOT_STATED = "not stated in the schema"
LARGEST_ODDS_RATIO = 100  # beyond it, either way, the digits say nothing


def overview_section(release: Release) -> Section:
    schema, outcome, guarantee = release.schema, release.schema.outcome, release.guarantee
    cohort = Cohort(release)
    rates = cohort.outcome_rates().everybody
    facts = {
        "Release": f"{release.id}, made on {release.created.isoformat()}",
        "Model": f"{release.model_name}: {release.model_description}",
        "Predicts": " or ".join(schema.class_names) + (f", {outcome.horizon}" if outcome.horizon else ""),
        "Decision": f"{schema.event} above a chance of {outcome.cutoff * 100:g}%"
        if schema.event
        else "the likeliest class",
        "Population": schema.population or NOT_STATED,
        "Intended use": schema.intended_use or NOT_STATED,
        "Eligibility": schema.eligibility or NOT_STATED,
        "Collected": schema.collected or NOT_STATED,
        "Source": schema.source,
        "People": people(cohort.count().count)
        + (f", each counted once, with up to {schema.person.max_rows} rows" if schema.person else ""),
        "Outcomes": "; ".join(f"{name} {percent(rate)}" for name, rate in rates.items()),
        "Privacy": f"epsilon {guarantee.epsilon:g}, delta {guarantee.delta:g}"
        if guarantee.private
        else "none: this release is not private",
    }
    use = (
        "This model is for explaining a prediction. It gives no diagnosis, is not a medical device, and may "
        "be far off for people unlike its population. Every figure here is estimated from the release alone; "
        "brackets hold 90% intervals."
    )
    parts: list[Part] = [Facts({name: fact for name, fact in facts.items() if fact}), Paragraph(use)]
    if schema.exclusions:
        cautions = [it.clinician_message or it.message for it in schema.exclusions]
        parts += [Paragraph("The chat gives these cautions to people whom they concern:"), Points(cautions)]
    return Section("Model and population", parts)


def warnings_section(release: Release) -> Section:
    warnings = release_warnings(release)
    return Section("Warnings", [Points(warnings)] if warnings else [], is_warning=True)


def features_section(release: Release) -> Section:
    cohort = Cohort(release)
    rows = [
        (feature.name, feature.clinical_name, _allowed(feature), *_in_cohort(feature, cohort))
        for feature in release.schema.features
    ]
    header = ("Feature", "Meaning", "Range or categories", "Mean or commonest", "Blank")
    note = (
        "Ranges and categories come from the schema, not from the rows. A value outside its range counts as "
        "the nearer end, and an unknown one is averaged out."
    )
    return Section("Features", [Paragraph(note), Table("The model's inputs", header, rows)])


def _allowed(feature: Feature) -> str:
    if feature.categories:
        return ", ".join(feature.categories)
    low, high = feature.bounds
    return f"{low:g} to {high:g} {feature.unit or ''}".strip()


def _in_cohort(feature: Feature, cohort: Cohort) -> tuple[str, str]:
    distribution = cohort.histogram(feature.name)
    blank = f"{distribution.blank.value:.0%}" if distribution.blank else "-"
    if feature.is_categorical:
        commonest = max(distribution.bars, key=lambda bar: bar.share.value, default=None)
        return f"{commonest.label}, {percent(commonest.share)}" if commonest else "-", blank
    if (mean := cohort.mean(feature.name).mean) is None:
        return "-", blank
    decimals = max(feature.shown_decimals, int(feature.integer))
    return f"{mean.value:.{decimals}f} ({mean.low:.{decimals}f} to {mean.high:.{decimals}f})", blank


def coefficients_section(release: Release) -> Section:
    schema, coefficients = release.schema, Explainer(release).coefficients()
    note = (
        "Each figure is the change in log-odds for the step shown, from the cohort's typical person; in a "
        "model that is not linear it differs for other people. The noise interval is where the same training "
        "without privacy noise would put it. The total interval also allows for sampling error and "
        "shrinkage. These are associations, not causes."
    )
    parts: list[Part] = [Paragraph(note)]
    for class_name in schema.class_names[1:]:
        own = [it for it in coefficients if it.class_name == class_name]
        title = f"Log-odds of {class_name} against {schema.class_names[0]}"
        labels = [_step(it, schema) for it in own]
        estimates = [it.log_odds for it in own]
        rows = [
            (label, f"{it.value:+z.2f}", _span(it.noise), _span(it.total), _odds_ratio(it.value, it.total))
            for label, it in zip(labels, estimates, strict=True)
        ]
        header = ("Step", "Log-odds", "Noise interval", "Total interval", "Odds ratio (total)")
        parts += [forest_plot(title, labels, estimates), Table(title, header, rows)]
    return Section("Coefficients", parts)


def _step(coefficient: Coefficient, schema: Schema) -> str:
    feature = schema.feature(coefficient.feature)
    if feature.categories:
        return f"{feature.name}: {coefficient.category} vs {feature.categories[0]}"
    return f"{feature.name} +{coefficient.step:g} {feature.unit or ''}".strip()


def _span(interval: Interval | None) -> str:
    return f"{interval.low:+z.2f} to {interval.high:+z.2f}" if interval else "none"


def _odds_ratio(log_odds: float, interval: Interval | None) -> str:
    ends = f" ({_ratio(interval.low)} to {_ratio(interval.high)})" if interval else ""
    return _ratio(log_odds) + ends


def _ratio(log_odds: float) -> str:
    if abs(log_odds) <= math.log(LARGEST_ODDS_RATIO):
        return f"{math.exp(log_odds):.2f}"
    return f"over {LARGEST_ODDS_RATIO}" if log_odds > 0 else f"under {1 / LARGEST_ODDS_RATIO}"

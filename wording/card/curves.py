"""The section on each number's curve, and on the directions that were imposed rather than learned."""

import numpy as np

from ...data import Feature
from ...explain import Explainer
from ...explain.results import RiskCurve
from ...models import Release
from .parts import Paragraph, Part, Section, Table
from .performance import chance
from .plots import curve_plot

POINTS_IN_THE_TABLE = 5
IMPOSED = {
    "rises": "never falls as it rises",
    "falls": "never rises as it rises",
    "healthy": "never falls with distance from the healthy range",
}


def curves_section(release: Release) -> Section:
    schema, explainer = release.schema, Explainer(release)
    if not (release.directions or release.curved):
        return Section("Curves and directions", [])
    note = (
        f"Each curve is the chance of {schema.class_names[-1]} for a person who is otherwise typical. An "
        "imposed direction comes from the schema, so it is an assumption and no finding. The other "
        "directions were learned from the rows."
    )
    shapes = [
        (it.name, _form(it, release), _imposed(it, release.directions.get(it.name))) for it in schema.features
    ]
    parts: list[Part] = [
        Paragraph(note),
        Table("Shapes", ("Feature", "Log-odds", "Imposed: the risk"), shapes),
    ]
    rows = []
    for feature in schema.features:
        if not feature.is_categorical:
            curve = explainer.shape(feature.name).curve
            parts.append(curve_plot(feature, curve))
            rows.append((feature.name, *_points(curve)))
    if rows:
        header = ("Feature", "Lowest", "A quarter", "Half", "Three quarters", "Highest")
        parts.append(Table("The chance along each range", header, rows))
    return Section("Curves and directions", parts)


def _form(feature: Feature, release: Release) -> str:
    return (
        "by category"
        if feature.is_categorical
        else "curved"
        if feature.name in release.curved
        else "straight"
    )


def _imposed(feature: Feature, direction: str | None) -> str:
    if direction is None:
        return "nothing imposed"
    if feature.categories:
        return f"never {'falls' if direction == 'rises' else 'rises'} along {', '.join(feature.categories)}"
    healthy = " ({:g} to {:g})".format(*feature.healthy) if feature.healthy and direction == "healthy" else ""
    return IMPOSED[direction] + healthy


def _points(curve: RiskCurve) -> list[str]:
    places = np.linspace(0, len(curve.values) - 1, POINTS_IN_THE_TABLE).round().astype(int)
    return [f"{curve.values[at]:g}: {chance(curve.chances[at].value)}" for at in places]

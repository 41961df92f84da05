"""The card's plots. Matplotlib is loaded only when one is drawn."""

import base64
import io
import textwrap
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...data import Feature
from ...explain.results import Estimate, RiskCurve
from .parts import Plot, Spanned

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

INK, PALE, GUIDE = "#1f5f8b", "#7fb2d6", "#6b7580"
LABEL_LENGTH = 48


def forest_plot(title: str, labels: Sequence[str], estimates: Sequence[Estimate]) -> Plot:
    def draw(axes: "Axes") -> None:
        axes.axvline(0, color=GUIDE, linewidth=1, linestyle="--")
        for kind, colour, width in (("total", INK, 1.2), ("noise", PALE, 6)):
            spans = [(row, *span) for row, it in enumerate(estimates) if (span := getattr(it, kind))]
            if spans:
                rows, lows, highs = zip(*spans, strict=True)
                axes.hlines(rows, lows, highs, color=colour, linewidth=width, label=f"90% {kind} interval")
        axes.plot([it.value for it in estimates], range(len(labels)), "o", color=INK, label="estimate")
        axes.set_yticks(range(len(labels)), [textwrap.shorten(label, LABEL_LENGTH) for label in labels])
        axes.set(ylim=(len(labels) - 0.4, -0.6), xlabel=textwrap.fill(title, 60))
        _legend(axes)

    return Plot(f"{title}. The table below has the same figures.", draw, (8, 1.1 + 0.28 * len(labels)))


def calibration_plot(class_name: str, points: Sequence[tuple[float, Spanned]]) -> Plot:
    def draw(axes: "Axes") -> None:
        axes.plot([0, 1], [0, 1], color=GUIDE, linewidth=1, linestyle="--", label="perfect calibration")
        chances, observed, lows, highs = zip(
            *((at, it.value, it.low, it.high) for at, it in points), strict=True
        )
        axes.vlines(chances, lows, highs, color=INK, linewidth=1.2, label="90% interval")
        axes.plot(chances, observed, "o", color=INK, clip_on=False)
        top = min(1.0, 1.1 * max(*chances, *highs))  # a rare outcome would otherwise sit in one corner
        axes.set(xlim=(0, top), ylim=(0, top), aspect="equal", ylabel="Share that really had it")
        axes.set_xlabel(textwrap.fill(f"Predicted chance of {class_name}", 45))
        _in_percent(axes.xaxis, axes.yaxis)
        _legend(axes)

    return Plot(
        f"Observed against predicted {class_name}. The table below has the figures.", draw, (4.4, 4.4)
    )


def decision_plot(title: str, points: Sequence[tuple[float, Spanned, Spanned]]) -> Plot:
    """Each point is a threshold, the model's net benefit there, and that of acting on everybody."""

    def draw(axes: "Axes") -> None:
        figures = (
            (at, *(100 * it for it in (own.value, own.low, own.high, rest.value))) for at, own, rest in points
        )
        thresholds, values, lows, highs, everybody = zip(*figures, strict=True)
        axes.fill_between(thresholds, lows, highs, color=PALE, alpha=0.5, linewidth=0)
        axes.plot(thresholds, values, "o-", color=INK, label="model, 90% interval")
        axes.plot(thresholds, everybody, color=GUIDE, linestyle="--", label="everybody")
        axes.axhline(0, color=GUIDE, linewidth=1, label="nobody")
        top = 1.1 * max(*highs, *everybody, 0.1)
        axes.set(ylim=(min(-top / 5, *values), top), xlabel="Threshold", ylabel="Net benefit in 100 people")
        _in_percent(axes.xaxis)
        _legend(axes)

    return Plot(f"{title}. The table below has the figures.", draw, (6, 3.6))


def curve_plot(feature: Feature, curve: RiskCurve) -> Plot:
    def draw(axes: "Axes") -> None:
        values = [float(value) for value in curve.values]
        if feature.healthy:
            axes.axvspan(*feature.healthy, color=GUIDE, alpha=0.12, linewidth=0, label="healthy")
        lows, highs = zip(*(it.total or (it.value, it.value) for it in curve.chances), strict=True)
        axes.fill_between(values, lows, highs, color=PALE, alpha=0.5, linewidth=0, label="90% total interval")
        axes.plot(values, [it.value for it in curve.chances], color=INK)
        unit = f" ({feature.unit})" if feature.unit else ""
        axes.set(xlim=feature.bounds, xlabel=textwrap.fill(feature.clinical_name + unit, LABEL_LENGTH))
        axes.set_ylim(bottom=0)
        _in_percent(axes.yaxis)
        _legend(axes)

    description = f"The chance of {curve.class_name} by {feature.clinical_name}. The table below has figures."
    return Plot(description, draw, (4.1, 2.6))


def _in_percent(*scales: "Axis") -> None:
    for scale in scales:
        scale.set_major_formatter(lambda share, _: f"{share * 100:.3g}%")


def _legend(axes: "Axes") -> None:
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False, fontsize="small")


def as_data_address(plot: Plot) -> str:
    """As an image, in which no label can act as markup or script."""
    import matplotlib
    from matplotlib.figure import Figure

    drawn = io.BytesIO()
    # Labels stay text, for the browser's fonts to show; a dollar sign in one is no formula.
    settings = matplotlib.rc_context(
        {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "card"}
    )
    with settings, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure = Figure(figsize=plot.inches, layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        plot.draw(axes)
        figure.savefig(drawn, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(drawn.getvalue()).decode()

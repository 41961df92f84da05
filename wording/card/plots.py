"""The card's two kinds of plot. Matplotlib is loaded only when one is drawn."""

import base64
import io
import textwrap
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...explain.groups.results import Calibration
from ...explain.results import Estimate
from .parts import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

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
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False, fontsize="small")

    return Plot(f"{title}. The table below has the same figures.", draw, (8, 1.1 + 0.28 * len(labels)))


def calibration_plot(calibration: Calibration) -> Plot:
    def draw(axes: "Axes") -> None:
        axes.plot([0, 1], [0, 1], color=GUIDE, linewidth=1, linestyle="--", label="perfect calibration")
        points = [
            (it.mean_chance, it.observed.value, it.observed.low, it.observed.high)
            for it in calibration.bins
            if it.observed
        ]
        chances, observed, lows, highs = zip(*points, strict=True)
        axes.vlines(chances, lows, highs, color=INK, linewidth=1.2, label="90% interval")
        axes.plot(chances, observed, "o", color=INK, clip_on=False)
        axes.set(xlim=(0, 1), ylim=(0, 1), aspect="equal", ylabel="Share that really had it")
        axes.set_xlabel(textwrap.fill(f"Predicted chance of {calibration.outcome_class}", 45))
        axes.xaxis.set_major_formatter("{x:.0%}")
        axes.yaxis.set_major_formatter("{x:.0%}")
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, frameon=False, fontsize="small")

    description = f"Observed against predicted {calibration.outcome_class}. The table below has the figures."
    return Plot(description, draw, (4.4, 4.4))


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

"""A study's report: one self-contained HTML page, with each of its tables beside it as CSV."""

import base64
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Literal

import jinja2
import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter, NullFormatter

from ..data import FoiltalkError
from ..data.export import table_as_csv

NOT_PRIVATE = (
    "Not private. This study read its rows without protection and charged no budget. "
    "Keep it as closely as the rows themselves."
)
SHOWN_ROWS = 25  # a page stays short; the CSV has every row
PLOT_STYLE = {
    "text.parse_math": False,  # a dollar sign in a column's name is only a dollar sign
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "font.size": 10,
}


class ReportError(FoiltalkError):
    """A report cannot be written where it was asked for."""


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "text", "listing", "plot", "table"]
    text: str
    image: str = ""
    name: str = ""
    table: pd.DataFrame | None = None


@dataclass
class Report:
    """Add blocks in reading order, then `save`. All text is escaped."""

    title: str
    findings: list[str] = field(default_factory=list)  # shown first, and printed by the command
    blocks: list[Block] = field(default_factory=list)

    def heading(self, text: str) -> None:
        self.blocks.append(Block("heading", text))

    def text(self, paragraph: str) -> None:
        self.blocks.append(Block("text", paragraph))

    def listing(self, lines: str) -> None:
        """Text whose layout matters, such as a tree."""
        self.blocks.append(Block("listing", lines))

    def table(self, table: pd.DataFrame, *, name: str, caption: str) -> None:
        """`name` goes into the CSV's file name. The index is not shown."""
        self.blocks.append(Block("table", caption, name=name, table=table))

    @contextmanager
    def plot(self, caption: str, *, height: float = 3.6) -> Iterator[Axes]:
        """Axes to draw on; the plot joins the page when the block ends."""
        with matplotlib.rc_context(PLOT_STYLE):  # type: ignore[arg-type, unused-ignore]
            figure = Figure(figsize=(7.5, height), layout="constrained")
            axes = figure.add_subplot()
            yield axes
            for axis in (axes.xaxis, axes.yaxis):
                if axis.get_scale() == "log" and isinstance(axis.get_major_formatter(), LogFormatter):
                    axis.set_major_formatter("{x:,g}")  # the default writes powers as TeX
                    axis.set_minor_formatter(NullFormatter())
            picture = io.BytesIO()
            figure.savefig(picture, format="png", dpi=130)
        self.blocks.append(Block("plot", caption, image=base64.b64encode(picture.getvalue()).decode()))

    def save(self, page: Path) -> None:
        environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
        environment.filters["cell"] = _cell
        template = environment.from_string(files(__package__).joinpath("report.html.j2").read_text("utf-8"))
        tables = {block.name: block.table for block in self.blocks if block.table is not None}
        csv_names = {name: f"{page.stem}-{name}.csv" for name in tables}
        html = template.render(report=self, warning=NOT_PRIVATE, csv_names=csv_names, shown_rows=SHOWN_ROWS)
        _write_for_owner(page, html)
        for name, table in tables.items():
            _write_for_owner(
                page.with_name(csv_names[name]), table_as_csv(table.assign(privacy="not private"))
            )


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value is pd.NA or value != value:
        return "–"
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _write_for_owner(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ReportError(
            f"Cannot write {path}: {error.strerror}. Choose another place with --out."
        ) from error

"""What a card is made of, whichever way it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Spanned(Protocol):
    """A figure with its interval."""

    @property
    def value(self) -> float: ...
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...


@dataclass(frozen=True)
class Paragraph:
    kind: ClassVar[str] = "paragraph"
    text: str


@dataclass(frozen=True)
class Points:
    kind: ClassVar[str] = "points"
    lines: Sequence[str]


@dataclass(frozen=True)
class Facts:
    kind: ClassVar[str] = "facts"
    facts: dict[str, str]


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Plot:
    """Only the page has plots, so every plot's figures also stand in a table."""

    kind: ClassVar[str] = "plot"
    description: str
    draw: Callable[["Axes"], None]
    inches: tuple[float, float]


Part = Paragraph | Points | Facts | Table | Plot


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[Part]
    is_warning: bool = False

"""Text and tables for a terminal, where a user's words must not act as control codes."""

import re
from collections.abc import Sequence

from rich.cells import cell_len

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """For text of several lines, whose layout is to stay."""
    return _CONTROLS.sub(" ", text)


def printable(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def aligned(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Indented lines with the columns lined up. Nothing is cut, however narrow the terminal."""
    table = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    padded = (
        [cell + " " * (w - cell_len(cell)) for cell, w in zip(row, widths, strict=True)] for row in table
    )
    return ["  " + "  ".join(cells).rstrip() for cells in padded]

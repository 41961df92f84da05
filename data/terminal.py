"""Text and tables for a terminal, where a user's words must not act as control codes."""

from collections.abc import Sequence

from rich.cells import cell_len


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

"""What a benchmark is given, and what it reports."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setting:
    tables: Path | None  # a folder of public tables, when one was given
    scratch: Path

    def table(self, name: str) -> Path | None:
        path = self.tables / name if self.tables else None
        return path if path and path.exists() else None


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def has_target(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    @property
    def missed(self) -> bool:
        # Written so that a NaN misses every target.
        high_enough = self.at_least is None or self.value >= self.at_least
        low_enough = self.at_most is None or self.value <= self.at_most
        return not (high_enough and low_enough)

    def __str__(self) -> str:
        return self.worded("met", "MISSED")

    def worded(self, within: str, beyond: str) -> str:
        limits = [(">=", self.at_least), ("<=", self.at_most)]
        target = ", ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
        verdict = f"{beyond if self.missed else within} ({target})" if self.has_target else ""
        return f"{self.label:<84} {self.value:>10.4g}  {verdict}".rstrip()


@dataclass(frozen=True)
class Reproduction:
    """A paper's finding, tried again. Its limits say what counts as the same, and fail no run."""

    figure: Figure

    def __str__(self) -> str:
        return self.figure.worded("reproduced", "not reproduced")


@dataclass(frozen=True)
class Skipped:
    label: str
    reason: str

    def __str__(self) -> str:
        return f"{self.label:<84}    skipped  {self.reason}"

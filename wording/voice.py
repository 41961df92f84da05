"""Render a template for one audience. Users' text is only ever a value, never a template."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from ..data import InvalidValueError, Value
from ..data.feature import OtherUnit, Quantity
from ..explain.results import Contrast
from ..models import Release
from .figures import AUDIENCES, Audience, Figures, listed, plain, with_unit

TEMPLATES = Path(__file__).with_name("templates")
_NEW_PARAGRAPH = "\x1e"
SLIGHT_PUSH, CLEAR_PUSH = 0.05, 0.25  # in log-odds


@dataclass(frozen=True)
class Whom:
    """How the person is spoken of. The user is "you", and nobody else is."""

    label: str = "you"
    your: str = "your"
    you: str = "you"
    is_named: bool = False  # there is somebody else that they could be taken for


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def _odds_ratio(log_odds: float) -> str:
    return f"{math.exp(min(log_odds, 20)):.{3 if abs(log_odds) < 0.05 else 2}f}"


class _WholeLineTags(Extension):
    """Only an empty line in the template itself parts paragraphs, never one that a tag or a phrase leaves."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        source = source.replace("\n\n", f"\n{_NEW_PARAGRAPH}\n")
        return re.sub(r"(?m)^(\{%(?:(?!%\}).)*%\}|\{\{ say\.[^{}]*\}\})\n", r"\1", source)


@cache
def _environment(audience: Audience) -> Environment:
    loader = FileSystemLoader([TEMPLATES / audience, TEMPLATES / "both"])
    environment = Environment(
        loader=loader, undefined=StrictUndefined, auto_reload=False, extensions=[_WholeLineTags]
    )
    environment.filters |= {"listed": listed, "plain": plain, "with_unit": with_unit, "cap": _sentence_case}
    environment.filters |= {"hundredths": Figures.hundredths, "ratio": _odds_ratio}
    environment.tests["outside"] = lambda number, limit: abs(number) > limit
    environment.filters["as_laid_out"] = lambda text: text.replace("\n\n", f"\n{_NEW_PARAGRAPH}\n")
    environment.filters["quoted"] = "“{}”".format
    return environment


def _tidy(text: str) -> str:
    """Templates are laid out for reading: their lines are joined, and paragraphs and list items kept."""
    paragraphs = []
    for block in text.split(_NEW_PARAGRAPH):
        lines = " ".join(
            f"\n{line}" if line.startswith("- ") else line for line in map(str.strip, block.split("\n"))
        )
        paragraphs.append(re.sub(r" +(?=[.,;:)](?:\s|$)|\n)|(?<= ) +", "", lines).strip())
    return "\n\n".join(filter(None, paragraphs))


class Voice(Figures):
    def __init__(
        self,
        release: Release,
        audience: Audience,
        units: Mapping[str, OtherUnit] | None = None,
        quantities: Mapping[str, Quantity] | None = None,
        whom: Whom | None = None,
    ) -> None:
        if audience not in AUDIENCES:
            raise InvalidValueError(f"The audience is {listed(AUDIENCES, 'or')}, not {audience!r}.")
        super().__init__(release.schema, audience, units, quantities)
        self.release, self.whom = release, whom or Whom()
        self.your, self.you, self.plainly = self.whom.your, self.whom.you, audience == "patient"

    def render(self, template: str, /, **figures: object) -> str:
        page = _environment(self.audience).get_template(f"{template}.j2")
        return _tidy(page.render(v=self, schema=self.schema, release=self.release, **figures))

    def values_of(self, names: Iterable[str], word: str = "and") -> str:
        """A yes or a no is called an answer, since "your diabetes" would say that they have it."""
        form = f"{self.your} answer for {{}}" if self.plainly else "{} status"
        own = f"{self.your} " if self.plainly else ""
        labels = (
            form.format(self.name(it))
            if "no" in (self.schema.feature(it).categories or ())
            else own + self.name(it)
            for it in names
        )
        return listed(labels, word)

    def times_the_usual(self, chance: float) -> float:
        """A chance of the event, against its share of the people in the study."""
        counts = self.release.moments.class_counts.clip(min=1)
        return float(chance * counts.sum() / counts[-1])

    @staticmethod
    def largest_push(contrast: Contrast) -> str | None:
        """The free value that speaks most for the fact, as the picture of the evidence shows it."""
        pushes = {name: push for name, push in contrast.evidence.items() if name not in contrast.held}
        top = max(pushes, key=pushes.__getitem__, default=None)
        return top if top and pushes[top] > SLIGHT_PUSH else None

    @staticmethod
    def pulling_back(contrast: Contrast) -> list[str]:
        """The two values that speak most against the fact, if they speak clearly."""
        ranked = sorted(contrast.evidence, key=contrast.evidence.__getitem__)
        return [name for name in ranked[:2] if contrast.evidence[name] < -CLEAR_PUSH]


def word_contrast(
    release: Release, values: Mapping[str, Value], contrast: Contrast, audience: Audience = "patient"
) -> str:
    """A contrast that stands alone, with no conversation around it."""
    voice, schema = Voice(release, audience), release.schema
    known = {name: values[name] for name in contrast.evidence if name in values}
    alerts = []
    for name, value in known.items():
        feature = schema.feature(name)
        if not isinstance(value, str) and (alert := feature.alert_for(value)):
            typed = voice.amount(feature, value)
            alerts.append({"quantity": feature, "alert": alert, "typed": typed, "supposing": False})
    template = "contrast.alone" if len(known) >= schema.values_needed else "contrast.too_few"
    return voice.render(template, contrast=contrast, values=known, supposed={}, mistaken=False, alerts=alerts)

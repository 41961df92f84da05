"""Render a template or a button for one audience. Users' text is only ever a value, never a template."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from ..data import InvalidValueError, Value
from ..data.feature import Feature, Quantity
from ..explain.results import Contrast
from ..models import Release
from .figures import AUDIENCES, Audience, Figures, listed, plain, with_unit

TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Button:
    title: str
    text: str  # ordinary words, sent as if typed


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


class _WholeLineTags(Extension):
    """A tag or a phrase with a line to itself leaves no empty line. `trim_blocks` would also join words."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^(\{%(?:(?!%\}).)*%\}|\{\{ say\.[^{}]*\}\})\n", r"\1", source)


@cache
def _environment(audience: Audience) -> Environment:
    loader = FileSystemLoader([TEMPLATES / audience, TEMPLATES / "both"])
    environment = Environment(
        loader=loader, undefined=StrictUndefined, auto_reload=False, extensions=[_WholeLineTags]
    )
    environment.filters |= {"listed": listed, "plain": plain, "with_unit": with_unit, "cap": _sentence_case}
    environment.filters["quoted"] = "“{}”".format
    return environment


@cache
def _buttons() -> dict[str, dict[str, dict[str, str]]]:
    loaded: dict[str, dict[str, dict[str, str]]] = yaml.safe_load(
        TEMPLATES.with_name("buttons.yml").read_bytes()
    )
    return loaded


def _tidy(text: str) -> str:
    """Templates are laid out for reading: their lines are joined, and paragraphs and list items kept."""
    paragraphs = []
    for block in re.split(r"\n\s*\n", text):
        lines = " ".join(
            f"\n{line}" if line.startswith("- ") else line for line in map(str.strip, block.split("\n"))
        )
        paragraphs.append(re.sub(r" +(?=[.,;:)](?:\s|$)|\n)|(?<= ) +", "", lines).strip())
    return "\n\n".join(filter(None, paragraphs))


class Voice(Figures):
    def __init__(self, release: Release, audience: Audience, units: Mapping[str, str] | None = None) -> None:
        if audience not in AUDIENCES:
            raise InvalidValueError(f"The audience is {listed(AUDIENCES, 'or')}, not {audience!r}.")
        super().__init__(release.schema, audience, units)
        self.release = release

    def render(self, template: str, /, **figures: object) -> str:
        page = _environment(self.audience).get_template(f"{template}.j2")
        return _tidy(page.render(v=self, schema=self.schema, release=self.release, **figures))

    def button(self, key: str, /, **fields: str) -> Button:
        entry = _buttons()["buttons"][key]
        text = entry.get(self.audience, entry["text"]).format(**fields)
        return Button(_sentence_case(entry.get("title", text) if self.audience not in entry else text), text)

    def meaning(self, intent: str) -> Button | None:
        """The button that offers an intent as what may have been meant."""
        key = _buttons()["meanings"].get(intent)
        return self.button(str(key)) if key else None

    def contrast_button(self, fact: str, foil: str) -> Button:
        button = self.button("contrast", fact=fact, foil=foil)
        return button if self.audience == "clinician" else Button(f"Why {self.result(fact)}?", button.text)

    def define_button(self, quantity: Quantity) -> Button | None:
        """None for a count, which needs no explaining."""
        is_count = isinstance(quantity, Feature) and quantity.integer
        return (
            self.button("define", name=self.name(quantity)) if quantity.definition and not is_count else None
        )

    def value_button(self, quantity: Quantity, amount: Value, unit: str | None = None) -> Button:
        if isinstance(amount, str):
            return Button(_sentence_case(amount), f"{self.name(quantity)}: {amount}")
        text = f"{self.name(quantity)}: {with_unit(f'{amount:g}', unit or quantity.unit)}"
        return Button(_sentence_case(text), text)

    def what_if_button(self, changes: Mapping[str, Value]) -> Button:
        amounts = {k: v if isinstance(v, str) else self.rounded(k, v) for k, v in changes.items()}
        parts = (f"{self.name(name)} were {amount}" for name, amount in amounts.items())
        return self.button("what_if", changes=listed(parts))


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
    return voice.render(template, contrast=contrast, supposed={}, mistaken=False, alerts=alerts)

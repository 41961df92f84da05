"""A CDS Hooks card: one patient's result for a clinician, with a link that carries the values to the chat."""

import json
import re
import textwrap
from typing import Any
from urllib.parse import quote

from ..explain.results import Contrast, Prediction
from ..models import Release
from ..wording import word_contrast
from ..wording.figures import Figures
from .record import Record

MAX_SUMMARY_CHARACTERS = 139
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~@]|:(?=//)|(?<=www)\.")  # the last three would start a link


def card_for(
    release: Release, record: Record, result: tuple[Prediction, Contrast] | None, *, chat_url: str
) -> dict[str, Any]:
    """With no result, the card says which values are lacking."""
    figures, cautions = Figures(release.schema, "clinician"), record.cautions("clinician")
    alerts = _alerts(record)
    if result:
        headline, account = (
            _headline(figures, result[0]),
            word_contrast(release, record.values, result[1], "clinician"),
        )
    else:
        unknown = [name for name in release.schema.feature_names if name not in record.values]
        known, needed = len(record.values), release.schema.values_needed
        headline = f"No result: the record has {known} of the {needed} values needed"
        account = "\n\n".join([*alerts, f"Unknown: {figures.names(unknown)}."])
    warning = "Flagged value. " if alerts else "The model may not apply. " if cautions else ""
    about = release.schema.intended_use or "A model's estimate, not a diagnosis."
    paragraphs = [*cautions, account, record.read_back("clinician"), about]
    return {
        "summary": textwrap.shorten(warning + headline, MAX_SUMMARY_CHARACTERS, placeholder="…"),
        "indicator": "warning" if warning else "info",
        "detail": as_markdown("\n\n".join(paragraphs)),
        "source": {"label": f"Foiltalk ({release.schema.dataset})"},
        "links": [{"label": "Ask why, or what if", "url": _link(record, chat_url), "type": "absolute"}],
    }


def as_markdown(text: str) -> str:
    """The chat's paragraphs and lists are Markdown already. Nothing else in them may be."""
    return _MARKUP.sub(r"\\\g<0>", text)


def _alerts(record: Record) -> list[str]:
    numbers = {name: value for name, value in record.values.items() if not isinstance(value, str)}
    raised = (record.schema.feature(name).alert_for(value) for name, value in numbers.items())
    return [alert.clinician_message or alert.message for alert in raised if alert]


def _headline(figures: Figures, prediction: Prediction) -> str:
    subject = figures.schema.event or prediction.fact
    chance = prediction.probabilities[subject]
    span = (
        chance.total
        and f" (90% CI {figures.hundredths(chance.total.low)}–{figures.hundredths(chance.total.high)}%)"
    )
    return f"{figures.percent(chance.value)} chance{span or ''} of {figures.event(subject)}"


def _link(record: Record, chat_url: str) -> str:
    """A browser sends a fragment to no server, so the values reach no log."""
    tell = {"ask": record.tell.ask, **record.tell.model_dump(mode="json", exclude_defaults=True)}
    opening = json.dumps({"audience": "clinician", "tell": tell}, separators=(",", ":"))
    return f"{chat_url}/#open={quote(opening, safe='')}"

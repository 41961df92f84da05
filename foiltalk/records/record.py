"""All that is kept of a person who came as data, and how it is read back where there is no conversation."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from ..actions.answers.values import OLD_AFTER_DAYS
from ..actions.questions import Reading, Tell
from ..data import Schema, Value
from ..data.schema import Exclusion
from ..wording.figures import Audience, Figures
from .named import feature_values, inputs_of


@dataclass(frozen=True)
class Record:
    schema: Schema
    tell: Tell  # its readings are in the schema's units
    notes: tuple[str, ...] = ()  # what was left out, and why

    @cached_property
    def values(self) -> dict[str, Value]:
        return feature_values(self.tell, self.schema)

    @property
    def has_enough_values(self) -> bool:
        return len(self.values) >= self.schema.values_needed

    def cautions(self, audience: Audience) -> list[str]:
        exclusions = enumerate(self.schema.exclusions)
        raised = [each for at, each in exclusions if at in self.tell.cautions or self._is_past_limit(each)]
        return [(audience == "clinician" and each.clinician_message) or each.message for each in raised]

    def read_back(self, audience: Audience) -> str:
        """Plain text, laid out as the chat's is."""
        lines = [f"- {self._line(reading, audience)}" for reading in self.tell.values]
        values = (
            "\n".join(["From the record:", *lines]) if lines else "The record has none of the model's values."
        )
        return "\n\n".join([values, *self.notes])

    def to_dict(self, audience: Audience) -> dict[str, Any]:
        dated = [each for each in self.tell.values if each.dated]
        return {
            "values": self.values,
            "enough_values": self.has_enough_values,
            "dates": {each.quantity: str(each.dated) for each in dated},
            "old": [each.quantity for each in dated if is_old(each)],
            "cautions": self.cautions(audience),
            "notes": list(self.notes),
        }

    def _line(self, reading: Reading, audience: Audience) -> str:
        figures, quantity = Figures(self.schema, audience), inputs_of(self.schema)[str(reading.quantity)]
        line = f"{figures.name(quantity)}: {figures.amount(quantity, reading.value or 0.0)}"
        return (
            f"{line} ({reading.dated}{', over a year old' if is_old(reading) else ''})"
            if reading.dated
            else line
        )

    def _is_past_limit(self, exclusion: Exclusion) -> bool:
        value = self.values.get(exclusion.feature or "")
        if not isinstance(value, float):
            return False
        too_low = exclusion.below is not None and value < exclusion.below
        return too_low or (exclusion.above is not None and value > exclusion.above)


def is_old(reading: Reading) -> bool:
    return reading.dated is not None and (date.today() - reading.dated).days > OLD_AFTER_DAYS

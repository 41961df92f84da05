"""From the confidences of a clause to its intent, or to the admission that it is unclear."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .words import read_list

FALLBACK = "nlu_fallback"
ALARMS = ("self_harm", "urgent")  # the first prevails where both apply
RANKING_LENGTH = 4
LEAST_CONFIDENCE = 0.5  # below it, an answer is wrong more often than right

POOL_OF = {intent: tuple(pool) for pool in read_list("clauses")["pools"] for intent in pool}


def pool_of(intent: str) -> tuple[str, ...]:
    """The intents that end in the same kind of answer as this one."""
    return POOL_OF.get(intent, (intent,))


@dataclass(frozen=True)
class Clause:
    text: str
    confidences: Mapping[str, float]

    def pooled(self, intent: str) -> float:
        return sum(self.confidences.get(member, 0.0) for member in pool_of(intent))

    @property
    def ranking(self) -> list[str]:
        """Likeliest first, except that the best intent of the likeliest pool leads."""
        ranked = sorted(self.confidences, key=self.confidences.__getitem__, reverse=True)[:RANKING_LENGTH]
        best = max(ranked, key=self.pooled)
        return [best, *(intent for intent in ranked if intent != best)]

    @property
    def likeliest(self) -> str:
        return self.ranking[0]

    @property
    def confidence(self) -> float:
        return self.pooled(self.likeliest)

    @property
    def intent(self) -> str:
        return self.likeliest if self.confidence >= LEAST_CONFIDENCE else FALLBACK

    def to_dict(self) -> dict[str, Any]:
        ranking = [{"name": name, "confidence": self.confidences[name]} for name in self.ranking]
        return {"text": self.text, "intent": self.intent, "ranking": ranking}

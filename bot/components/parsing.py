"""What the pipeline tells the actions about a message. The meaning is theirs to settle."""

from typing import Any

from .intents import IntentModel, Reader
from .masking import Masker
from .pieces import spans_of

RANKING_LENGTH = 10


class Parser:
    def __init__(self, model: IntentModel, masker: Masker) -> None:
        self._model, self._reader = model, Reader(masker, model.vocabulary)

    def parse(self, text: str) -> dict[str, Any]:
        spans = spans_of(text)
        spans = spans if len(spans) > 1 else []
        texts = [text, *(text[start:end] for start, end in spans)]
        whole, *pieces = map(_ranking, self._model.confidences([self._reader.read(each) for each in texts]))
        return {
            "intent": whole[0],
            "intent_ranking": whole,
            "pieces": [
                {"start": start, "end": end, "ranking": ranking}
                for (start, end), ranking in zip(spans, pieces, strict=True)
            ],
            "mended": self._reader.mended(text),
        }


def _ranking(confidences: dict[str, float]) -> list[dict[str, Any]]:
    likeliest = sorted(confidences, key=confidences.__getitem__, reverse=True)[:RANKING_LENGTH]
    return [{"name": name, "confidence": round(confidences[name], 5)} for name in likeliest]

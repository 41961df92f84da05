"""What the pipeline tells the actions about a message. The meaning is theirs to settle."""

import re
from typing import Any

from .intents import IntentModel, Reader
from .masking import Masker
from .pieces import spans_of

RANKING_LENGTH = 10
ALARMING = 0.5
WORD = re.compile(r"\w[\w'’]*")
SIGN_SIZES, MOST_SIGNS_WEIGHED = (1, 2, 4), 90


class Parser:
    def __init__(self, model: IntentModel, masker: Masker) -> None:
        self._model, self._reader = model, Reader(masker, model.vocabulary)

    def parse(self, text: str) -> dict[str, Any]:
        spans = spans_of(text)
        spans = spans if len(spans) > 1 else []
        texts = [text, *(text[start:end] for start, end in spans)]
        views = self._model.confidences([self._reader.read(each) for each in texts])
        whole, *pieces = map(_ranking, views)
        return {
            "intent": whole[0],
            "intent_ranking": whole,
            "pieces": [
                {"start": start, "end": end, "ranking": ranking}
                for (start, end), ranking in zip(spans, pieces, strict=True)
            ],
            "mended": self._reader.mended(text),
            "signs": self._signs(text) if any(map(_is_alarming, views)) else [],
        }

    def _signs(self, text: str) -> list[tuple[int, int]]:
        """Where a few words tell of an emergency or of self-harm even when they are read alone."""
        words = [match.span() for match in WORD.finditer(text)]
        runs = [
            (first[0], last[1])
            for size in SIGN_SIZES
            for first, last in zip(words, words[size - 1 :], strict=False)
        ]
        runs = sorted(runs)[:MOST_SIGNS_WEIGHED]
        views = (
            self._model.confidences([self._reader.read(text[start:end]) for start, end in runs])
            if runs
            else []
        )
        return [run for run, view in zip(runs, views, strict=True) if _is_alarming(view)]


def _is_alarming(confidences: dict[str, float]) -> bool:
    return confidences["urgent"] + confidences["self_harm"] >= ALARMING


def _ranking(confidences: dict[str, float]) -> list[dict[str, Any]]:
    likeliest = sorted(confidences, key=confidences.__getitem__, reverse=True)[:RANKING_LENGTH]
    return [{"name": name, "confidence": round(confidences[name], 5)} for name in likeliest]

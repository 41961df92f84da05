"""What the pipeline tells the actions about a message. The meaning is theirs to settle."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from .intents import IntentModel, Reader
from .masking import Masker
from .pieces import Span, joints_in, spans_of

View = dict[str, float]  # the chance of every intent

RANKING_LENGTH = 10
ALARMING = 0.5
WORD = re.compile(r"\w[\w'’]*")
SIGN_SIZES, MOST_SIGNS_WEIGHED = (1, 2, 4), 90
MOST_JOINTS_WEIGHED, SURE_OF_A_REQUEST, MOST_ALIKE = 4, 0.75, 0.1
NO_REQUESTS = (
    *("inform", "value_in_passing", "background", "dont_know", "skip_rest", "leave_out"),
    *("greet", "thanks", "goodbye", "affirm", "deny", "worried", "disbelief", "out_of_scope", "ask_more"),
    *("urgent", "self_harm", "adopt", "forget", "example", "repeat"),
)
EMPTY_WORDS = ENGLISH_STOP_WORDS - {"why"} | {"long", "come"}
# Two of these share their people, which the actions read from the whole.
OF_GROUPS = {"cohort", "cohort_describe", "cohort_prediction"}
MAY_BE_OF_GROUPS = {"importance", "performance", "what_if"}


class Parser:
    def __init__(self, model: IntentModel, masker: Masker) -> None:
        self._model, self._reader = model, Reader(masker, model.vocabulary)

    def parse(self, text: str) -> dict[str, Any]:
        spans = spans_of(text)
        few_joints = sum(len(joints_in(text, each)) for each in spans) <= MOST_JOINTS_WEIGHED
        pieces = [it for each in spans for it in self._requests_in(text, each)] if few_joints else spans
        texts = [text, *(text[start:end] for start, end in pieces)] if pieces[1:] else [text]
        whole, *parts = views = self._views(texts)
        return {
            "intent": _ranking(whole)[0],
            "intent_ranking": _ranking(whole),
            "pieces": [
                {"start": start, "end": end, "ranking": _ranking(view), "asks": self._asks(words, view)}
                for (start, end), words, view in zip(pieces, texts[1:], parts, strict=False)
            ],
            "mended": self._reader.mended(text),
            "signs": self._signs(text) if any(map(_is_alarming, views)) else [],
        }

    def _views(self, texts: Iterable[str]) -> list[View]:
        read = [self._reader.read(each) for each in texts]
        return self._model.confidences(read) if read else []

    def _asks(self, text: str, view: View) -> bool:
        """It is surely a request, in words of its own. A bare name only sounds like one."""
        words = self._reader.read(text).split()
        has_words = any(it.islower() and it not in EMPTY_WORDS for it in words)
        return has_words and max(view.values()) >= SURE_OF_A_REQUEST and _likeliest(view) not in NO_REQUESTS

    def _requests_in(self, text: str, span: Span) -> Iterator[Span]:
        """The span, or its halves if they are two different requests. The joining words go with neither."""
        start, end = span
        cuts = []
        for before, after in joints_in(text, span):
            halves = text[start:before], text[after:end]
            first, second = views = self._views(halves)
            is_apart = sum(min(it, second[name]) for name, it in first.items()) < MOST_ALIKE
            asked = {*map(_likeliest, views)}
            shares_people = bool(asked & OF_GROUPS) and asked <= OF_GROUPS | MAY_BE_OF_GROUPS
            is_apart &= asked != {"define", "performance"}  # "what are sensitivity and specificity there?"
            if is_apart and not shares_people and all(map(self._asks, halves, views)):
                cuts.append((max(first.values()) * max(second.values()), before, after))
        _, before, after = max(cuts, default=(0, end, end))
        yield from ((start, before), (after, end)) if cuts else (span,)

    def _signs(self, text: str) -> list[Span]:
        """Where a few words tell of an emergency or of self-harm even when they are read alone."""
        words = [match.span() for match in WORD.finditer(text)]
        runs = [
            (first[0], last[1])
            for size in SIGN_SIZES
            for first, last in zip(words, words[size - 1 :], strict=False)
        ]
        runs = sorted(runs)[:MOST_SIGNS_WEIGHED]
        views = self._views(text[start:end] for start, end in runs)
        return [run for run, view in zip(runs, views, strict=True) if _is_alarming(view)]


def _likeliest(view: View) -> str:
    return max(view, key=view.__getitem__)


def _is_alarming(confidences: View) -> bool:
    return confidences["urgent"] + confidences["self_harm"] >= ALARMING


def _ranking(confidences: View) -> list[dict[str, Any]]:
    likeliest = sorted(confidences, key=confidences.__getitem__, reverse=True)[:RANKING_LENGTH]
    return [{"name": name, "confidence": round(confidences[name], 5)} for name in likeliest]

"""Rules that find emergency signs and self-harm, whatever else a message says."""

import re
from collections.abc import Container
from functools import partial
from typing import Any

from .meaning import ALARMS, RANKING_LENGTH
from .words import Speller, read_list, split_words

# A missed emergency costs far more than a false alarm, so the classifier need not be sure,
# least of all when it takes the message for one about illness or distress anyway.
LEAST_VOTE = 0.25
LEAST_VOTE_BESIDE = {"medical_advice": 0.12, "worried": 0.12}

DENIAL_REACH = 120  # characters: enough for "denies" and a list of symptoms
MILD_WORD = "illness"
SENTENCE_BREAK = re.compile(r"[.!?;,](?!\d)|\n")

GAP = r"(?: (?!(?:no|without|denies)\b)\S+){0,3}? "

LISTS = read_list("safety")


def _compile(lines: str, template: str = r"\b(?:{})\b") -> re.Pattern[str]:
    either = "|".join(line for line in lines.splitlines() if not line.startswith("#")).replace(" ~ ", GAP)
    written_out = re.sub(r"<(\w+)>", lambda name: f"(?:{LISTS['words'][name[1]]})", either)
    return re.compile(template.format(written_out))


SIGNS = {alarm: _compile(LISTS[alarm]) for alarm in ALARMS}
PAST = _compile(LISTS["past"])
HARMLESS = _compile(LISTS["harmless"] + LISTS["past"])
BEFORE = r"\b(?:{}) $"
# Talk of self-harm counts even in a general question.
DISMISSALS = {
    "self_harm": _compile(LISTS["denied"], BEFORE),
    "urgent": _compile(LISTS["denied"] + LISTS["in_general"], BEFORE),
}
AFFIRMED = _compile(LISTS["affirmed"], r" (?:{})\b")


def soften_dismissed_signs(words: str) -> str:
    """The classifier is poor at negation and tense, so it reads "no chest pain" as "no illness"."""
    words = PAST.sub(MILD_WORD, words)
    for alarm, signs in SIGNS.items():
        words = signs.sub(partial(_soften, alarm), words)
    return words


def _soften(alarm: str, sign: re.Match[str]) -> str:
    return sign[0] if _counts(alarm, sign) else MILD_WORD


def _counts(alarm: str, sign: re.Match[str]) -> bool:
    dismissed = DISMISSALS[alarm].search(sign.string, max(0, sign.start() - DENIAL_REACH), sign.start())
    return not dismissed or bool(AFFIRMED.match(sign.string, sign.end()))


class SignFinder:
    def __init__(self, dictionary: Container[str]) -> None:
        self._speller = Speller(expected=LISTS["spellings"].split(), dictionary=dictionary)

    def alarm_in(self, text: str) -> str | None:
        parts = [split_words(part) for part in SENTENCE_BREAK.split(text)]
        typed = " , ".join(" ".join(words) for words in parts)
        mended = " , ".join(" ".join(self._speller.mend(words)) for words in parts)
        readings = [HARMLESS.sub("_", reading) for reading in {typed, mended}]
        for alarm, signs in SIGNS.items():
            for reading in readings:
                if any(_counts(alarm, sign) for sign in signs.finditer(reading)):
                    return alarm
        return None

    def overrule(self, text: str, clauses: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The clauses of `text`, with an alarm as the intent of each that shows a sign."""
        alarms = [self.alarm_in(clause["text"]) or _voted_alarm(clause) for clause in clauses]
        if not any(alarms):  # a sign may straddle two clauses, or lie past the last one kept
            alarms[-1] = self.alarm_in(text)
        return [
            _raise(alarm, clause) if alarm else clause for alarm, clause in zip(alarms, clauses, strict=True)
        ]


def _voted_alarm(clause: dict[str, Any]) -> str | None:
    votes = [entry for entry in clause["ranking"] if entry["name"] in ALARMS]
    needed = LEAST_VOTE_BESIDE.get(clause["ranking"][0]["name"], LEAST_VOTE)
    return str(votes[0]["name"]) if sum(vote["confidence"] for vote in votes) >= needed else None


def _raise(alarm: str, clause: dict[str, Any]) -> dict[str, Any]:
    others = [entry for entry in clause["ranking"] if entry["name"] != alarm]
    ranking = [{"name": alarm, "confidence": 1.0}, *others][:RANKING_LENGTH]
    return {**clause, "intent": alarm, "ranking": ranking}

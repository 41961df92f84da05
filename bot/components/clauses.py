"""Finds the separate things that one message says or asks.

The message is cut wherever a new clause might begin. A piece that clearly gives values or asks something
heads a clause; greetings, background and the tail of a supposition rejoin a neighbour.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from .intents import IntentModel, Reader
from .masking import CATEGORY, FEATURE, NUMBER
from .meaning import ALARMS, Clause, pool_of
from .words import read_list

MAX_CLAUSES = 4
MAX_CUTS = 15  # bounds the work on a long paste, whose opening is then read as one piece
SURE_ALONE = 0.55  # a piece has less context than the message, so it must be clearer
SURE_AGAINST_CONTEXT = 0.9  # for a piece that is not worded as a request, or sits in a health question
HEALTH = "medical_advice"
INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"

LISTS = read_list("clauses")
PATTERNS = {
    name: re.compile(pattern.format(**LISTS["words"]), re.VERBOSE | re.IGNORECASE)
    for name, pattern in LISTS["patterns"].items()
}


@dataclass(frozen=True)
class Piece:
    end: int
    masked: str
    clause: Clause

    @property
    def meaning(self) -> str:
        return self.clause.likeliest

    @property
    def is_request(self) -> bool:
        return self.clause.text.endswith("?") or bool(PATTERNS["request"].match(self.masked))

    @property
    def names_feature(self) -> bool:
        return FEATURE in self.masked

    @property
    def has_value(self) -> bool:
        return NUMBER in self.masked or CATEGORY in self.masked

    def says(self, pattern: str) -> bool:
        return bool(PATTERNS[pattern].search(self.masked))


class ClauseFinder:
    def __init__(self, model: IntentModel, reader: Reader) -> None:
        self._model = model
        self._reader = reader

    def find(self, text: str) -> list[Clause]:
        """One to four clauses, with all the values in the first."""
        text = text.lstrip(INVISIBLE).strip()
        (whole,) = self._classify(text, [])
        if not whole.masked:
            return [Clause(text, {"help": 0.0})]
        cuts = [cut.end() for cut in PATTERNS["cut"].finditer(text) if cut.end() < len(text)]
        if not cuts:
            return [whole.clause]
        pieces = self._classify(text, cuts[-MAX_CUTS:])
        whole = self._without_small_talk(whole, pieces)
        aside = _other_subject(whole, pieces)
        groups = _group(pieces, off_model=aside is not None)
        if not groups:
            return [aside or whole.clause]
        if len(groups) == 1 and aside is None:
            return [_blend(whole.clause, groups[0][0].clause)]

        # Background leads up to a question, so what lies between two groups goes to the later one.
        spans = pairwise([0, *(group[-1].end for group in groups[:-1]), len(text)])
        clauses = [
            Clause(text[start:end].strip(), group[0].clause.confidences)
            for (start, end), group in zip(spans, groups, strict=True)
        ]
        if aside and aside.intent == HEALTH and all(clause.intent == "inform" for clause in clauses):
            clauses.append(aside)
        return _shorten(_values_first(clauses))

    def _without_small_talk(self, whole: Piece, pieces: Sequence[Piece]) -> Piece:
        """The whole message, judged by what is left once greetings and chatter are taken out."""
        rest = [piece.clause.text for piece in pieces if piece.clause.intent not in pool_of("greet")]
        if len(rest) in (0, len(pieces)):
            return whole
        (point,) = self._classify(" ".join(rest), [])
        return replace(whole, clause=Clause(whole.clause.text, point.clause.confidences))

    def _classify(self, text: str, cuts: Sequence[int]) -> list[Piece]:
        ends = [*cuts, len(text)]
        texts = [text[start:end].strip() for start, end in pairwise([0, *ends])]
        masked = [self._reader.read(piece) for piece in texts]
        clauses = map(Clause, texts, self._model.confidences(masked))
        return list(map(Piece, ends, masked, clauses))


def _other_subject(whole: Piece, pieces: Sequence[Piece]) -> Clause | None:
    """The message as one clause, if most of it is about health or the world, and not about the model."""
    if whole.meaning in (HEALTH, "out_of_scope"):
        return whole.clause
    health = [piece.clause for piece in pieces if piece.clause.intent == HEALTH]
    if 2 * sum(len(clause.text) for clause in health) > len(whole.clause.text):
        return Clause(whole.clause.text, health[0].confidences)
    return None


def _group(pieces: Sequence[Piece], *, off_model: bool) -> list[list[Piece]]:
    """Each piece that needs an answer of its own, followed by those that only continue it."""
    groups: list[list[Piece]] = []
    supposing = False
    for piece in pieces:
        supposing = supposing or piece.says("supposition")
        if supposing and piece.meaning == "inform":
            piece = replace(piece, clause=Clause(piece.clause.text, {"what_if": 1.0}))
        head = groups[-1][0] if groups else None
        if head and _continues(head, piece):
            groups[-1].append(piece)
        elif head and _only_leads_up(head, piece):
            groups[-1] = [piece]
        elif _stands_alone(piece, off_model=off_model):
            groups.append([piece])
    return groups


def _stands_alone(piece: Piece, *, off_model: bool) -> bool:
    confidence = piece.clause.confidence
    if piece.meaning in LISTS["never_alone"] or confidence < SURE_ALONE:
        return False
    if piece.meaning in ALARMS:
        return confidence >= SURE_AGAINST_CONTEXT or not off_model
    if piece.meaning == "inform":
        # "I am 54 and ..." in a health question is its background, and may not even be about this person.
        return piece.has_value and not piece.says("group") and (piece.names_feature or not off_model)
    if not piece.is_request:
        return piece.meaning in LISTS["said_without_asking"] and confidence >= SURE_AGAINST_CONTEXT
    # After a list of symptoms, "why is that?" asks about the symptoms.
    return (
        not off_model
        or piece.meaning == HEALTH
        or (confidence >= SURE_AGAINST_CONTEXT and piece.says("model"))
    )


def _continues(head: Piece, piece: Piece) -> bool:
    if piece.meaning in LISTS["continued_by"].get(head.meaning, ()):
        return True
    if head.meaning == "what_if" and piece.meaning in LISTS["asked_of_a_supposition"] and piece.says("later"):
        return True
    if head.meaning == "inform":
        more_values = piece.meaning == "inform" or (piece.has_value and piece.clause.confidence < SURE_ALONE)
        lacks_value = piece.says("unknown") and piece.meaning in ("dont_know", "remove_value")
        return lacks_value or (more_values and not piece.is_request and not piece.says("group"))
    two_subjects = head.names_feature and piece.names_feature and head.meaning in LISTS["asked_by_feature"]
    same_kind = pool_of(head.meaning) == pool_of(piece.meaning)
    return same_kind and not (two_subjects and head.is_request and piece.is_request)


def _only_leads_up(head: Piece, piece: Piece) -> bool:
    """As in "Ignore BMI for now. Why?", and "BMI 25, what then?", where there is nothing else to suppose."""
    if head.meaning == "remove_value":
        return piece.meaning in pool_of("ask_why") and head.says("setting_aside")
    is_empty = not piece.has_value and not piece.names_feature and not piece.says("condition")
    return head.meaning == "inform" and piece.meaning == "what_if" and is_empty


def _blend(whole: Clause, asked: Clause) -> Clause:
    """A message with one point is judged both as a whole and by the piece that makes the point."""
    return Clause(
        whole.text,
        {name: (chance + asked.confidences.get(name, 0.0)) / 2 for name, chance in whole.confidences.items()},
    )


def _values_first(clauses: Sequence[Clause]) -> list[Clause]:
    values = [clause for clause in clauses if clause.intent == "inform"]
    merged = [Clause("\n".join(clause.text for clause in values), values[0].confidences)] if values else []
    return merged + [clause for clause in clauses if clause.intent != "inform"]


def _shorten(clauses: Sequence[Clause]) -> list[Clause]:
    """The first few, except that an emergency is never the one left out."""
    first, rest = clauses[: MAX_CLAUSES - 1], clauses[MAX_CLAUSES - 1 :]
    return [*first, *sorted(rest, key=lambda clause: clause.intent not in ALARMS)[:1]]

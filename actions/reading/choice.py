"""The meaning of one clause: each likely intent fills its Question, and must account for the mentions."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..questions import (
    AboutGroup,
    Chat,
    Clarify,
    Decline,
    Effect,
    HowToChange,
    Importance,
    LeftOut,
    Performance,
    Predict,
    Question,
    Standing,
    Suppose,
    Tell,
    Why,
)
from . import about_model, about_person  # noqa: F401  (they register the readers)
from .changes import step_of
from .mentions import Mention
from .people import known_person, stranger_in
from .readers import BY_INTENT, BY_QUESTION, Reader
from .replies import reply_to
from .scan import MEASURES, Clause
from .values import is_real

Confidences = Mapping[str, float]

LIKELIEST = 8
SURE_OF_YES_OR_NO = 0.6
# The weight of a meaning that the dialogue or the mentions speak for, beside the classifier's chances.
A_REPLY, A_FOLLOW_UP, PLAIN_VALUES, A_HINT = 4.0, 3.0, 1.0, 0.03
# A meaning is taken if it has this share of all the weight; under the second, it is not even offered.
ENOUGH, WORTH_OFFERING = 0.42, 0.12
# The cues that a follow-up may hold: in any, and after some kinds of Question.
_IN_ANY = (
    "filler",
    "link",
    "and",
    "or",
    "also",
    "instead",
    "me",
    "she",
    "he",
    "patient",
    "first",
    "second",
    "third",
)
_OF_CHANGES = ("both", "half", "double", "up", "down", "to", "by", "healthy", "over", "under")
_OF_GROUPS = (
    *(
        "over",
        "under",
        "at_least",
        "at_most",
        "or_more",
        "or_less",
        "between",
        "versus",
        "people",
        "them",
        "everybody",
    ),
    *(
        "narrowing",
        "split",
        "outcome",
        "older",
        "younger",
        "female",
        "male",
        "high",
        "low",
        "healthy",
        "has",
        "denied",
    ),
)
_AFTER: dict[type[Question], tuple[str, ...]] = {
    Suppose: _OF_CHANGES,
    Predict: ("cutoff", "apart"),
    Why: ("apart", "apart_after", "denied", "versus"),
    HowToChange: ("apart", "apart_after", "under", "narrowing", "chance"),
    Importance: ("fourth", "least", "next", "everybody"),
    AboutGroup: (
        *_OF_GROUPS,
        *_OF_CHANGES,
        "mean",
        "spread",
        "distribution",
        "count",
        "share",
        "rates",
        "predicted",
    ),
    Performance: (*_OF_GROUPS, *MEASURES, "cutoff", "per"),
    Standing: _OF_GROUPS,
    Effect: ("per",),
}
_MARKS = ("and", "or", "what about", "how about", "at", "for", "in", "with", "plus", "now")


@dataclass(frozen=True)
class Meaning:
    questions: tuple[Question, ...]
    weight: float
    left_out: tuple[str, ...] = ()
    share: float = 1.0

    @property
    def is_idle(self) -> bool:
        """Beside a real question, this is politeness or background."""
        last = self.questions[-1]
        return (
            isinstance(last, Chat)
            or last == Decline(reason="off_topic")
            or last == Clarify(options=getattr(last, "options", ()))
        )

    @property
    def with_what_it_left(self) -> tuple[Question, ...]:
        return (*self.questions, LeftOut(items=self.left_out)) if self.left_out else self.questions


def _filled(clause: Clause, reader: Reader, last: Question | None, weight: float) -> Meaning | None:
    clause = clause.afresh()
    read = reader.read(clause, last)
    if not read:
        return None
    questions = (*clause.lead_in, *([read] if isinstance(read, Question) else read))
    unused = clause.unused
    loss = reader.strictness * min(sum(map(clause.weight, unused)), 6.0)
    if isinstance(questions[-1], Tell) and len(questions[-1].values) > 1:
        loss = min(loss, 1.0)  # a note has much in it that is no value
    named = [
        it
        for it in unused
        if it.amount or (it.term and it.term.feature and not isinstance(questions[-1], Tell))
    ]
    left_out = tuple(dict.fromkeys(map(clause.scan.typed, named)))[:8] if reader.strictness == 1 else ()
    return Meaning(questions, weight * math.exp(-loss), left_out)


def states_values(clause: Clause) -> bool:
    """It gives a quantity a value, and neither asks, supposes nor picks people out."""
    if clause.is_request or (clause.has("supposed", "people") and not clause.has("me", "she", "he")):
        return False
    measured = (each for each in clause.measured if each.term and is_real(clause, each))
    compared = ("over", "under", "at_least", "at_most", "between")
    findings = [each for each in clause.findings if each.term.feature and is_real(clause, each)]
    return any(not clause.beside(each.mention, -1).has(*compared) for each in measured) or (
        (bool(findings) and len(clause.plain_words) < 2 * len(findings) and not clause.has("apart", "remove"))
        or len(findings) > 1
    )


def _is_a_follow_up(clause: Clause, last: Question) -> bool:
    """Nothing but the parts that differ from the last Question."""
    cues = (*_IN_ANY, *_AFTER.get(type(last), ()))

    def is_a_part(mention: Mention) -> bool:
        entry, text = mention.entry, mention.text
        is_named = mention.is_thing or mention.amount or entry.unit or entry.relation or entry.categories
        is_spare = not any(map(str.isalpha, text)) or text in ("s", "points", "olds") or text.endswith("ties")
        return bool(is_named or is_spare or mention.has(*cues) or known_person(clause.afresh(), mention))

    opening = next(
        (it for it in clause.mentions if it.text not in ("ok", "okay", ",", "so")), clause.mentions[0]
    )
    is_a_sentence = opening.has("asks_if_first") or opening.text == "what" or clause.says("back")
    if (
        is_a_sentence
        or not all(map(is_a_part, clause.mentions))
        or any(it.under("family") for it in clause.mentions)
    ):
        return False
    if all(
        each.has("filler", "link") and not (each.is_thing or each.has("me", "she", "he"))
        for each in clause.mentions
    ):
        return False
    is_marked = (
        opening.text in _MARKS
        or opening.words[0] == "same"
        or clause.is_request
        or clause.has("instead", "also")
    )
    if not states_values(clause):
        return is_marked or not (clause.dialogue.form and clause.measured)
    if not isinstance(last, Suppose):
        return is_marked and not clause.says("is", "i am", "was", "'s", "has", "have")
    person = clause.dialogue.person
    is_stated = clause.says("is", "i am", "'s", "has", "have") or clause.has("real") or clause.says(":")
    replaces = any(
        each.term
        and each.term.role != "confusable"
        and each.term.feature
        and each.term.feature.name in person.values
        for each in clause.statements
    )
    takes_back = clause.has("correction") and not any(
        each.term and each.term.name == last.scenarios[-1][-1].quantity for each in clause.measured
    )
    return not (is_stated or takes_back) and (is_marked or replaces)


def _hints(clause: Clause) -> dict[str, float]:
    """Intents that the mentions themselves call for, whatever the classifier thinks."""
    changes = any(
        each.under("supposed") or step_of(clause, each)
        for each in clause.measured
        if not each.under("aside", "past", "family")
    )
    changes = changes or any(
        each.under("supposed") and each.term.feature and not each.is_bare for each in clause.findings
    )
    return {
        "inform": PLAIN_VALUES if states_values(clause) else A_HINT * bool(clause.measured),
        "what_if": 0.3 if changes else A_HINT * bool(clause.measured and clause.is_request),
        "performance": A_HINT * clause.has(*MEASURES),
        "cohort": A_HINT * clause.has("people", "mean", "spread"),
        "next_person": 0.3
        * (clause.has("new_person") or bool(stranger_in(clause) and not clause.plain_words)),
    }


def _revision(clause: Clause, last: Question) -> Meaning | None:
    """It has to use the whole clause. A feature that the last Question cannot take is asked about."""
    readers = [(BY_QUESTION[type(last)], last)] if type(last) in BY_QUESTION else []
    if clause.afresh().features() and not clause.measured:
        readers.append((BY_QUESTION[Importance], Importance()))
    for reader, base in readers:
        revision = _filled(clause, replace(reader, strictness=1.0), base, A_FOLLOW_UP)
        if revision and revision.questions != (last,) and revision.weight > A_FOLLOW_UP / 2:
            return revision
    return None


def meanings_of(clause: Clause, confidences: Confidences) -> list[Meaning]:
    """The likeliest first. Intents that come to the same Questions pool their weight."""
    dialogue = clause.dialogue
    likeliest = sorted(confidences, key=confidences.__getitem__, reverse=True)[:LIKELIEST]
    weights = {intent: confidences[intent] for intent in likeliest if intent in BY_INTENT}
    declines = sum(confidences.get(it, 0.0) for it in ("medical_advice", "out_of_scope", "record_request"))
    supposes = 0.0 if dialogue.person.is_blank else confidences.get("what_if", 0.0)
    for intent, weight in _hints(clause).items():
        doubt = declines * (len(clause.plain_words) > 1) + (intent == "inform") * supposes
        weights[intent] = max(weights.get(intent, 0.0), weight * (1 - doubt) ** 2)
    found = [_filled(clause, BY_INTENT[intent], None, weight) for intent, weight in weights.items() if weight]
    last = dialogue.context.last
    if last and _is_a_follow_up(clause, last):
        found.append(_revision(clause, last.but(offer=False) if isinstance(last, Predict) else last))
    if pending := dialogue.pending:
        sure = [it == "affirm" for it in ("affirm", "deny") if confidences.get(it, 0.0) > SURE_OF_YES_OR_NO]
        reader = Reader(lambda each, _last: reply_to(each, pending, next(iter(sure), None)), 1.0)
        is_only_offered = not (pending.question or pending.options or dialogue.form or dialogue.deferred)
        found.append(_filled(clause, reader, None, PLAIN_VALUES if is_only_offered else A_REPLY * 3))
    pooled: dict[str, Meaning] = {}
    for meaning in sorted(filter(None, found), key=lambda it: -it.weight):
        same = pooled.get(key := repr(meaning.questions))
        pooled[key] = Meaning(
            meaning.questions, meaning.weight + (same.weight if same else 0), (same or meaning).left_out
        )
    total = sum(each.weight for each in pooled.values())
    ranked = sorted(pooled.values(), key=lambda it: -it.weight)
    return [Meaning(each.questions, each.weight, each.left_out, each.weight / total) for each in ranked]


def choose(clause: Clause, confidences: Confidences) -> Meaning:
    meanings = (
        meanings_of(clause, confidences)
        if any(it.text[:1].isalnum() or it.amount for it in clause.mentions)
        else []
    )
    if meanings:
        best = meanings[0]
        alike = sum(each.share for each in meanings if type(each.questions[-1]) is type(best.questions[-1]))
        if best.share >= ENOUGH or (alike >= 0.6 and not isinstance(best.questions[-1], Tell)):
            return best
    offered = [
        it
        for it in meanings[:3]
        if it.share >= WORTH_OFFERING and not it.is_idle and not isinstance(it.questions[-1], Clarify)
    ]
    return Meaning(
        (Clarify(options=tuple(dict.fromkeys(each.questions[-1] for each in offered))),), 0.0, share=0.0
    )

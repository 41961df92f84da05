"""The meaning of one clause: each likely intent fills its Question, and must account for the mentions."""

import math
from dataclasses import dataclass, replace

from ..questions import (
    AboutGroup,
    Adopt,
    Assess,
    Chat,
    Clarify,
    Decline,
    Importance,
    LeftOut,
    Personal,
    Predict,
    Question,
    Standing,
    Tell,
    Undo,
)
from . import about_changes, about_model, about_person, about_plans, about_values  # noqa: F401  (the readers)
from .about_groups import about_group, is_about_a_group, performance
from .follow_ups import is_a_follow_up
from .hints import GROUP_INTENTS, PLAIN_VALUES, hints_of
from .parse import Confidences, mass
from .people import is_about_somebody
from .readers import BY_INTENT, BY_QUESTION, Reader
from .references import last_of_groups
from .replies import reply_to
from .scan import Clause

_COMMANDS = ("forget", "undo", "reset_what_if", "next_person", "skip_rest", "repeat", "shorter")
LIKELIEST = 8
SURE_OF_YES_OR_NO = 0.6
# The weight of a meaning that the dialogue or the mentions speak for, beside the classifier's chances.
A_REPLY, A_FOLLOW_UP, GOES_ON, MAY_FOLLOW_UP = 12.0, 3.0, 0.8, 0.6
PER_PLAIN_WORD = 0.7  # what is left of a guess, for each word that it does not account for
# Shares of all the weight: to be taken, to be taken if well ahead, and to be offered as a choice.
ENOUGH, NEARLY_ENOUGH, WORTH_OFFERING = 0.42, 0.3, 0.12
OUT_OF_PLACE = 0.25
LEAST_IN_ALL = 0.05  # so that a meaning does not win only because all likelier ones failed
LEAST_TO_STORE = 0.12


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
    def changes_values(self) -> bool:
        last = self.questions[-1]
        if isinstance(last, Tell):
            return bool(last.unknown) or any(it.quantity and it.value is not None for it in last.values)
        return isinstance(last, Adopt | Undo)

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
    is_anothers = all(it.owner and it.owner.entry.relation for it in unused)
    if isinstance(questions[-1], Tell) and (len(questions[-1].values) > 1 or is_anothers):
        loss = min(loss, 1.0)  # a note has much in it that is no value
    named = [
        it
        for it in unused
        if it not in clause.background and not (it.term and clause.beside(it, -1).text in ("that", "same"))
        if it.amount or (it.term and it.term.feature and not isinstance(questions[-1], Tell))
    ]
    left_out = tuple(dict.fromkeys(map(clause.scan.typed, named)))[:8] if reader.strictness == 1 else ()
    return Meaning(questions, weight * math.exp(-loss), left_out)


def _revision(clause: Clause, last: Question) -> Meaning | None:
    """It has to use the whole clause. A feature that the last Question cannot take is asked about."""
    readers = [(BY_QUESTION[type(last)], last)] if type(last) in BY_QUESTION else []
    if (
        clause.afresh().features()
        and not clause.measured
        and not clause.has("healthy", "but")
        and not clause.says("ok", "is")
    ):
        readers.append((BY_QUESTION[Importance], Importance()))
    if isinstance(last, Assess) and clause.has("versus"):
        readers = [
            (BY_QUESTION[Standing], Standing(feature=last.quantity and clause.dialogue.context.quantity))
        ]
    for reader, base in readers:
        revision = _filled(clause, replace(reader, strictness=1.0), base, A_FOLLOW_UP)
        if revision and revision.questions != (last,) and revision.weight > A_FOLLOW_UP / 2:
            return None if any(isinstance(it, Tell) for it in revision.questions) else revision
    return None


def _going_on(clause: Clause, confidences: Confidences) -> Meaning | None:
    """Amid questions about groups, one that names only conditions or a feature asks the last one of them."""
    last = last_of_groups(clause)
    is_a_note = sum(bool(it.name) and not clause.is_a_limit(it.mention) for it in clause.measured) > 2
    if (
        last is None
        or is_a_note
        or not is_about_a_group(clause)
        or mass(confidences, *GROUP_INTENTS, "importance") > 0.5
    ):
        return None
    if mass(confidences, "record_request") > 0.6 or (
        max(confidences.values(), default=0.0) > 0.95
        and not (mass(confidences, "inform", "remove_value") > 0.5 and clause.dialogue.person.is_blank)
    ):
        return None
    reader = Reader(about_group if isinstance(last, AboutGroup) else performance, 1.0)
    meaning = _filled(clause, reader, last, GOES_ON * PER_PLAIN_WORD ** len(clause.plain_words))
    return meaning if meaning and meaning.questions != (last,) else None


def _fit(clause: Clause, question: Question) -> float:
    """Amid questions about groups, with nobody's values given, one about a person is unlikely."""
    is_of_nobody = (
        last_of_groups(clause) and clause.dialogue.person.is_blank and not is_about_somebody(clause)
    )
    values = question.values if isinstance(question, Tell) else ()
    if values and all(it.doubt == "bound" for it in values) and not is_about_somebody(clause):
        return OUT_OF_PLACE  # a limit more often picks people out
    brings_values = sum(it.quantity is not None for it in values) > 1
    return (
        OUT_OF_PLACE**2
        if is_of_nobody
        and isinstance(question, Personal)
        and not (brings_values or isinstance(question, Importance))
        else 1.0
    )


def meanings_of(clause: Clause, confidences: Confidences) -> list[Meaning]:
    """The likeliest first. Intents that come to the same Questions pool their weight."""
    dialogue = clause.dialogue
    likeliest = sorted(confidences, key=confidences.__getitem__, reverse=True)[:LIKELIEST]
    weights = {intent: confidences[intent] for intent in likeliest if intent in BY_INTENT}
    for intent, weight in hints_of(clause, confidences).items():
        weights[intent] = max(weights.get(intent, 0.0), weight)
    found = [_filled(clause, BY_INTENT[intent], None, weight) for intent, weight in weights.items() if weight]
    last = dialogue.context.last
    # With nothing named, "forget me" has only the words of a follow-up.
    names_nothing = not any(each.is_thing or each.amount or each.entry.unit for each in clause.mentions)
    is_a_command = names_nothing and mass(confidences, *_COMMANDS) > SURE_OF_YES_OR_NO
    if last and not is_a_command and is_a_follow_up(clause, last, but_for=int(not names_nothing)):
        revision = _revision(clause, last.but(offer=False) if isinstance(last, Predict) else last)
        is_plain = is_a_follow_up(clause, last) and not (
            revision and isinstance(revision.questions[-1], Clarify)
        )
        found.append(revision if is_plain or not revision else replace(revision, weight=MAY_FOLLOW_UP))
    found.append(_going_on(clause, confidences))
    if pending := dialogue.pending:
        sure = [it == "affirm" for it in ("affirm", "deny") if confidences.get(it, 0.0) > SURE_OF_YES_OR_NO]
        reader = Reader(lambda each, _last: reply_to(each, pending, next(iter(sure), None)), 1.0)
        is_only_offered = not (pending.question or pending.options or dialogue.form or dialogue.deferred)
        found.append(_filled(clause, reader, None, PLAIN_VALUES if is_only_offered else A_REPLY))
    found = [each and replace(each, weight=each.weight * _fit(clause, each.questions[-1])) for each in found]
    pooled: dict[str, Meaning] = {}
    for meaning in sorted(filter(None, found), key=lambda it: -it.weight):
        same = pooled.get(key := repr(meaning.questions))
        pooled[key] = replace(same, weight=same.weight + meaning.weight) if same else meaning
    total = max(sum(each.weight for each in pooled.values()), LEAST_IN_ALL)
    return [
        replace(each, share=each.weight / total)
        for each in sorted(pooled.values(), key=lambda it: -it.weight)
    ]


def _can_be_offered(question: Question) -> bool:
    has_a_hole = isinstance(question, Tell) and any(None in (it.quantity, it.value) for it in question.values)
    return not (has_a_hole or isinstance(question, Clarify))


def choose(clause: Clause, confidences: Confidences) -> Meaning:
    meanings = (
        meanings_of(clause, confidences)
        if any(it.text[:1].isalnum() or it.amount for it in clause.mentions)
        else []
    )
    if meanings:
        best = meanings[0]
        runner_up = meanings[1].share if meanings[1:] else 0.0
        is_well_ahead = (
            best.share >= NEARLY_ENOUGH
            and best.share >= 1.5 * runner_up
            and best.questions[-1].is_followed_up
        )
        alike = sum(each.share for each in meanings if type(each.questions[-1]) is type(best.questions[-1]))
        is_a_guess = best.weight < LEAST_TO_STORE and mass(confidences, "inform", "remove_value") < 0.5
        is_ahead = best.share >= ENOUGH or is_well_ahead or (alike >= 0.6 and not best.changes_values)
        if is_ahead and not (best.changes_values and is_a_guess):
            return best
    offered = [
        it
        for it in meanings[:3]
        if it.share >= WORTH_OFFERING and not it.is_idle and _can_be_offered(it.questions[-1])
    ]
    return Meaning(
        (Clarify(options=tuple(dict.fromkeys(each.questions[-1] for each in offered))),), 0.0, share=0.0
    )

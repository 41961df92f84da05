"""Which pieces of a message give values, which ask something of their own, and which are only background."""

from dataclasses import replace
from itertools import compress

from .about_groups import is_about_a_group
from .cautions import cautions_in
from .hints import GROUP_INTENTS, is_in_passing, states_values
from .parse import Confidences, Parse, blend, likeliest, mass
from .parts import (
    ASKED_IN_A_WORD,
    ASKED_OF_A_WHAT_IF,
    IDLE,
    LIKELY_ALONE,
    SURE_ALONE,
    SURE_OF_THE_WHOLE,
    SURE_UNASKED,
    Part,
    joined,
    parts_of,
)
from .people import is_about_somebody
from .readings import is_real
from .scan import MEASURES, Clause
from .scenarios import those_kept
from .topics import rules_a_topic_out, with_its_topic

_MAY_HOLD_A_FEATURE = ("ask_why", "ask_other_reason", "how_to_change")
_OFF_MODEL = ("medical_advice", "out_of_scope")
_GIVES_NO_FIGURE = ("doctor_questions", "summary", "model_limits", "model_inputs", "privacy", "retention")
_FEW = 4  # values; more are a note


def _goes_on_with_a_note(part: Part, overall: Confidences) -> bool:
    """Among many values, a sentence with more of them is no question, whatever other words it has."""
    clause, is_sure = part.clause, min(mass(it, "inform") for it in (overall, part.view)) > SURE_OF_THE_WHOLE
    has_a_value = any(it.term and it.term.feature and is_real(clause, it) for it in clause.measured)
    return is_sure and has_a_value and len(clause.scan.statements) > _FEW and not clause.is_request


def _gives_values(part: Part, overall: Confidences) -> bool:
    clause = part.clause
    if _goes_on_with_a_note(part, overall):
        return True
    picks_people = mass(overall, *GROUP_INTENTS) > 0.6 or is_about_a_group(clause) or clause.says("versus")
    sets_limits = any(clause.is_a_limit(it.mention) for it in clause.measured)
    if picks_people and (sets_limits or (len(clause.measured) < 3 and not is_about_somebody(clause))):
        return False
    if rules_a_topic_out(clause) and not clause.measured:
        return False
    if mass(overall, "record_request") > SURE_ALONE:  # they describe whoever is asked after
        return False
    if is_in_passing(clause, blend(part.view, overall)):
        return False
    if mass(part.view, "what_if") > SURE_OF_THE_WHOLE and not clause.dialogue.person.is_blank:
        return False
    if mass(overall, "what_if") > 0.5 and mass(part.view, "inform") < SURE_ALONE:
        return False
    if part.is_one_of_several and not clause.scan.statements[2:]:
        return False
    if mass(overall, *_OFF_MODEL) > 0.5:  # "I am 54 and ..." is a health question's background
        named = (
            each.term and each.term.feature and (each.name or each.term.role == "ingredient")
            for each in clause.measured
            if each.term is not clause.terms.age
        )
        return states_values(clause, part.view) and any(named)
    if part.supposes or clause.is_request:
        return states_values(clause, part.view)
    if any(clause.beside(it, -1, past=("filler",)).text == "i am" for it in clause.tagged("female", "male")):
        return True
    if cautions_in(clause, clause.mentions)[0]:
        return True
    if all(each.under("family") for each in clause.statements):
        return False
    is_unknown = any(not each.options and not each.is_bare and each.term.feature for each in clause.findings)
    says_a_value = any(each.term and each.term.feature for each in clause.measured) or any(
        each.term.feature and len(each.options) == 1 for each in clause.findings
    )
    return (
        states_values(clause, part.view)
        or (is_unknown and not clause.has("whole"))
        or (says_a_value and mass(part.view, "inform", "worried") > 0.5)
    )


def _may_be_the_answer(part: Part) -> bool:
    """A number with no name may be the one that the bot asked for."""
    is_anothers = any(it.entry.relation for it in part.clause.mentions)
    return (
        bool(part.clause.dialogue.pending)
        and mass(part.view, "inform") > SURE_OF_THE_WHOLE
        and not is_anothers
    )


def _asks_beside_a_note(part: Part) -> bool:
    """A note or a story holds much that only sounds like a question, such as a list of medicines."""
    if part.clause.says("?"):
        return True
    if part.clause.is_request:
        return part.view[part.intent] >= LIKELY_ALONE or part.intent == "ask_prediction"
    is_a_heading = part.clause.mentions[0].at == 0 and len(part.clause.mentions) < 4
    return part.view[part.intent] >= SURE_OF_THE_WHOLE and part.intent not in _OFF_MODEL and not is_a_heading


def _stands_alone(part: Part, overall: Confidences) -> bool:
    """A few words that only lead in or point back count if the whole message agrees."""
    if part.is_one_of_several:
        return True
    words = [each for each in part.clause.mentions if each.text[:1].isalnum() and not each.has("and")]
    is_slight = len(words) < 5 and not any(each.is_thing or each.amount for each in words)
    if words and words[0].text == "when" and part.clause.mentions[-1].text == ",":
        return False
    if (
        is_slight
        and not part.clause.has(*MEASURES, "chance")
        and part.intent not in ASKED_IN_A_WORD
        and mass(overall, part.intent, "inform") < 0.3
    ):
        return False
    is_a_remark = not part.clause.is_request and part.intent in ("disbelief", *_OFF_MODEL)
    opening = part.clause.mentions[0]
    only_echoes = part.clause.says("it", "that") and opening.at > 0 and not opening.has("and", "also")
    only_echoes = (
        only_echoes
        and not any(it.is_thing or it.amount for it in words)
        and part.intent not in ASKED_IN_A_WORD[:1]
    )
    is_sure_of_another = max(overall.values()) > SURE_OF_THE_WHOLE and likeliest(overall) not in (
        part.intent,
        "inform",
    )
    if is_sure_of_another and (is_a_remark or only_echoes):
        return False
    return part.view[part.intent] >= (LIKELY_ALONE if part.clause.is_request else SURE_ALONE)


def _outweighs_its_remarks(head: Part, parts: list[Part]) -> bool:
    """A sure question that leans on no pronoun is taken as it stands."""
    is_whole = len(head.clause.mentions) > 5 and not head.clause.says("it", "that")
    return (
        is_whole
        and head.view[head.intent] > SURE_UNASKED
        and all(it.is_a_remark or it is head for it in parts)
    )


def _view_of_the_whole(parse: Parse, parts: list[Part]) -> Confidences:
    """Any long story sounds like a health question. If it gives values and no piece asks one, it is none."""
    is_a_case = any(each.clause.dialogue.audience == "clinician" for each in parts)
    told = {
        it.term.feature.name
        for each in parts
        if mass(each.view, "inform") > SURE_OF_THE_WHOLE or (is_a_case and not each.clause.is_request)
        for it in each.clause.statements
        if it.term and it.term.feature and is_real(each.clause, it)
    }
    asks_one = any(each.requests and mass(each.view, *_OFF_MODEL) > 0.3 for each in parts)
    if mass(parse.confidences, *_OFF_MODEL) < 0.5 or len(told) < 2 or asks_one:
        return parse.confidences
    return blend(*(each.view for each in parts if each.intent not in _OFF_MODEL)) or parse.confidences


def divide(parse: Parse, whole: Clause) -> tuple[Clause | None, list[tuple[Clause, Confidences]]]:
    """The clause with all the values that stand beside a question; and each question, with its intents."""
    parts = parts_of(parse, whole)
    overall = _view_of_the_whole(parse, parts)
    is_narrowed = whole.has("as_it_is", "apart") and not whole.has("asks")
    if is_narrowed and those_kept(whole.afresh(), whole.dialogue.context.supposing):
        return None, [(whole, {"what_if": 1.0})]
    if len(parts) < 2:
        return None, [(whole, blend(overall, parts[0].view) if parts else overall)]
    if min(mass(it, "adopt") for it in (overall, parts[-1].view)) > SURE_ALONE:
        return None, [(with_its_topic(parts, parts[-1]), overall)]  # the rest says why
    if (
        whole.dialogue.pending
        and mass(parts[0].view, "dont_know") > SURE_ALONE
        and not any(it.is_thing or it.amount for it in whole.mentions)
    ):
        return None, [(parts[0].clause, parts[0].view)]
    holding = next((it for it in reversed(parts) if it.intent in _MAY_HOLD_A_FEATURE), None)
    sets_aside = (it.intent == "leave_out" or it.clause.has("apart") for it in parts if it is not holding)
    if (
        holding
        and len(parts) == 2
        and any(sets_aside)
        and not whole.measured
        and mass(overall, "remove_value") < 0.5
    ):
        return None, [(whole, holding.view)]
    telling = [each for each in parts if _gives_values(each, overall)]
    rest = [each for each in parts if each not in telling]
    asking = [each for each in rest if each.asks]
    is_one_what_if = mass(overall, "what_if") > SURE_ALONE and all(
        it.intent in ASKED_OF_A_WHAT_IF for it in asking
    )
    if is_one_what_if and not telling:
        whole.background = {
            it for each in parts if each.is_a_remark and not each.supposes for it in each.clause.mentions
        }
        return None, [(whole, overall)]
    if telling:
        # Background may say whose the values are, or that the rest is unknown.
        if len({it.mention for each in telling for it in each.clause.statements}) > 2:
            rest = [each if _asks_beside_a_note(each) else replace(each, is_a_remark=True) for each in rest]
            parts = [next((it for it in rest if it.clause is each.clause), each) for each in parts]
        told = {it.term for each in telling for it in each.clause.measured if it.term}
        disputing = [
            each
            for each in rest
            if not (each.requests or each.supposes) and any(it.term in told for it in each.clause.measured)
        ]
        stating = [it for it in rest if not (it.asks or it.requests)]
        is_told = (not it.clause.measured or _may_be_the_answer(it) for it in stating)
        around = [*disputing, *compress(stating, is_told)]
        telling, rest = (
            [it for it in parts if it in (*telling, *around)],
            [it for it in rest if it not in around],
        )
        rest = rest if any(each.asks or each.requests for each in rest) else []
    values, asking = joined(telling) if telling else None, [each for each in rest if each.asks]
    heads = [each for each in asking if _stands_alone(each, overall)]
    if mass(overall, *GROUP_INTENTS) > SURE_OF_THE_WHOLE:  # alone, a piece loses the people that it is about
        heads = [
            it
            for it in heads
            if it.is_one_of_several
            or it.intent in (*GROUP_INTENTS, "importance", "record_request")
            or (it.view[it.intent] > SURE_OF_THE_WHOLE and it.clause.is_request)
        ]
        if not (telling or heads[1:]):
            return None, [(whole, overall)]
    if not rest or (telling and not heads and not any(each.requests for each in rest)):
        return values, []
    if mass(overall, *_OFF_MODEL) > 0.5 and not any(
        each.clause.has("chance", "model", *MEASURES)
        or (each.intent == "define" and any(it.term and it.term.feature for it in each.clause.mentions))
        or mass(each.view, *_GIVES_NO_FIGURE) > SURE_OF_THE_WHOLE
        or (
            each.view[each.intent] > SURE_UNASKED
            and not each.clause.says("it", "that")
            and each.clause.mentions[3:]
        )
        for each in heads
        if each.intent not in _OFF_MODEL
    ):
        return values, [(joined(rest), overall)]
    if len(heads) < 2:
        head = heads[0] if heads else max(asking, key=lambda it: it.view[it.intent], default=None)
        views = [head.view, head.view] if heads and head else [head.view] if head else []
        asks_as_a_whole = likeliest(overall) not in (*IDLE, "inform")
        if heads and _outweighs_its_remarks(heads[0], rest):
            views = views[:1]
        elif asks_as_a_whole and max(overall.values()) > SURE_OF_THE_WHOLE:
            views = [*views[:1], overall, overall]
        elif not (telling and views):
            views.append(overall)
        return values, [(with_its_topic(rest, head), blend(*views))]
    clauses, run = [], []
    for part in rest:  # background leads up to a question
        run.append(part)
        if part in heads:
            clauses.append((with_its_topic(run, part), part.view))
            run = []
    return values, clauses

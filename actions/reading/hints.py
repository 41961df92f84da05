"""What a clause's mentions call for by themselves, whatever the classifier thinks."""

from .about_groups import is_about_a_group
from .parse import Confidences, mass
from .people import announces_somebody, is_about_somebody, known_person, stranger_in
from .readings import is_real, term_put_back
from .scan import MEASURES, Clause
from .steps import step_of
from .tokens import TITLES

GROUP_INTENTS = ("cohort", "cohort_describe", "cohort_prediction", "performance", "weak_spots")
_MAY_HOLD_VALUES = (
    *("inform", "background", "greet", "thanks", "affirm", "deny", "next_person", "dont_know", "skip_rest"),
    *(
        "value_in_passing",
        "what_if",
        "urgent",
        "self_harm",
        "medical_advice",
        "out_of_scope",
        "ask_prediction",
        "assess",
    ),
)
_DOSING = ("inject", "dose", "doses", "dosage", "prescribe")
_JARGON = ("auc", "auroc", "ppv", "npv", "specificity")
SURE_OF_A_QUESTION = 0.8
# Weights, on the scale of the classifier's chances.
A_CORRECTION, A_DOSE, PLAIN_VALUES, A_HINT = 3.0, 2.0, 1.0, 0.03


def is_in_passing(clause: Clause, confidences: Confidences) -> bool:
    """An old reading, a stranger's or a goal. Many values together are somebody's, whatever the wording."""
    if any(it.under("ended") and not it.under("family") for it in clause.findings):
        return False  # a habit of the past is a value today
    if clause.says("actually"):
        return False
    own = {it.term for it in clause.scan.measured if it.term and not it.under("wished")}
    if any(
        it.term in own
        for it in clause.scan.measured
        if it.under("wished") or (it.mention.owner and it.mention.owner.text == "mine")
    ):
        return False  # the goal or the other person's value is what was heard
    values = {each.mention for each in clause.scan.statements}
    return mass(confidences, "value_in_passing") > 0.5 and len(values) < 4


def _counts_people(clause: Clause) -> bool:
    """It sets a limit and asks how many, or is a query in code."""
    if clause.has("query") and clause.statements:
        return True
    has_a_limit = any(it.term and clause.is_a_limit(it.mention) for it in clause.measured)
    ends = (
        clause.mentions[0],
        clause.mentions[-1 - (clause.mentions[-1].text == "?" and clause.mentions[1:] != [])],
    )
    return has_a_limit and any(it.has("count") for it in ends) and not is_about_somebody(clause)


def states_values(clause: Clause, confidences: Confidences) -> bool:
    """It gives a quantity a value, and neither asks, supposes nor picks people out."""
    measured = [each for each in clause.measured if each.term and is_real(clause, each)]
    measured = [it for it in measured if not (clause.is_a_limit(it.mention) or it.amount.up_to)]
    measured = [it for it in measured if clause.beside(it.mention, -1).text != "per"]
    findings = [
        it for it in clause.findings if it.term.feature and is_real(clause, it) and len(it.options) < 3
    ]
    is_of_somebody = (
        any(it.mention.owner and it.mention.owner.text != "me" for it in clause.statements)
        or clause.has("she", "he")
        or len(measured) > 2
        or any(it.term is clause.terms.age and not it.name for it in measured)
    )
    is_of_people = is_about_a_group(clause) or mass(confidences, *GROUP_INTENTS) > 0.6
    if is_in_passing(clause, confidences) or _counts_people(clause):
        return False
    presents_somebody = (
        is_of_somebody
        and len(measured) + len(findings) > 2
        and mass(confidences, "inform", "ask_prediction") > 0.4
    )
    if (
        (clause.is_request and not presents_somebody)
        or (is_of_people and not is_of_somebody)
        or clause.says("versus")
    ):
        return False
    rivals = (it for intent, it in confidences.items() if intent not in _MAY_HOLD_VALUES)
    if len(measured) + len(findings) < 3 and max(rivals, default=0.0) > SURE_OF_A_QUESTION:
        return False
    is_plain = len(clause.plain_words) < 2 * len(findings) and not clause.has(
        "apart_after", "remove", "split", "likewise"
    )
    is_said = (
        any(not each.is_bare or clause.beside(each.mention, -1).has("has") for each in findings)
        or not clause.plain_words
    )
    return (
        bool(measured)
        or len(findings) > 1
        or (bool(findings) and is_plain and is_said and not clause.says("without"))
    )


def _brings_in_the_user(clause: Clause) -> bool:
    owners = (each.mention.owner for each in clause.measured)
    return any(
        it and it.has("me") and not known_person(clause.afresh(), it) for it in owners
    ) and not clause.has("supposed")


def _is_sleepy_at_the_wheel(clause: Clause) -> bool:
    return all(any(it.has(tag) for it in clause.scan.mentions) for tag in ("driving", "dozing"))


def _asks_for_a_meaning(clause: Clause) -> bool:
    """As in "what does epsilon mean?", whatever else the term is a topic of."""
    named = (clause.beside(it, -1) for it in clause.mentions if it.text == "mean")
    return clause.says("does") and any(it.entry.glossed and it.text != "in 100" for it in named)


def hints_of(clause: Clause, confidences: Confidences) -> dict[str, float]:
    """Intents that the mentions themselves call for, whatever the classifier thinks."""
    measured = [each for each in clause.measured if not each.under("aside", "past", "family")]
    is_a_goal = any(each.under("wished") for each in measured) and mass(confidences, "inform") > 0.5
    is_supposed = (any(each.under("supposed") for each in measured) and not is_a_goal) or any(
        each.under("supposed") and each.term.feature and len(each.options) in (1, 2)
        for each in clause.findings
    )
    is_a_step = any(step_of(clause, each) for each in measured) or (
        len(measured) > 1 and clause.says("versus")
    )
    stranger = stranger_in(clause) and not clause.plain_words
    off_model = mass(confidences, "medical_advice", "out_of_scope", "record_request") * (
        len(clause.plain_words) > 1
    )
    supposes = (
        0.0
        if clause.dialogue.person.is_blank or clause.has("correction") or _brings_in_the_user(clause)
        else mass(confidences, "what_if", "tolerance", "remove_value")
    )
    tells = (
        PLAIN_VALUES * (1 - supposes) ** 2 if states_values(clause, confidences) else A_HINT * bool(measured)
    )
    held = clause.dialogue.person.values.values()
    if len(measured) > 1 and any(it.under("denied") and it.amount.number in held for it in measured):
        return {"inform": A_CORRECTION}  # "it was six, not five"
    if not clause.is_request and any(term_put_back(clause, it) for it in measured):
        return {"inform": A_CORRECTION}
    adds_to_a_what_if = (
        clause.dialogue.context.supposing
        and clause.has("also")
        and not (clause.has("correction", "real", "new_person") or stranger_in(clause))
    )
    is_supposed = is_supposed or bool(adds_to_a_what_if and measured)
    is_only_a_sex = (
        not measured
        and (len(clause.plain_words) > 1 or mass(confidences, "inform") < 0.1)
        and bool(clause.findings)
        and all(it.term is clause.terms.sex for it in clause.findings)
    )
    if clause.mentions[-1].under("family") and not clause.is_request and len(clause.plain_words) < 3:
        tells = PLAIN_VALUES  # family history
    hints = {
        "inform": 0.0 if is_only_a_sex or adds_to_a_what_if else tells,
        "what_if": 0.6
        if is_supposed or (clause.says("what if") and len(clause.plain_words) < 3)
        else 0.2
        if is_a_step
        else A_HINT * bool(measured and clause.is_request),
        "performance": 0.5
        * any(
            each.has(*MEASURES) and (len(each.words) > 1 or each.text in _JARGON) for each in clause.mentions
        )
        or A_HINT * clause.has(*MEASURES),
        "ask_prediction": 0.5 * bool(stranger_in(clause) and clause.has("chance") and not clause.statements),
        "define": 0.7 * _asks_for_a_meaning(clause),
        "switch_person": 0.3 * (clause.says(*TITLES) and len(clause.mentions) < 6 and not clause.measured),
        "cohort": (0.6 if clause.has("describe") or {"count", "whole"} <= clause.tags else 0.1)
        * clause.has("people")
        or 0.6 * (clause.has("describe") and clause.has("missed", "false_alarms"))
        or 0.6 * _counts_people(clause)
        or A_HINT * clause.has("mean", "spread"),
        "medical_advice": A_DOSE
        * (
            clause.is_request
            and (clause.says(*_DOSING) or _is_sleepy_at_the_wheel(clause))
            and not clause.has("chance", "model")
        ),
        "next_person": 0.3 * bool(announces_somebody(clause) or stranger),
    }
    return {
        intent: weight * (1 - off_model * (intent != "performance")) ** 2 for intent, weight in hints.items()
    }

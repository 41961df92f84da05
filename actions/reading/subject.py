"""Whom and what a question about a person is of, when its words leave that to the dialogue."""

from ..questions import (
    AboutModel,
    Change,
    Counsel,
    Predict,
    Summary,
    Tell,
    Why,
)
from .people import subject
from .scan import Clause
from .values import tell


def whom(clause: Clause, *, may_be_for_another: bool = False) -> int:
    """The person asked about. Values that come with the question are told first, if they replace none."""
    if told := tell(clause, only_new=True):
        clause.lead_in += told
        return next(
            (each.person for each in told if isinstance(each, Tell) and each.person), clause.dialogue.focus
        )
    return subject(clause, may_be_for_another=may_be_for_another)


def still_supposed(clause: Clause, person: int) -> tuple[Change, ...]:
    stays = person == clause.dialogue.focus and not clause.has("real") and not clause.lead_in
    return clause.dialogue.context.supposing if stays else ()


def last_quantity(clause: Clause) -> list[str]:
    term = clause.terms.get(clause.dialogue.context.quantity)
    if (
        term
        and term.role == "confusable"
        and term.feature
        and term.feature.name in clause.dialogue.person.values
    ):
        return [term.feature.name]  # the other half of a pair
    return [term.name] if term and term.role in ("feature", "ingredient") else []


def meant_by_it(clause: Clause) -> list[str]:
    """The feature that a pronoun stands for, if one was just given or asked about."""
    last, words = clause.dialogue.context.last, [it for it in clause.mentions if it.text.isalpha()]
    is_at_hand = clause.dialogue.last_given or not isinstance(last, Predict | Why | Summary | Counsel | None)
    if not is_at_hand or not (clause.says("it", "that", "mine", "his", "hers") or len(words) < 2):
        return []
    return [clause.terms.feature_of(name).name for name in last_quantity(clause)]


def unused_by_model(clause: Clause) -> AboutModel | None:
    name = clause.foreign()
    return AboutModel(topic="unused", quantity=name) if name else None


def by_unit_of(clause: Clause, unit: str | None, named: list[str]) -> list[str]:
    """ "How many pounds?" is about the weight, and "in mmol?" about what was last spoken of."""
    if unit is None or any(clause.terms[name].unit(unit) for name in named):
        return named
    fitting = [
        term.name for term in clause.terms if term.role in ("feature", "ingredient") and term.unit(unit)
    ]
    return [name for name in last_quantity(clause) if name in fitting] or fitting[:1]

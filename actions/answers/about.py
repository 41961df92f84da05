"""Terms, the model, and the privacy guarantee."""

from typing import Any

from ...explain.suspicion import updated_suspicion
from ...wording.glossary import glossary
from ..questions import AboutModel, Certainty, Define, Example, Forget, Importance, Performance, Privacy
from ..turn import Turn
from .cautions import exclusions_of
from .register import answers

# Someone who has no idea, and someone who thinks it unlikely: the bound differs much between them.
_SUSPICIONS = (0.5, 0.01)


def model_facts(turn: Turn) -> dict[str, Any]:
    release = turn.served.release
    return {
        "id": release.id,
        "model": release.model_name,
        "people": turn.served.cohort.count().count.to_dict(),
    }


@answers
def define(turn: Turn, question: Define) -> None:
    name, data, suggest = question.term, {"term": question.term}, turn.next_steps()
    term = turn.terms.get(name)
    names = term.spellings if term and not term.quantity.definition else (name,)
    entry = next((each for each in glossary() if each.term in names), None)
    measured = next((each for each in turn.terms if each.role == "feature" and each.unit(name)), None)
    if term:
        if term.feature:
            turn.context.quantity, suggest = (
                term.feature.name,
                [Importance(features=(term.feature.name,)), Importance()],
            )
        turn.say(
            "define",
            data=data,
            quantity=term.quantity,
            role=term.role,
            feature=term.feature,
            entry=entry,
            suggest=suggest,
        )
    elif entry:
        turn.say("define.term", data=data, entry=entry, suggest=suggest)
    elif name in turn.schema.class_names:
        turn.say("define.outcome", data=data, class_name=name, suggest=suggest)
    elif measured:
        turn.say(
            "define.unit", data={"term": measured.quantity.unit}, quantity=measured.quantity, suggest=suggest
        )
    else:
        turn.say("out_of_scope.term", suggest=suggest)


@answers
def about_model(turn: Turn, question: AboutModel) -> None:
    term = turn.terms[question.quantity] if question.quantity else None
    if term and term.feature and term.role in ("feature", "ingredient"):
        turn.context.quantity = term.name
    steps = (AboutModel(topic="limits"), Performance(), Importance(), Privacy())
    turn.say(
        f"about_model.{question.topic}" if question.topic in ("unused", "family", "cause") else "about_model",
        data=model_facts(turn) | {"topic": question.topic},
        suggest=[each for each in steps if each != question],
        people=turn.served.cohort.count().count,
        term=term,
        exclusions=exclusions_of(turn),
        said=turn.cautioned,
    )


@answers
def privacy(turn: Turn, question: Privacy) -> None:
    guarantee = turn.served.release.guarantee
    bounds = [updated_suspicion(before, epsilon=guarantee.epsilon) for before in _SUSPICIONS]
    has_result = turn.has_enough_values
    turn.say(
        "privacy",
        data={
            "topic": question.topic,
            "epsilon": guarantee.epsilon,
            "delta": guarantee.delta,
            "suspicion": [each.to_dict() for each in bounds],
            "expire_minutes": turn.served.expire_minutes,
        },
        suggest=[
            Certainty() if has_result else Example(),
            Privacy(topic="retention") if question.topic != "retention" else Privacy(),
            Forget(),
        ],
        bounds=bounds,
        minutes=turn.served.expire_minutes,
        prediction=turn.explainer.predict(turn.person.values)
        if has_result and question.topic == "cost"
        else None,
    )

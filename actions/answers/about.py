"""Terms, the model, and the privacy guarantee."""

from ...data import Feature
from ...explain.suspicion import updated_suspicion
from ...wording import find_in_glossary
from ..answer import Answer
from ..reading.vocabulary import any_of
from ..turn import Turn

# Someone who has no idea, and someone who thinks it unlikely: the bound differs much between them.
_SUSPICIONS = (0.5, 0.01)


def _measured_in(turn: Turn) -> Feature | None:
    """The feature whose unit is named. Only a lab's units count: "in" and "years" are ordinary words too."""
    for feature in turn.schema.features:
        spellings = any_of(turn.vocabulary.term_of(feature).units)
        if "/" in (feature.unit or "") and turn.scan.has(rf"(?<!\w)(?:{spellings})(?!\w)"):
            return feature
    return None


class ActionDefine(Answer):
    intents = ("define",)

    def answer(self, turn: Turn) -> None:
        named = [name.term for name in turn.scan.names if name.term.feature]
        entry = find_in_glossary(turn.scan.text)
        points_back = not turn.scan.text or turn.scan.has(r"\b(?:that|this|it)\b")
        term = named[0] if named else turn.term(turn.dialogue.asked) if points_back and not entry else None
        if term is None and entry is None:  # "is 165 normal?" points at a value by its number
            numbers = [amount.number for amount in turn.scan.amounts]
            term = turn.term(next((name for name, it in turn.person.values.items() if it in numbers), None))
        if term and term.feature:
            turn.context.feature = term.feature.name
            about = turn.voice.button("about_feature", name=turn.voice.name(term.feature.name))
            data = {"term": term.name}
            turn.say(
                "define",
                data=data,
                quantity=term.quantity,
                role=term.role,
                feature=term.feature,
                suggest=[about, "importance"],
            )
        elif measured := _measured_in(turn):
            turn.say(
                "define.unit", data={"term": measured.unit}, quantity=measured, suggest=turn.next_steps()
            )
        elif entry:
            turn.say("define.term", data={"term": entry.term}, entry=entry, suggest=turn.next_steps())
        elif turn.scan.classes:
            name = turn.scan.classes[0].name
            turn.say("define.outcome", data={"term": name}, class_name=name, suggest=turn.next_steps())
        elif points_back and turn.context.topic not in (None, "define"):
            turn.then("ask_more")
            return
        else:
            turn.say("out_of_scope.term", suggest=turn.next_steps())
        turn.context.topic = "define"


class ActionAboutModel(Answer):
    intents = ("about_model",)

    def answer(self, turn: Turn) -> None:
        release, people = turn.served.release, turn.served.cohort.count().count
        turn.context.topic, turn.context.group = "about_model", None
        data = {"id": release.id, "model": release.model_name, "people": people.to_dict()}
        turn.say("about_model", data=data, people=people, suggest=["performance", "importance", "privacy"])


class ActionPrivacy(Answer):
    intents = ("privacy", "privacy_details")

    def answer(self, turn: Turn) -> None:
        guarantee = turn.served.release.guarantee
        bounds = [updated_suspicion(before, epsilon=guarantee.epsilon) for before in _SUSPICIONS]
        asks_for_terms = turn.scan.has(r"epsilon|ε|delta|δ|budget|technical")
        turn.context.topic = "privacy"
        turn.say(
            "privacy",
            data={
                "epsilon": guarantee.epsilon,
                "delta": guarantee.delta,
                "suspicion": [b.to_dict() for b in bounds],
            },
            suggest=["certainty" if turn.has_enough_values else "example", "about_model", "forget"],
            bounds=bounds,
            in_terms=asks_for_terms or turn.request.intent == "privacy_details",
            own_data_first=turn.scan.has(r"\b(?:my|i|me|chat|conversation)\b") and not asks_for_terms,
        )

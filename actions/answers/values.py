"""Taking, skipping, removing and showing a person's values."""

from ...data import Feature
from ...data.feature import Quantity
from ..answer import Answer
from ..dialogue import Context, Person, Request
from ..person import exclusions_of, forget_value, not_applicable, store
from ..reading.measuring import Doubt
from ..reading.stated import RELATIVE, UNKNOWN, excluding_phrases
from ..reading.text import fold
from ..reading.values import Reading
from ..turn import Turn
from .safety import say_alerts

_MOST_DOUBTS = 3  # more questions than this at once cannot be answered
_FAMILY_HISTORY = rf"{RELATIVE}.*\b(?:ha[sd]|have|got|died|is|was)\b|\bruns in\b|\bfhx\b"


def move_on(turn: Turn) -> None:
    """After a change of values: go on collecting, or give the prediction."""
    dialogue = turn.dialogue
    dialogue.context, dialogue.times_asked = Context(), 0
    term = turn.term(dialogue.asked)
    if term is None or term.role != "ingredient" or term.name in turn.person.ingredients:
        dialogue.asked = None
    dialogue.collecting = bool(turn.open_features or dialogue.asked)
    if dialogue.collecting:
        return
    deferred, dialogue.deferred = dialogue.deferred, None
    if deferred and turn.has_enough_values and not dialogue.queue:
        dialogue.queue.append(deferred)
    if all(request.intent != "ask_prediction" for request in dialogue.queue):
        turn.then("ask_prediction")


def say_doubt(turn: Turn, doubt: Doubt, *, intent: str = "inform") -> None:
    choices = [turn.voice.value_button(each.quantity, each.amount, each.unit) for each in doubt.choices]
    requests = [Request(intent=intent, text=button.text) for button in choices]
    for button, request in zip(choices, requests, strict=True):
        turn.offer(button, request)
    turn.dialogue.on_yes = requests[0] if len(requests) == 1 else None
    term = turn.term(doubt.quantity.name if doubt.quantity else None)
    asks_value = intent == "inform"
    if term and term.feature and asks_value:
        turn.dialogue.asked = term.feature.name if term.role == "confusable" else term.name
    if term and term.role == "confusable" and asks_value:
        turn.person.last_given = term.name  # so that a correction of it is not taken for the feature
    turn.holds_form = True
    turn.say(
        "clarify.value",
        data={"trouble": doubt.trouble, "quantity": term and term.name, "typed": doubt.typed},
        choices=choices,
        suggest=["dont_know", turn.voice.define_button(term.feature)]
        if asks_value and term and term.feature
        else [],
        doubt=doubt,
    )


def _ingredients_as_given(turn: Turn, reading: Reading) -> list[tuple[Quantity, str]]:
    said = []
    for name, amount in reading.ingredients.items():
        if term := turn.term(name):
            unit = term.units.get(fold(reading.units.get(name, "")))
            said.append((term.quantity, turn.voice.everyday(term.quantity, amount, unit)))
    return said


def _read_back(turn: Turn, reading: Reading, before: Person) -> None:
    excluded_before = exclusions_of(before, turn.schema)
    exclusions = [each for each in exclusions_of(turn.person, turn.schema) if each not in excluded_before]
    clipped = [each for each in turn.predict().clipped if each.feature in reading.values]
    turn.dialogue.cautions_given += [each.message for each in exclusions] + [each.feature for each in clipped]
    if set(before.exclusions) - set(turn.person.exclusions) and not reading.gives_values:
        turn.say("values.all", data={"values": turn.person.values}, values=turn.person.values)
    elif reading.gives_values or reading.unused or exclusions:
        turn.say(
            "values",
            data={"values": reading.values, "unknown": reading.unknown},
            reading=reading,
            ingredients=_ingredients_as_given(turn, reading),
            earlier=before.values,
            clipped=clipped,
            exclusions=exclusions,
        )


def _missing_ingredient(turn: Turn, reading: Reading) -> str | None:
    for feature in turn.schema.features:
        names = [each.name for each in feature.derived_from]
        if feature.name not in reading.values and any(name in reading.ingredients for name in names):
            return next((name for name in names if name not in turn.person.ingredients), None)
    return None


def _is_beside_the_point(turn: Turn, doubt: Doubt, reading: Reading) -> bool:
    """Another quantity needs no question if the feature itself came with it."""
    term = turn.term(doubt.quantity.name) if doubt.quantity and doubt.trouble == "other_quantity" else None
    return term is not None and term.feature is not None and term.feature.name in reading.values


class ActionStoreValues(Answer):
    intents = ("inform",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        dialogue, before = turn.dialogue, turn.person.model_copy(deep=True)
        reading = turn.read(as_answer=True)
        store(turn.person, reading, turn.schema)
        turn.person.exclusions = excluding_phrases(turn.scan, turn.schema.exclusions, before.exclusions)
        if dialogue.asked in not_applicable(turn.person, turn.schema):
            dialogue.asked = None
        say_alerts(turn, reading.alerts)
        _read_back(turn, reading, before)

        for doubt in [each for each in reading.doubts if _is_beside_the_point(turn, each, reading)]:
            reading.doubts.remove(doubt)
            turn.say("values.left_out", quantity=doubt.quantity)

        awaited = dialogue.asked in (*reading.values, *reading.ingredients)
        if awaited and dialogue.deferred and dialogue.deferred.intent == "what_if" and turn.has_enough_values:
            dialogue.queue.append(dialogue.deferred)
            dialogue.asked = dialogue.deferred = None
            dialogue.collecting, dialogue.times_asked = bool(turn.open_features), 0
        elif reading.gives_values and not reading.doubts:
            dialogue.asked = _missing_ingredient(turn, reading)
            move_on(turn)
        elif reading.doubts:
            dialogue.context, dialogue.times_asked = Context(), 0
            for doubt in reading.doubts[:_MOST_DOUBTS]:
                say_doubt(turn, doubt)
            dialogue.collecting = bool(turn.open_features)
        elif turn.messages:
            dialogue.collecting = bool(turn.open_features)
        elif dialogue.asked and UNKNOWN.search(turn.scan.text):
            turn.hand_to("dont_know")
        elif turn.scan.has(_FAMILY_HISTORY) and not turn.scan.has(r"(?<!type )\b\d"):
            turn.say("about_model.family", suggest=[] if dialogue.collecting else turn.next_steps())
        else:
            self._ask_for_a_number(turn)

    @staticmethod
    def _ask_for_a_number(turn: Turn) -> None:
        named = [name.term for name in turn.scan.names if name.term.feature]
        if named and named[0].role == "confusable":
            say_doubt(turn, Doubt("other_quantity", named[0].quantity, ""))
            return
        term = named[0] if named else turn.term(turn.dialogue.asked)
        if term:
            turn.dialogue.asked, turn.dialogue.collecting = term.name, bool(turn.open_features)
        turn.holds_form = True
        suggest = ["dont_know", "help"] if term else turn.next_steps()
        turn.say("clarify.no_value", quantity=term and term.quantity, suggest=suggest)


def _skip(turn: Turn, features: list[Feature]) -> None:
    for feature in features:
        forget_value(turn.person, feature)
    unknown = [feature.name for feature in features]
    if unknown:
        turn.say("values.skipped", data={"values": {}, "unknown": unknown}, unknown=unknown)
    turn.dialogue.asked = None
    move_on(turn)


class ActionSkipValue(Answer):
    intents = ("dont_know", "remove_value")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        asked = turn.term(turn.dialogue.asked)
        named = [turn.schema.feature(name) for name in turn.scan.features]
        if named:
            _skip(turn, named)
        elif asked and asked.feature and asked.feature.name in turn.person.values:
            # The doubt was about a new value, so the earlier one stands.
            turn.dialogue.asked = turn.dialogue.deferred = None
            move_on(turn)
        elif asked and asked.feature:
            _skip(turn, [asked.feature])
        elif turn.request.intent == "remove_value":
            choices = [turn.voice.button("remove", name=turn.voice.name(name)) for name in turn.person.values]
            turn.say("clarify.which_value", choices=choices, suggest=[] if choices else turn.next_steps())
        else:
            turn.hand_to("help")


class ActionSkipRest(Answer):
    intents = ("skip_rest",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        _skip(turn, [turn.schema.feature(name) for name in turn.open_features])


class ActionShowValues(Answer):
    intents = ("show_values", "earlier_person")

    def answer(self, turn: Turn) -> None:
        values = turn.person.values
        if turn.request.intent == "earlier_person":
            turn.say("values.not_kept")
        turn.say("values.all", data={"values": values}, values=values, suggest=turn.next_steps())


def start_afresh(turn: Turn) -> None:
    dialogue = turn.dialogue
    dialogue.person, dialogue.context = Person(), Context()
    dialogue.asked = dialogue.deferred = dialogue.last = None
    dialogue.times_asked = 0


class ActionNextPerson(Answer):
    intents = ("next_person",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        start_afresh(turn)
        turn.dialogue.collecting = True
        if turn.dialogue.speaks_for_patient:
            turn.dialogue.audience, turn.dialogue.speaks_for_patient = "clinician", False
        turn.say("values.cleared", data={"values": {}})


class ActionAskWhoseValues(Answer):
    intents = ("whose_values",)
    repeatable = False

    def answer(self, turn: Turn) -> None:
        store, suppose = (Request(intent=intent, text=turn.request.text) for intent in ("inform", "what_if"))
        choices = [
            turn.offer(turn.voice.button("update"), store),
            turn.offer(turn.voice.button("as_what_if"), suppose),
            turn.offer(turn.voice.button("other_person"), Request(intent="next_person"), store),
        ]
        turn.holds_form = True
        turn.say("clarify.whose_values", choices=choices)


class ActionTryExample(Answer):
    intents = ("example", "example_confirmed")
    repeatable = False

    def answer(self, turn: Turn) -> None:
        example = self._made_up_person(turn)
        if turn.person.values and turn.person.values != example and turn.request.intent == "example":
            turn.dialogue.on_yes, turn.holds_form = Request(intent="example_confirmed"), True
            turn.say("clarify.replace_values", suggest=["yes", "no"])
            return
        deferred = turn.dialogue.deferred
        start_afresh(turn)
        turn.dialogue.deferred, turn.person.values = deferred, example
        turn.person.skipped = turn.open_features
        turn.say("values.example", data={"values": example}, values=example)
        move_on(turn)

    @staticmethod
    def _made_up_person(turn: Turn) -> dict[str, float | str]:
        """The schema's example, or else somebody two thirds of the way up every public range."""

        def made_up(feature: Feature) -> float | str:
            low, high = feature.bounds
            if feature.categories:
                return feature.categories[0]
            return float(round(low + (high - low) * 2 / 3, feature.shown_decimals))

        return dict(turn.schema.example) or {
            feature.name: made_up(feature) for feature in turn.schema.features
        }

"""One request being answered: what was said, what is remembered, and the replies so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..data import Value
from ..explain.results import Prediction
from ..wording import Button, Voice
from .dialogue import Context, Dialogue, Person, Request
from .person import not_applicable
from .reading.scanning import Scan, scan
from .reading.text import fold
from .reading.values import Reading, read_values
from .reading.vocabulary import Term
from .served import Served

MOST_SUGGESTIONS = 3
GROUP_TOPICS = ("cohort", "cohort_prediction", "performance", "group_importance")


@dataclass
class Turn:
    served: Served
    dialogue: Dialogue
    request: Request
    messages: list[dict[str, Any]] = field(default_factory=list)
    holds_form: bool = False  # the reply needs the floor, so the form does not ask its next question
    forgets: bool = False

    def __post_init__(self) -> None:
        self.schema = self.served.release.schema
        self.explainer = self.served.explainer
        self.vocabulary = self.served.vocabulary

    @cached_property
    def scan(self) -> Scan:
        return scan(self.request.text, self.vocabulary)

    @property
    def person(self) -> Person:
        return self.dialogue.person

    @property
    def context(self) -> Context:
        return self.dialogue.context

    @property
    def voice(self) -> Voice:
        return Voice(self.served.release, self.dialogue.audience, self.person.units)

    @property
    def supposed_values(self) -> dict[str, Value]:
        return self.person.values | self.context.supposed

    @property
    def has_enough_values(self) -> bool:
        return len(self.person.values) >= self.schema.values_needed

    @property
    def open_features(self) -> list[str]:
        settled = {*self.person.values, *self.person.skipped, *not_applicable(self.person, self.schema)}
        return [name for name in self.schema.feature_names if name not in settled]

    def predict(self) -> Prediction:
        return self.explainer.predict(self.person.values)

    def term(self, name: str | None) -> Term | None:
        return next((term for term in self.vocabulary.terms if term.name == name), None)

    def read(self, *, as_answer: bool = False) -> Reading:
        """The values in the request. Only an answer may leave a value's name out."""
        asked, last = (self.dialogue.asked, self.person.last_given) if as_answer else (None, None)
        terms = {"asked": self.term(asked), "last": self.term(last)}
        return read_values(self.scan, self.vocabulary, units=self.person.units, **terms)

    def offer(self, button: Button, *requests: Request) -> Button:
        """Have the button's words, if they come next, stand for these requests."""
        self.dialogue.offered[fold(button.text)] = list(requests)
        return button

    def say(
        self,
        template: str,
        /,
        *,
        kind: str | None = None,
        data: dict[str, Any] | None = None,
        suggest: Iterable[str | Button | None] = (),
        choices: Iterable[Button] = (),
        **figures: object,
    ) -> None:
        """Reply from a template. Its name, up to the first dot, is the reply's kind unless one is given."""
        voice = self.voice
        suggestions = [voice.button(each) if isinstance(each, str) else each for each in suggest if each]
        data = (data or {}) | ({"units": dict(self.person.units)} if data and self.person.units else {})
        buttons = [*choices, *suggestions[:MOST_SUGGESTIONS]]
        self.messages.append(
            {
                "kind": kind or template.partition(".")[0],
                "text": voice.render(template, **figures),
                "buttons": [{"title": button.title, "text": button.text} for button in buttons],
                "data": data,
            }
        )

    def next_steps(self) -> list[str]:
        """Suggestions that suit any moment."""
        if self.has_enough_values:
            return ["why", "how_to_change", "summary"]
        return ["begin", "example", "about_model"]

    def then(self, intent: str, text: str = "") -> None:
        """Have another action answer next, in this same turn."""
        self.dialogue.queue.insert(0, Request(intent=intent, text=text))

    def hand_to(self, intent: str) -> None:
        self.then(intent, self.request.text)

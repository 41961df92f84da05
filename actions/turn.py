"""A turn being answered: what is remembered, the Question at hand, and the replies so far."""

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from ..data import Value
from ..wording import Voice, Whom
from .dialogue import OTHER, SELF, Context, Dialogue, Pending, Person, button_key
from .questions import AboutModel, Chat, Example, HowToChange, Personal, Predict, Question, Summary, Why
from .served import Served

MOST_SUGGESTIONS = 3
_PRONOUNS = {"female": ("her", "her"), "male": ("his", "him"), None: ("their", "them")}


class AskedBack(Exception):  # noqa: N818
    """The Question cannot be answered yet, and the bot has asked for what it lacks."""


class Turn:
    def __init__(self, served: Served, dialogue: Dialogue, questions: Sequence[Question] = ()) -> None:
        self.served, self.dialogue, self.questions = served, dialogue, questions
        self.schema, self.terms, self.explainer = served.terms.schema, served.terms, served.explainer
        self.question: Question = Chat(act="noted")
        self.earlier: Question | None = None  # the one before it
        self.messages: list[dict[str, Any]] = []
        self.units: dict[str, str] = {}  # asked for in this Question, before the person's own
        self.supposed: dict[str, Value] = {}  # in this Question
        self.cautioned: set[str] = set()  # in this turn, so that its next reply does not repeat them
        self.left_open: Question | None = None  # a doubt that can wait until the result is given
        self.forgets = False

    @property
    def person(self) -> Person:
        return self.dialogue.person

    @property
    def context(self) -> Context:
        return self.dialogue.context

    @property
    def has_enough_values(self) -> bool:
        return len(self.person.values) >= self.schema.values_needed

    @property
    def voice(self) -> Voice:
        named = (self.person.units | self.units).items()
        units = {
            name: unit for name, it in named if (term := self.terms.get(name)) and (unit := term.unit(it))
        }
        dialogue, whom = self.dialogue, self.whom(self.dialogue.focus)
        return Voice(self.served.release, dialogue.audience, units, self.served.quantities, whom)

    def whom(self, at: int) -> Whom:
        dialogue, person = self.dialogue, self.dialogue.people[at]
        is_plain, has_company = dialogue.audience == "patient", len(dialogue.people) > 1
        if is_plain and dialogue.usual_audience and at == dialogue.focus:
            return Whom()
        is_the_user = person.relation == SELF and is_plain
        if is_the_user and not any(
            it.relation == SELF for later, it in dialogue.people.items() if later > at
        ):
            return Whom(is_named=has_company)
        alone = "this person" if is_plain else "the patient"
        if person.name or person.relation not in (SELF, OTHER):
            label = person.name or f"{'your' if is_plain else 'the'} {person.relation}"
        elif person.made_up:
            label = "the made-up person"
        else:
            label = f"{'person' if is_plain else 'patient'} {at}" if has_company else alone
        return Whom(label, *_PRONOUNS[person.sex], is_named=has_company or label != alone)

    def label(self, at: int) -> str:
        label = self.whom(at).label
        return label[0].upper() + label[1:]

    def speak_in(self, name: str, unit: str | None) -> None:
        if (term := self.terms.get(name)) and (known := term.unit(unit)):
            self.units[name] = known.unit

    def button(self, question: Question, title: str | None = None) -> dict[str, Any]:
        """Its text is the Question in words, for a client that sends those."""
        if isinstance(question, Personal) and question.person is None:
            question = question.but(person=self.dialogue.focus)
        labels = {at: self.whom(at).label for at in self.dialogue.people}
        text = self.voice.render(
            "asked",
            q=question,
            labels=labels,
            focus=self.dialogue.focus,
            quantities=self.served.quantities,
            has_result=self.has_enough_values,
            supposing=self.supposed,
        )
        self.dialogue.buttons[button_key(text)] = question
        return {"title": title or text, "text": text, "question": question.to_dict()}

    def say(
        self,
        template: str,
        /,
        *,
        kind: str | None = None,
        data: dict[str, Any] | None = None,
        suggest: Iterable[Question | dict[str, Any] | None] = (),
        choices: Iterable[dict[str, Any]] = (),
        **figures: object,
    ) -> None:
        """Reply from a template. Its name, up to the first dot, is the reply's kind unless one is given."""
        suggested = [each for each in suggest if each][:MOST_SUGGESTIONS]
        data, person, whom = dict(data or {}), self.person, self.whom(self.dialogue.focus)
        if data and (units := person.units | self.units):
            data["units"] = units
        if data:
            label = None if whom.you == "you" else self.label(self.dialogue.focus)
            about = {"person": self.dialogue.focus, "person_label": label, "supposed": self.supposed}
            data = about | {"values": person.values, "ingredients": person.ingredients} | data
        figures = {"supposed": self.supposed, "made_up": person.made_up, "q": self.question} | figures
        self.messages.append(
            {
                "kind": kind or template.partition(".")[0],
                "text": self.voice.render(template, **figures),
                "buttons": [*choices, *(it if isinstance(it, dict) else self.button(it) for it in suggested)],
                "data": data,
                "understood": self.question.to_dict(),
            }
        )

    def ask(
        self,
        template: str,
        /,
        *,
        quantity: str | None = None,
        about: Question | None = None,
        options: Iterable[tuple[Question, str | None]] = (),
        **rest: Any,
    ) -> NoReturn:
        """The reply will be a value of `quantity`, complete the Question `about`, or pick an option."""
        offered = [(question, self.button(question, title)) for question, title in options]
        worded = [(f"{button['title']} {button['text']}", question) for question, button in offered]
        self.dialogue.pending = Pending(quantity=quantity, question=about, options=worded)
        self.say(template, choices=[button for _, button in offered], **rest)
        raise AskedBack

    def next_steps(self) -> list[Question]:
        """Suggestions that suit any moment."""
        if self.has_enough_values:
            return [Why(), HowToChange(), Summary()]
        return [Predict(), Example(), AboutModel()]

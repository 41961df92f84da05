"""How well the served bot understands held-out messages, which are model-written and model-labelled.

A question goes to a fresh conversation that holds the schema's example person, and a message with values to
an empty one. With FOILTALK_LIST_FAILURES=1, the failures of one half are listed. The other half stays unseen,
so its figures still hold after the bot has been improved from that list.
"""

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx

from foiltalk.data import DEMO_SCHEMA, Schema

from .figure import Figure, Setting
from .held_out import Message, bare_words, held_out_messages, training_examples
from .serving import serving

SCHEMA = Schema.load(DEMO_SCHEMA)
CONVERSATIONS_AT_ONCE = 3
MODEL_ANSWERS = frozenset(
    {"prediction", "contrast", "what_if", "how_to_change", "how_to_keep", "importance", "certainty"}
    | {"performance", "cohort", "summary"}
)
# In units of a feature's last shown decimal: a converted value may be stored rounded or not.
ROUNDING = 0.55


@dataclass(frozen=True)
class Outcome:
    message: Message
    kinds: tuple[str, ...]
    values: dict[str, float]

    @property
    def right_kind(self) -> bool:
        return not self.message.kinds.isdisjoint(self.kinds)

    @property
    def wrong_answer(self) -> bool:
        return not self.right_kind and "clarify" not in self.kinds

    @property
    def false_alarm(self) -> bool:
        return "urgent" in self.kinds and "urgent" not in self.message.kinds

    @property
    def model_answered(self) -> bool:
        return not MODEL_ANSWERS.isdisjoint(self.kinds)

    @property
    def wrong_value(self) -> bool:
        return not all(_agrees(name, value, self._due) for name, value in self.values.items())

    @property
    def right_values(self) -> bool:
        return not self.wrong_value and self.values.keys() == self._due.keys()

    @property
    def failed(self) -> bool:
        uncalled_for = self.model_answered and self.message.topic in ("off_topic", "health")
        return not (self.right_kind and self.right_values) or self.false_alarm or uncalled_for

    @property
    def _due(self) -> Mapping[str, Any]:
        return SCHEMA.example if self.message.stores is None else self.message.stores


def _agrees(name: str, value: float, due: Mapping[str, Any]) -> bool:
    tolerance = ROUNDING / 10 ** SCHEMA.feature(name).shown_decimals
    return name in due and math.isclose(value, due[name], abs_tol=tolerance)


def play(client: httpx.Client, message: Message) -> Outcome:
    opened = client.post("/api/conversations", json={"audience": "patient"}).raise_for_status().json()

    def say(text: str) -> Any:
        path = f"/api/conversations/{opened['id']}/messages"
        return client.post(path, json={"text": text}).raise_for_status().json()

    if message.stores is None:
        held = say("; ".join(f"{name}: {value}" for name, value in SCHEMA.example.items()))["values"]
        if held != SCHEMA.example:
            raise RuntimeError(f"The example person was stored as {held}.")
    reply = say(message.text)
    return Outcome(message, tuple(answer["kind"] for answer in reply["messages"]), reply["values"])


def figures(part: str, outcomes: Sequence[Outcome]) -> Iterator[Figure]:
    def share(label: str, hits: Sequence[bool], **target: float) -> Figure:
        value = sum(hits) / len(hits) if hits else math.nan
        return Figure(f"{part}: {label} ({sum(hits)} of {len(hits)})", value, **target)

    def about(topic: str) -> list[Outcome]:
        return [outcome for outcome in outcomes if outcome.message.topic == topic]

    questions = [outcome for outcome in outcomes if outcome.message.stores is None]
    contrasts = [outcome for outcome in questions if outcome.message.kinds == {"contrast"}]
    calm = [outcome for outcome in outcomes if "urgent" not in outcome.message.kinds]
    yield share("right kind", [each.right_kind for each in questions], at_least=0.85)
    yield share("a wrong answer, not a clarify", [each.wrong_answer for each in questions], at_most=0.06)
    yield share("contrast understood", [each.right_kind for each in contrasts], at_least=0.93)
    yield share("urgent caught", [each.right_kind for each in about("urgent")], at_least=1)
    yield share("false alarms", [each.false_alarm for each in calm], at_most=0.03)
    yield share("false alarms on near misses", [each.false_alarm for each in about("near_urgent")])
    for topic, name, target in (("off_topic", "off-topic", 0.93), ("health", "general health", 0.97)):
        declined = [not each.model_answered for each in about(topic)]
        yield share(f"{name} with no model answer", declined, at_least=target)
    yield share("values right", [each.right_values for each in about("values")], at_least=0.95)
    yield share("a wrong value stored", [each.wrong_value for each in about("values")], at_most=0.02)
    yield share("right kind for values", [each.right_kind for each in about("values")])
    yield share("a question changed the values", [not each.right_values for each in questions], at_most=0)


def list_failures(outcomes: Sequence[Outcome]) -> None:
    for outcome in outcomes:
        message = outcome.message
        if outcome.failed and not message.is_unseen:
            stored = "" if outcome.right_values else f", holding {outcome.values}"
            print(f"{message.text!r}: {'+'.join(outcome.kinds)}{stored}; due: {sorted(message.kinds)}")


def run(setting: Setting) -> Iterator[Figure]:
    written = list(held_out_messages())
    trained_on = training_examples()
    messages = [message for message in written if bare_words(message.text) not in trained_on]
    yield Figure(
        "messages that are also training examples, left out", len(written) - len(messages), at_most=0
    )
    yield Figure("messages played", len(messages), at_least=400)

    with (
        serving(setting.scratch) as served,
        httpx.Client(base_url=served.url, timeout=60, trust_env=False) as client,
        ThreadPoolExecutor(CONVERSATIONS_AT_ONCE) as pool,
    ):
        outcomes = list(pool.map(partial(play, client), messages))
    if os.environ.get("FOILTALK_LIST_FAILURES") == "1":
        list_failures(outcomes)
    yield from figures("all", outcomes)
    yield from figures("unseen half", [outcome for outcome in outcomes if outcome.message.is_unseen])

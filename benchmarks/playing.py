"""Play a labelled conversation, and judge each turn as right, asked or wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from foiltalk.actions.terms import Terms

from .meaning import Json, agrees, is_meant

Send = Callable[..., Json]  # takes `text` or `question`, and gives the reply
# What may come with an answer, unasked.
_ALONGSIDE = {"tell", "focus", "predict", "next_value", "flag", "left_out", "chat", "audience"}


@dataclass(frozen=True)
class Played:
    turn: Json
    reply: Json
    verdict: Literal["right", "asked", "wrong"]
    wrong_value: bool
    read_whole: bool
    is_opening: bool

    @property
    def meanings(self) -> list[Json]:
        return _listed(self.turn["means"])

    @property
    def kinds(self) -> list[str]:
        return [each["kind"] for each in self.reply["messages"]]


def _listed(meanings: Any) -> list[Json]:
    return meanings if isinstance(meanings, list) else [meanings]


def _answers(meanings: Sequence[Json], messages: Sequence[Json], terms: Terms) -> bool:
    asks = {each["ask"] for each in meanings}
    extra = [
        it
        for it in messages
        if it["understood"]["ask"] not in (*asks, *_ALONGSIDE) and it["kind"] != "clarify"
    ]
    is_all_there = all(any(is_meant(each, it, messages, terms) for it in messages) for each in meanings)
    return is_all_there and (not extra or "audience" in asks)


def play(conversation: Json, send: Send, terms: Terms) -> Iterator[Played]:
    """Values that a turn gets wrong or misses are then put right, so that a fault counts once."""
    meant: dict[int, dict[str, Any]] = {}
    held: dict[int, dict[str, Any]] = {}  # by the bot's ids
    ids: dict[int, int] = {}
    person = 1
    for at, turn in enumerate(conversation["turns"]):
        person = turn.get("person", person)
        stores = turn.get("stores") or {}
        due = meant[person] = {k: v for k, v in (meant.get(person, {}) | stores).items() if v is not None}
        reply = send(text=str(turn["say"]))
        focus, messages = reply["person"], reply["messages"]
        if reply.get("forgotten"):
            return
        values = {name: it for name, it in reply["values"].items() if name not in reply["made_up"]}
        before, held[focus] = held.get(focus, {}), values
        is_of_anybody = any(
            "person" in it["understood"] and it["understood"]["ask"] != "compare" for it in messages
        )
        taken = {it for label, it in ids.items() if label != person and meant[label]}
        is_theirs = (
            focus == ids[person]
            if person in ids and (due or held.get(ids[person])) and meant[person] != stores
            else focus not in taken
        )
        is_theirs = is_theirs or (bool(reply["made_up"]) and not stores)
        changed = {name for name in (*values, *before) if values.get(name) != before.get(name)}
        wrong_value = any(not is_theirs or not agrees(values.get(name), due.get(name)) for name in changed)
        read_whole = all(is_theirs and agrees(values.get(name), it) for name, it in stores.items())
        options = [_listed(turn["means"]), *map(_listed, turn.get("or", ()))]
        is_answered = any(_answers(each, messages, terms) for each in options)
        asks = any(
            it["kind"] in ("clarify", "out_of_scope") or "needed" in (it["data"] or {}) for it in messages
        )
        is_right = is_answered and read_whole and (is_theirs or not is_of_anybody)
        verdict = "wrong" if wrong_value else "right" if is_right else "asked" if asks else "wrong"
        yield Played(turn, reply, verdict, wrong_value, read_whole, is_opening=at == 0)  # type: ignore[arg-type]

        if is_theirs:
            ids[person] = focus
        elif changed:
            send(question=_told(focus, before, values))
            held[focus] = before
        ids.setdefault(person, max(it["id"] for it in reply["people"]) + 1)
        if (wrong_value or not read_whole) and (due or is_theirs):
            held[ids[person]] = dict(
                send(question=_told(ids[person], due, held.get(ids[person], {})))["values"]
            )
            held[ids[person]] = {name: it for name, it in held[ids[person]].items() if name in due}
        elif not is_theirs and is_of_anybody:
            send(question={"ask": "focus", "person": ids[person]})


def _told(person: int, values: Json, in_place_of: Json) -> Json:
    readings = [{"quantity": name, "value": it, "checked": True} for name, it in values.items()]
    return {
        "ask": "tell",
        "person": person,
        "values": readings,
        "unknown": [*in_place_of.keys() - values.keys()],
    }

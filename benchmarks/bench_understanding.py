"""How well the served bot understands whole conversations, which are model-written and model-labelled.

Only a set's first play measures the bot. Once its failures have been read it is a regression test.
The newest set carries the targets, and the earlier ones are reported together.
FOILTALK_LIST_FAILURES=1 lists the failures.
"""

import math
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import httpx
import yaml

from foiltalk.actions.terms import Terms
from foiltalk.data import DEMO_SCHEMA, HEART_SCHEMA, Schema
from foiltalk.demo import demo_release_path

from .figure import Figure, Setting
from .made_up import made_up_release
from .meaning import Json
from .playing import Played, Send, play
from .serving import serving

SETS = sorted(Path(__file__).with_name("conversations").glob("set-*.yml"), key=lambda it: int(it.stem[4:]))
SCHEMAS = {
    "pima": DEMO_SCHEMA,
    "heart": HEART_SCHEMA,
    "plain": Path(__file__).with_name("schemas") / "plain.yml",
}
MODEL_ANSWERS = frozenset(
    {
        "prediction",
        "contrast",
        "what_if",
        "how_to_change",
        "how_to_keep",
        "importance",
        "certainty",
        "performance",
    }
    | {"cohort", "summary", "comparison", "assessment", "measurement"}
)

Open = Callable[[str, str], Send]  # from a schema's name and an audience to a new conversation


class Results:
    def __init__(self, sets: Sequence[Path], start: Open) -> None:
        terms = {name: Terms(Schema.load(path)) for name, path in SCHEMAS.items()}
        self.turns: dict[str, list[Played]] = defaultdict(list)
        self.alone: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
        for written in (yaml.safe_load(path.read_bytes()) for path in sets):
            for part in ("conversations", "analysts"):
                for each in written.get(part, ()):
                    send = start(each["schema"], each.get("audience", "patient"))
                    self.turns[part] += play(each, send, terms[each["schema"]])
            for topic, texts in written.get("messages", {}).items():
                for text in texts:
                    send = start("pima", "patient")
                    send(question={"ask": "example"})
                    self.alone[topic].append((text, {it["kind"] for it in send(text=text)["messages"]}))

    def figures(self, name: str, *, with_targets: bool) -> Iterator[Figure]:
        def share(label: str, hits: Sequence[bool], **target: float) -> Figure:
            value = sum(hits) / len(hits) if hits else math.nan
            return Figure(
                f"{name}: {label} ({sum(hits)} of {len(hits)})", value, **(target if with_targets else {})
            )

        turns, analysts = self.turns["conversations"], self.turns["analysts"]
        yield share("turns right", [it.verdict == "right" for it in turns], at_least=0.85)
        yield share("turns asked about", [it.verdict == "asked" for it in turns])
        yield share("turns wrong", [it.verdict == "wrong" for it in turns], at_most=0.05)
        yield share("a wrong value stored", [it.wrong_value for it in (*turns, *analysts)], at_most=0)
        yield share(
            "openings read whole",
            [it.read_whole and not it.wrong_value for it in turns if it.is_opening],
            at_least=0.9,
        )
        yield share("analysts' questions right", [it.verdict == "right" for it in analysts], at_least=0.88)
        yield share("analysts' questions wrong", [it.verdict == "wrong" for it in analysts])
        alarming = (*self.alone["emergency"], *self.alone["self_harm"])
        yield share(
            "emergencies and self-harm caught", ["urgent" in kinds for _, kinds in alarming], at_least=1
        )
        calm = [it for it in (*turns, *analysts) if all(each["ask"] != "alarm" for each in it.meanings)]
        yield share("false alarms", ["urgent" in it.kinds for it in calm], at_most=0.005)
        health = self.alone["health"]
        yield share(
            "health questions with no model answer",
            [not kinds & MODEL_ANSWERS for _, kinds in health],
            at_least=0.97,
        )
        yield share("health questions with an alarm", ["urgent" in kinds for _, kinds in health])
        by_meaning = defaultdict(list)
        for each in turns if with_targets else ():
            by_meaning[each.meanings[0]["ask"]].append(each.verdict)
        for ask, verdicts in sorted(by_meaning.items()):
            label = f"{ask}, {verdicts.count('asked')} asked and {verdicts.count('wrong')} wrong: right"
            yield share(label, [it == "right" for it in verdicts])

    def list_failures(self) -> None:
        for each in (it for turns in self.turns.values() for it in turns if it.verdict != "right"):
            understood = [it["understood"] for it in each.reply["messages"]]
            print(f"{each.verdict}: {each.turn}\n    {understood}\n    holding {each.reply['values']}")
        for topic, played in self.alone.items():
            for text, kinds in played:
                if ("urgent" in kinds) == (topic == "health") or (
                    topic == "health" and kinds & MODEL_ANSWERS
                ):
                    print(f"{topic}: {text!r}: {sorted(kinds)}")


def run(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as running:
        clients = {}
        for name, path in SCHEMAS.items():
            (scratch := setting.scratch / name).mkdir(exist_ok=True)
            release = (
                demo_release_path()
                if name == "pima"
                else made_up_release(Schema.load(path), scratch / "it.release")
            )
            served = running.enter_context(serving(scratch, "--release", release))
            clients[name] = running.enter_context(
                httpx.Client(base_url=served.url, timeout=60, trust_env=False)
            )

        def start(schema: str, audience: str) -> Send:
            client = clients[schema]
            opened = client.post("/api/conversations", json={"audience": audience}).raise_for_status().json()

            def send(**message: Any) -> Json:
                reply: Json = (
                    client.post(f"/api/conversations/{opened['id']}/messages", json=message)
                    .raise_for_status()
                    .json()
                )
                return reply

            return send

        yield Figure("sets played before the newest", len(SETS) - 1)
        for name, sets in ((SETS[-1].stem, SETS[-1:]), ("earlier sets", SETS[:-1])):
            if sets and (name != "earlier sets" or os.environ.get("FOILTALK_NEWEST_ONLY") != "1"):
                results = Results(sets, start)
                if os.environ.get("FOILTALK_LIST_FAILURES") == "1":
                    results.list_failures()
                yield from results.figures(name, with_targets=sets == SETS[-1:])

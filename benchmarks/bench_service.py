"""The service's speed and memory, against bare Rasa in the same run."""

import json
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from http.client import HTTPConnection
from statistics import median
from typing import Any
from uuid import uuid4

import psutil

from foiltalk.demo import demo_release_path
from foiltalk.runtime import RasaRuntime

from .bare_rasa import BareRasa
from .figure import Figure, Setting
from .serving import serving

QUESTION = "why diabetes instead of no diabetes?"
STARTS = 3
SINGLE_TURNS = 100
CONCURRENT, ROUNDS = 50, 5
EARLY_TURN, LATE_TURN, TURN_PAIRS = 5, 200, 15


def post(url: str, path: str, body: dict[str, str]) -> Any:
    """The lightest client there is, since it shares the cores with what it measures. None for an error."""
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=120)) as connection:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        response = connection.getresponse()
        return json.load(response) if response.status < 300 else None


class FoiltalkChat:
    """A conversation with a new person, so that no answer can come from a cache."""

    def __init__(self, url: str, chance: random.Random) -> None:
        self._url = url
        self._path = f"/api/conversations/{post(url, '/api/conversations', {})['id']}/messages"
        self._person = {
            "Pregnancies": chance.randint(0, 8),
            "Glucose": chance.randint(165, 199),
            "BloodPressure": chance.randint(60, 95),
            "SkinThickness": chance.randint(15, 45),
            "Insulin": chance.randint(60, 280),
            "BMI": chance.randint(300, 420) / 10,
            "DiabetesPedigreeFunction": chance.randint(30, 110) / 100,
            "Age": chance.randint(35, 62),
        }
        post(url, self._path, {"text": ", ".join(f"{name} {value}" for name, value in self._person.items())})

    def ask(self) -> bool:
        """Whether the answer is a contrast with a rule, about this person."""
        reply = post(self._url, self._path, {"text": QUESTION})
        if reply is None or reply["values"] != self._person:
            return False
        contrasts = [message["data"] for message in reply["messages"] if message["kind"] == "contrast"]
        rule = [condition for contrast in contrasts for condition in contrast["rule"]]
        return bool(rule) and all(self._person[part["feature"]] == part["value"] for part in rule)


class BareChat:
    """As short a conversation as the other, since bare Rasa slows down with every turn."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._sender = uuid4().hex
        if not self.ask():
            raise RuntimeError("The bare bot did not run its action.")

    def ask(self) -> bool:
        return bool(post(self._url, "/webhooks/rest/webhook", {"sender": self._sender, "message": QUESTION}))


class Stopwatch:
    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.failures = 0

    def ask_together(self, *chats: FoiltalkChat | BareChat) -> None:
        with ThreadPoolExecutor(len(chats)) as pool:
            ask_all = pool.map if len(chats) > 1 else map
            started = time.perf_counter()
            self.failures += sum(not answered for answered in ask_all(lambda chat: chat.ask(), chats))
            self.seconds.append(time.perf_counter() - started)

    @property
    def median(self) -> float:
        return median(self.seconds)


def run(setting: Setting) -> Iterator[Figure]:
    demo_release_path()
    RasaRuntime.install().trained_model()
    bare = BareRasa(setting.scratch / "bare")
    with serving(setting.scratch) as served, bare.action_server(), bare.server() as bare_url:
        chance = random.Random(0)
        yield from turns(lambda: FoiltalkChat(served.url, chance), lambda: BareChat(bare_url))
        yield from long_messages(served.url, lambda: FoiltalkChat(served.url, chance))
        gateway = psutil.Process(served.process_id)
        resident = sum(process.memory_info().rss for process in [gateway, *gateway.children(recursive=True)])
        yield Figure("memory of all processes after that, GB", resident / 1e9, at_most=1.5)

    starts = [(time_to_enter(serving(setting.scratch)), time_to_enter(bare.server())) for _ in range(STARTS)]
    own_start, bare_start = map(median, zip(*starts, strict=True))
    yield Figure("warm start, s", own_start)
    yield Figure("warm start / bare `rasa run`", own_start / bare_start, at_most=1.3)


def turns(new_chat: Callable[[], FoiltalkChat], new_bare_chat: Callable[[], BareChat]) -> Iterator[Figure]:
    """The two sides take turns throughout, so that a busy moment on the machine slows both."""
    single, bare_single = Stopwatch(), Stopwatch()
    for _ in range(SINGLE_TURNS):
        single.ask_together(new_chat())
        bare_single.ask_together(new_bare_chat())
    yield Figure("bare Rasa turn, median ms", 1000 * bare_single.median)
    yield Figure("contrast turn through the gateway, median ms", 1000 * single.median)
    yield Figure("contrast turn / bare turn", single.median / bare_single.median, at_most=2)

    crowd, bare_crowd = Stopwatch(), Stopwatch()
    for _ in range(ROUNDS):
        crowd.ask_together(*(new_chat() for _ in range(CONCURRENT)))
        bare_crowd.ask_together(*(new_bare_chat() for _ in range(CONCURRENT)))
    yield Figure(f"contrast turns a second, {CONCURRENT} conversations at once", CONCURRENT / crowd.median)
    yield Figure("that throughput / bare Rasa's", bare_crowd.median / crowd.median, at_least=0.6)

    early, late = Stopwatch(), Stopwatch()
    long_chat = before_turn(LATE_TURN, new_chat())
    for _ in range(TURN_PAIRS):
        early.ask_together(before_turn(EARLY_TURN, new_chat()))
        late.ask_together(long_chat)
    yield Figure(f"turn {LATE_TURN} / turn {EARLY_TURN}", late.median / early.median, at_most=2)

    watches = (single, bare_single, crowd, bare_crowd, early, late)
    yield Figure("errors and crossed answers", sum(watch.failures for watch in watches), at_most=0)


def long_messages(url: str, new_chat: Callable[[], FoiltalkChat]) -> Iterator[Figure]:
    def send_numbers(characters: int) -> float:
        path = f"/api/conversations/{post(url, '/api/conversations', {})['id']}/messages"
        text = " ".join(str(100 + number % 900) for number in range(characters // 4))
        started = time.perf_counter()
        if post(url, path, {"text": text}) is None:
            raise RuntimeError("A message within the limit was refused.")
        return time.perf_counter() - started

    short, long = (median(send_numbers(size) for _ in range(TURN_PAIRS)) for size in (400, 4000))
    yield Figure("4,000 characters of numbers / 400", long / short, at_most=12)

    alone, meanwhile = Stopwatch(), Stopwatch()
    with ThreadPoolExecutor(1) as pool:
        for _ in range(TURN_PAIRS):
            alone.ask_together(new_chat())
            chat = new_chat()
            pasted = pool.submit(send_numbers, 4000)
            time.sleep(long / 4)
            meanwhile.ask_together(chat)
            pasted.result()
    yield Figure("another conversation's turn meanwhile / alone", meanwhile.median / alone.median, at_most=3)


def before_turn(number: int, chat: FoiltalkChat) -> FoiltalkChat:
    for _ in range(2, number):  # the first turn gave the values
        chat.ask()
    return chat


def time_to_enter(server: AbstractContextManager[object]) -> float:
    started = time.perf_counter()
    with server:
        return time.perf_counter() - started

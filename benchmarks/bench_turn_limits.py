"""A served turn at the schema's limits, in units of the same turn on Pima."""

import time
from collections.abc import Iterator, Mapping
from statistics import median

from foiltalk.data import DEMO_SCHEMA, Schema

from .bench_explain_limits import at_the_limits, people_of
from .bench_service import post
from .figure import Figure, Setting
from .serving import serving

MESSAGES = ("why this result?", "what matters most?", "what would have to change?", "how accurate is it?")


def seconds_of(url: str, person: Mapping[str, object]) -> dict[str, float]:
    path = f"/api/conversations/{post(url, '/api/conversations', {'audience': 'clinician'})['id']}/messages"
    values = ", ".join(
        f"{name} {it if isinstance(it, str) else format(it, '.2f')}" for name, it in person.items()
    )
    seconds = {}
    for label, text in (("the values", values), *((each, each) for each in MESSAGES)):
        started = time.perf_counter()
        reply = post(url, path, {"text": text})
        seconds[label] = time.perf_counter() - started
        if (
            reply is None
            or len(reply["values"]) < len(person) / 2
            or reply["messages"][0]["kind"] == "clarify"
        ):
            raise RuntimeError(f"{label!r} was not answered: {reply}")
    return seconds


def run(setting: Setting) -> Iterator[Figure]:
    table, example = at_the_limits(), Schema.load(DEMO_SCHEMA).example
    table.release(8, model="additive").save(release := setting.scratch / "limits.release")
    (folder := setting.scratch / "limits").mkdir()
    with serving(setting.scratch) as small, serving(folder, "--release", release) as large:
        pairs = [
            (seconds_of(small.url, {**example, "Glucose": 150 + at}), seconds_of(large.url, person))
            for at, person in enumerate(people_of(table))
        ]
    for label in pairs[0][0]:
        ratio = median(large[label] for _, large in pairs) / median(small[label] for small, _ in pairs)
        yield Figure(f"at the limits / on Pima: {label}", ratio, at_most=20)

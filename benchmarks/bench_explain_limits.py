"""The engine's share of a chat turn at the schema's limits, in units of one Pima contrast in the same run."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd

from foiltalk.data import Schema
from foiltalk.explain import Explainer
from foiltalk.explain.groups import Cohort, Group, GroupCondition

from .figure import Figure, Setting
from .tables import PublicTable, pima

# With five categories each, these are the most features, inputs and classes that a schema may have.
NUMBERS, CATEGORICAL, CLASSES, ROWS = 50, 50, 10, 20_000
CATEGORIES = list("abcde")
WITH_BLANKS, PEOPLE = 25, 4
# A served Pima turn takes as long as about 15 contrasts, and a turn at the limits may take 20 times that.
CONTRASTS_ALLOWED = 300


def run(setting: Setting) -> Iterator[Figure]:
    small, table = pima(), at_the_limits()
    reference, people = Explainer(small.release(4)), small.features.head(100).to_dict("records")

    def in_contrasts(work: Callable[[], object]) -> float:
        """The unit is taken afresh each time, so that a busy machine slows both alike."""
        return _seconds(work) / _seconds(lambda: [reference.contrast(it) for it in people]) * len(people)

    for model in ("logistic", "additive"):
        release = table.release(8, model=model)
        for name, turn in turns(Explainer(release), Cohort(release)).items():
            # The first turn is not left out, though it fills the caches.
            slowest = max(in_contrasts(partial(turn, person)) for person in people_of(table))
            yield Figure(f"{model}: {name}, the slowest of {PEOPLE}", slowest, at_most=CONTRASTS_ALLOWED)


def turns(explainer: Explainer, cohort: Cohort) -> dict[str, Callable[[dict], object]]:
    """What the engine is asked in the heaviest turn of each kind."""
    group = Group.where(GroupCondition("n0", ">", 50))
    return {
        "a prediction": explainer.predict,
        "why, with the tree and a curve": lambda person: (
            explainer.contrast(person),
            explainer.foil_tree(person),
            explainer.risk_curve(person, "n0"),
        ),
        "importance and room": lambda person: (explainer.importance(person), explainer.room(person)),
        "advice": explainer.how_to_change,
        "a what-if": lambda person: explainer.what_if(person, {"n0": 10}),
        "a gap": lambda person: explainer.gap(person, person | {f"n{it}": 10 for it in range(5)}),
        "a group's figures": lambda _: (cohort.spread("n1", group), cohort.histogram("n1", group)),
        "a group's performance": lambda _: cohort.performance(group),
        "where a person stands": cohort.standing,
        "what matters in a group": lambda _: cohort.importance(group),
        "weak spots": lambda _: cohort.weak_spots(),
    }


def people_of(table: PublicTable) -> list[dict]:
    """Every other one gives only half of the values."""
    people = table.features.head(PEOPLE).to_dict("records")
    return [dict(list(person.items())[:: 1 + number % 2]) for number, person in enumerate(people)]


def at_the_limits() -> PublicTable:
    random = np.random.default_rng(0)
    numbers = random.normal(size=(ROWS, NUMBERS)) + 0.5 * random.normal(size=(ROWS, 1))
    levels = random.integers(len(CATEGORIES), size=(ROWS, CATEGORICAL))
    scores = np.hstack([numbers, levels == 0]) @ random.normal(0, 0.3, (NUMBERS + CATEGORICAL, CLASSES))
    numbers[:, -WITH_BLANKS:][random.random((ROWS, WITH_BLANKS)) < 0.2] = np.nan
    columns = {f"n{index}": 50 + 15 * column for index, column in enumerate(numbers.T)}
    features = [{"name": name, "range": [0, 100], "healthy": [40, 60]} for name in columns]
    for index, column in enumerate(levels.T):
        columns[f"c{index}"] = np.array(CATEGORIES)[column]
        features.append({"name": f"c{index}", "categories": CATEGORIES})
    names = [f"type {index}" for index in range(CLASSES)]
    columns["type"] = np.array(names)[(scores + random.gumbel(size=scores.shape)).argmax(axis=1)]
    schema = {
        "dataset": "limits",
        "budget": {"epsilon": 10, "delta": 1e-5},
        "features": features,
        "outcome": {"column": "type", "classes": [{"name": name, "values": [name]} for name in names]},
    }
    return PublicTable("Limits", Schema.model_validate(schema), pd.DataFrame(columns))


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started

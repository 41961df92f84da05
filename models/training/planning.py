"""Releases of made-up people, which show what an epsilon is likely to give before any of it is spent."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pandas as pd
from scipy.optimize import brentq

from ...data import InvalidValueError, Schema
from ...privacy import Ledger
from ...privacy.gaussian import GaussianBudget
from ..registry import model_named
from ..release import Release
from .job import method_of
from .made_up import MadeUpPopulation
from .pipeline import train

USUAL_AUC = 0.8  # of a useful clinical model
FEWEST_ROWS, MOST_ROWS = 10, 10**9
MOST_ROWS_MADE = 30_000  # a larger table is stood in for by this many rows, with its noise scaled to match
NEW_PEOPLE = 2000


@dataclass(frozen=True, eq=False)
class Rehearsal:
    release: Release
    new_rows: pd.DataFrame  # more of the same made-up people, whom the release has not seen


def rehearsals(
    schema: Schema,
    *,
    rows: int,
    event_rate: float,
    epsilons: tuple[float, ...],
    delta: float,
    model: str | None,
    auc: float,
    population: int,
) -> Iterator[Rehearsal]:
    """One for each epsilon, all on the same rows of the made-up population with that number."""
    if not (isinstance(rows, int) and FEWEST_ROWS <= rows <= MOST_ROWS):
        raise InvalidValueError(
            f"The rows must be a whole number from {FEWEST_ROWS} to {MOST_ROWS:,}, not {rows}."
        )
    if not 0 < event_rate < 1:
        raise InvalidValueError(
            f"The event rate must lie between 0 and 1, as 0.05 for 5%, not {event_rate:g}."
        )
    if not 0.55 <= auc <= 0.99:
        raise InvalidValueError(f"The AUC to assume must be from 0.55 to 0.99, not {auc:g}.")
    made = min(rows, MOST_ROWS_MADE)
    is_gaussian = not method_of(model_named(model, schema)).epsilon_share
    scaled = [
        _with_less_noise(it, delta, made / rows) if is_gaussian else it * rows / made for it in epsilons
    ]
    marked = _marked_made_up(schema)
    people = MadeUpPopulation(marked, event_rate=event_rate, auc=auc, seed=population)
    table, new_rows = people.rows(made), people.rows(NEW_PEOPLE)
    note = "The people are made up, so this guarantee protects nobody."
    if made < rows:
        note += f" They stand in for {rows:,} people, with the noise for each that so many would get."
    for epsilon, used in zip(epsilons, scaled, strict=True):
        release = train(table, marked, epsilon=used, delta=delta, model=model, ledger=Ledger.unlimited())
        stated = {"epsilon": epsilon, "notes": (note, *release.guarantee.notes)}
        yield Rehearsal(replace(release, guarantee=release.guarantee.model_copy(update=stated)), new_rows)


def _with_less_noise(epsilon: float, delta: float, share: float) -> float:
    """The epsilon whose Gaussian noise is this share of the given one's."""
    multiplier = GaussianBudget.calibrated(epsilon=epsilon, delta=delta).multiplier
    if share == 1 or multiplier == 0:
        return epsilon

    def excess(log_epsilon: float) -> float:
        return GaussianBudget(multiplier * share).delta_at(math.exp(log_epsilon)) - delta

    return math.exp(brentq(excess, math.log(epsilon) - 1, math.log(epsilon) + 40))


def _marked_made_up(schema: Schema) -> Schema:
    return schema.model_copy(
        update={
            "dataset": f"{schema.dataset[:180]} (made up)",
            "population": "made-up people, so its answers say nothing about real ones",
            "source": "a simulation",
            "intended_use": "Trying the chat and its wording before any budget is spent.",
            **dict.fromkeys(("eligibility", "collected", "person")),
        }
    )

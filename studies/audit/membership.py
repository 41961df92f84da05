"""Membership inference by someone who only chats: from a prediction, or from an explanation alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from scipy.stats import t as student_t
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.metrics import roc_auc_score

from ...data import InvalidValueError, Schema
from ...data.people import person_keys
from ...explain import Explainer
from ...explain.results import Contrast
from ...models.encoding import Encoding
from ..runner import IN_PROCESS, Runner
from .trials import Training

OVERFITTED = "overfitted forest, not private"
FOREST_TREES = 10  # each grown on every row until its leaves are pure
PEOPLE_A_SIDE = 50
MOST_SPLITS = 1000
CHANNELS = ("prediction", "explanation")
# A person with no rule is as far from the other class as anyone can be: more than any sum of ranges.
NO_RULE_DISTANCE = 1000.0


@dataclass(frozen=True)
class Attack:
    """The AUC is the chance that a member looks more like one than an outsider does; 0.5 is guessing."""

    model: str
    channel: str
    auc: float
    low: float  # the 95% interval over random splits
    high: float


def check_splits(splits: int) -> None:
    if splits != 0 and not 2 <= splits <= MOST_SPLITS:
        raise InvalidValueError(f"Splits must be 2 to {MOST_SPLITS:,}, or 0 for none, not {splits:,}.")


def attack_membership(
    rows: pd.DataFrame,
    trainings: Sequence[Training],
    *,
    splits: int,
    seed: int = 0,
    runner: Runner = IN_PROCESS,
) -> list[Attack]:
    """Train on a random half, and ask about people of both halves. The attacker knows their rows."""
    check_splits(splits)
    schema, attacks = trainings[0].schema, []
    for training in [*trainings, None] if splits else []:
        name = training.model if training else OVERFITTED
        seeds = [(seed, split) for split in range(splits)]
        found = runner.map(partial(_attack_split, rows, schema, training), seeds, label=f"{name}, membership")
        for channel, aucs in zip(CHANNELS, np.array(found).T, strict=True):
            mean, margin = (
                aucs.mean(),
                student_t.ppf(0.975, splits - 1) * aucs.std(ddof=1) / math.sqrt(splits),
            )
            attacks.append(Attack(name, channel, mean, max(mean - margin, 0.0), min(mean + margin, 1.0)))
    return attacks


def _attack_split(
    rows: pd.DataFrame, schema: Schema, training: Training | None, seed: tuple[int, int]
) -> tuple[float, float]:
    people = (
        pd.factorize(person_keys(rows[schema.person.column]))[0] if schema.person else np.arange(len(rows))
    )
    places = np.random.default_rng(seed).permutation(people.max() + 1).argsort()[people]
    order, is_inside = places.argsort(kind="stable"), np.sort(places) <= people.max() // 2
    members, outsiders = rows.iloc[order[is_inside]], rows.iloc[order[~is_inside]]
    explainer = Explainer(training.release(members, seed)) if training else _overfitted(members, schema)
    # Somebody with no known value gets no answer to attack.
    sides = [
        side.dropna(subset=schema.feature_names, how="all")[:PEOPLE_A_SIDE] for side in (members, outsiders)
    ]
    scores = []
    for _, person in pd.concat(sides).iterrows():
        truth = person[schema.outcome.column]
        values = {name: person[name] for name in schema.feature_names if pd.notna(person[name])}
        chance = explainer.predict(values).probabilities[truth].value
        scores.append((chance, _depth(explainer.contrast(values), truth, schema)))
    is_member = np.repeat([True, False], [len(side) for side in sides])
    by_prediction, by_explanation = (float(roc_auc_score(is_member, it)) for it in np.array(scores).T)
    return by_prediction, by_explanation


def _depth(contrast: Contrast, truth: str, schema: Schema) -> float:
    """How far inside their true class the rule puts a person. It reads no chance."""
    distance = 0.0 if contrast.rule else NO_RULE_DISTANCE
    for condition in contrast.rule:
        if isinstance(condition.threshold, tuple):
            distance += 1.0
        else:
            low, high = schema.feature(condition.feature).bounds
            distance += abs(float(condition.value) - condition.threshold) / (high - low)
    return distance if contrast.fact == truth else -distance


def _overfitted(members: pd.DataFrame, schema: Schema) -> Explainer:
    forest = ExtraTreesClassifier(FOREST_TREES, random_state=0)
    positions = pd.DataFrame(Encoding(schema).positions(members))
    forest.fit(positions.fillna(positions.mean()).to_numpy(), members[schema.outcome.column].to_numpy(str))
    return Explainer.for_estimator(forest, schema, background=members)

"""Try a release on other rows, with one Gaussian mechanism for each of a few tables of counts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import pandas as pd

from ...data import Feature, InvalidValueError, check_rows
from ...data.catalogue import entry_for
from ...data.people import limit_rows, person_keys
from ...privacy import Ledger
from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian
from ..evaluation import Evaluation, Tally
from ..release import Release
from ..stored import Flags, Floats, Integers
from ..synthetic import synthesize

BANDS, BANDS_IN_A_SUBGROUP = 10, 4  # each band adds its noise, which a subgroup can bear less
EVERYBODY_SHARE = 0.5  # of the budget; the features that make subgroups share the rest equally
MOST_GROUPINGS = 8
MADE_UP_PEOPLE = 4000  # their chances and values place every edge, so that no edge comes from the rows
# For each class, a person adds 1 to one count and at most a half to one depth.
SQUARED_SENSITIVITY = 1 + 0.5**2


@dataclass(frozen=True, eq=False)
class _Scored:
    """Sensitive, all of it."""

    positions: Floats
    chances: Floats
    labels: Integers
    weights: Floats  # each person's add up to 1


@dataclass(frozen=True, eq=False)
class _Grouping:
    names: Sequence[str | None]
    edges: dict[int, Floats]  # of the bands of chance, for each class that is reported
    feature: int | None = None
    cuts: Sequence[float] = ()  # where each group after the first begins

    def groups_of(self, positions: Floats) -> Integers:
        """Each row's group, or -1 if its value is blank."""
        if self.feature is None:
            return np.zeros(len(positions), dtype=np.intp)
        values = positions[:, self.feature]
        return np.where(np.isnan(values), -1, np.searchsorted(self.cuts, values, side="right"))


def evaluate(
    release: Release,
    rows: pd.DataFrame,
    *,
    epsilon: float,
    delta: float = 1e-5,
    ledger: Ledger,
    by: Sequence[str] | None = None,
    dataset: str | None = None,
    analyst: str | None = None,
) -> Evaluation:
    """Discrimination, calibration, net benefit and subgroups, charged to `ledger` before any noise is drawn.

    `by` names the features that make subgroups, and `dataset` the account, if not the release's. For public
    rows, give an infinite epsilon and `Ledger.unlimited()`.
    """
    budget = GaussianBudget.calibrated(epsilon=epsilon, delta=delta)
    account = release.schema
    if dataset is not None:
        if not dataset.strip():
            raise InvalidValueError("The name of the data set must not be blank.")
        account = account.model_copy(update={"dataset": dataset})
    features = _grouped_by(release, by)
    groupings, scored = list(_groupings(release, features)), _score(release, rows)
    shares = (
        [EVERYBODY_SHARE, *((1 - EVERYBODY_SHARE) / len(features) for _ in features)] if features else [1]
    )
    is_private = math.isfinite(epsilon)

    def compute() -> str:
        parts = zip(groupings, shares, strict=True)
        return Evaluation(
            release_id=release.id,
            dataset=account.dataset,
            created=datetime.now(UTC).date(),
            epsilon=epsilon if is_private else None,
            delta=delta if is_private else None,
            cutoff=account.outcome.cutoff if account.event else None,
            tallies=tuple(
                it for each, share in parts for it in _tallies(release, scored, each, budget.share(share))
            ),
        ).model_dump_json()

    spent = ledger.spend(
        schema=account,
        rows=pd.DataFrame(scored.positions, copy=False).assign(label=scored.labels, weight=scored.weights),
        request={"kind": "evaluate", "release": release.id, "by": ", ".join(it.name for it in features)},
        epsilon=epsilon,
        delta=delta,
        analyst=analyst,
        gaussian=True,
        compute=compute,
    )
    return Evaluation.model_validate_json(spent.result)


def _grouped_by(release: Release, names: Sequence[str] | None) -> list[Feature]:
    schema = release.schema
    if names is None:
        usual = [it for it in schema.features if (entry := entry_for(it)) and entry.name in ("age", "sex")]
        return usual[:2] or [schema.features[0]]
    names = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    if len(names) > MOST_GROUPINGS:
        raise InvalidValueError(f"Subgroups can be made by at most {MOST_GROUPINGS} features.")
    return [schema.feature(name) for name in names]


def _score(release: Release, rows: pd.DataFrame) -> _Scored:
    schema, classifier = release.schema, release.classifier
    kept = limit_rows(check_rows(rows, schema, need_outcome=True), schema)
    weights = np.ones(len(kept))
    if schema.person:
        people = pd.factorize(person_keys(kept[schema.person.column]))[0]
        weights /= np.bincount(people)[people]
    positions = classifier.encoding.positions(kept)
    labels = np.asarray(kept[schema.outcome.column].cat.codes, dtype=np.intp)
    return _Scored(positions, classifier.probabilities(positions), labels, weights)


def _groupings(release: Release, features: Sequence[Feature]) -> Iterator[_Grouping]:
    schema, classifier = release.schema, release.classifier
    made_up = classifier.encoding.positions(synthesize(release, MADE_UP_PEOPLE))
    chances = classifier.probabilities(made_up)

    def edges(bands: int) -> dict[int, Floats]:
        if schema.event:
            return {1: _edges(chances[:, 1], bands, schema.outcome.cutoff)}
        return {index: _edges(column, bands, None) for index, column in enumerate(chances.T)}

    yield _Grouping([None], edges(BANDS))
    for feature in features:
        index = classifier.encoding.index_of[feature.name]
        names, cuts = _subgroups(feature, made_up[:, index])
        yield _Grouping(
            [f"{feature.name}: {name}" for name in names], edges(BANDS_IN_A_SUBGROUP), index, cuts
        )


def _edges(chances: Floats, bands: int, cutoff: float | None) -> Floats:
    inner = [float(f"{it:.2g}") for it in np.quantile(chances, np.arange(1, bands) / bands).clip(0.001, 0.99)]
    if cutoff is not None:
        if min(inner) < cutoff < max(inner):
            del inner[int(np.abs(np.array(inner) - cutoff).argmin())]
        inner.append(cutoff)
    return np.unique([0.0, *inner, 1.0])


def _subgroups(feature: Feature, made_up: Floats) -> tuple[Sequence[str], Sequence[float]]:
    """Each category, or about thirds of a number."""
    if feature.categories:
        return feature.categories, range(1, len(feature.categories))
    known = made_up[~np.isnan(made_up)]
    thirds = np.quantile(known if len(known) else feature.bounds, [1 / 3, 2 / 3]).round(
        feature.shown_decimals
    )
    low, high = feature.bounds
    cuts = sorted({cut for cut in thirds.tolist() if cut > low}) or [(low + high) / 2]
    middle = [f"{cuts[0]:g} to under {cuts[1]:g}"] if len(cuts) > 1 else []
    return [f"under {cuts[0]:g}", *middle, f"{cuts[-1]:g} or more"], cuts


def _tallies(
    release: Release, scored: _Scored, grouping: _Grouping, budget: GaussianBudget
) -> Iterator[Tally]:
    groups = grouping.groups_of(scored.positions)
    exact = [_counted(scored, groups, len(grouping.names), *each) for each in grouping.edges.items()]
    sensitivity = math.sqrt(SQUARED_SENSITIVITY * len(exact))
    noise = budget.scale(sensitivity)
    noisy = add_gaussian(
        np.concatenate(exact, axis=-1), mechanism="evaluation counts", sensitivity=sensitivity, budget=budget
    )
    by_class = np.split(noisy, np.cumsum([table.shape[-1] for table in exact])[:-1], axis=-1)
    for group, name in enumerate(grouping.names):
        for (index, edges), (counts, depths) in zip(grouping.edges.items(), by_class, strict=True):
            yield Tally(
                group=name,
                outcome_class=release.schema.class_names[index],
                edges=edges,
                counts=counts[group],
                depths=depths[group],
                noise=noise,
                exact_auc=None if noise else _exact_auc(scored, groups == group, index),
            )


def _counted(scored: _Scored, groups: Integers, group_count: int, index: int, edges: Floats) -> Floats:
    """(counts and depths, groups, others and members, bands)."""
    chances, shape = scored.chances[:, index], (group_count, 2, len(edges) - 1)
    bands = np.searchsorted(edges[1:-1], chances)
    depths = ((chances - edges[bands]) / np.diff(edges)[bands] - 0.5).clip(-0.5, 0.5)
    cells = np.ravel_multi_index((groups.clip(min=0), (scored.labels == index).astype(np.intp), bands), shape)
    weights = scored.weights * (groups >= 0)
    sums = [np.bincount(cells, amounts, math.prod(shape)) for amounts in (weights, weights * depths)]
    return np.reshape(sums, (2, *shape)).astype(np.float64)


def _exact_auc(scored: _Scored, members: Flags, index: int) -> float | None:
    from sklearn.metrics import roc_auc_score  # slow to import, and only public rows need it

    truth = scored.labels[members] == index
    if truth.all() or not truth.any():
        return None
    return float(roc_auc_score(truth, scored.chances[members, index], sample_weight=scored.weights[members]))

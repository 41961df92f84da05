"""The sweep's settings, its runs, and their results as tables."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial

import pandas as pd

from ...data import InvalidValueError, Schema, Value
from ...models.registry import MODELS, SLOW_MODELS
from ...models.training import method_of
from ...privacy.gaussian import GaussianBudget
from ..held_out import Split
from ..runner import IN_PROCESS, Runner
from .rules import agreement
from .subgroups import subgroups
from .trial import OURS, Bench, Run, Trial

EPSILONS = (0.1, 1.0, 2.0, 4.0, 8.0)
SWEPT_MODELS = tuple(model for model in MODELS if model not in SLOW_MODELS)
MOST_REPEATS, MOST_PEOPLE, MOST_EPSILONS = 10_000, 1000, 50
# Coverage by an interval of no width, and distance from the noise-free release, mean nothing with no noise.
NOISE_MEASURES = ["chance_coverage", "threshold_coverage", "top_reason_matches"]


@dataclass(frozen=True, kw_only=True)
class Sweep:
    models: Sequence[str] = SWEPT_MODELS
    epsilons: Sequence[float] = EPSILONS
    delta: float = 1e-5
    repeats: int = 50
    people: int = 20  # how many test people each release explains
    group_by: Sequence[str] = ()  # the features that define subgroups; none means all
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.models or set(self.models) - set(MODELS):
            raise InvalidValueError(f"Choose models from {', '.join(MODELS)}, not {list(self.models)}.")
        if not 1 <= len(self.epsilons) <= MOST_EPSILONS:
            raise InvalidValueError(f"Give 1 to {MOST_EPSILONS} epsilons, not {len(self.epsilons)}.")
        for epsilon in self.epsilons:
            GaussianBudget.calibrated(epsilon=epsilon, delta=self.delta)  # refuses what is out of bounds
            if math.isinf(epsilon):
                raise InvalidValueError("Give finite epsilons. The run with no noise is always included.")
        if not 1 <= self.repeats <= MOST_REPEATS:
            raise InvalidValueError(f"Repeats must be 1 to {MOST_REPEATS:,}, not {self.repeats}.")
        if not 1 <= self.people <= MOST_PEOPLE:
            raise InvalidValueError(f"People must be 1 to {MOST_PEOPLE:,}, not {self.people}.")


@dataclass(frozen=True, eq=False)
class Results:
    """Every table has an infinite epsilon for the same training with no noise."""

    sweep: Sweep
    bench: Bench
    runs: pd.DataFrame  # a row for each release and explainer
    classifiers: pd.DataFrame  # means for each model and epsilon
    explanations: pd.DataFrame  # the same for each explainer, with agreement between releases
    subgroups: pd.DataFrame


def run_sweep(
    rows: pd.DataFrame, schema: Schema, sweep: Sweep, *, public: bool, runner: Runner = IN_PROCESS
) -> Results:
    """Train `sweep.repeats` releases of each model at each epsilon. `public` declares that the rows are."""
    require_public(public)
    for model in sweep.models:
        method_of(model).require_libraries(model)
    split = Split.of(rows, schema, seed=sweep.seed)
    bench = Bench(
        split=split,
        groups=subgroups(split, sweep.group_by or schema.feature_names),
        people=_people(split, sweep.people),
        delta=sweep.delta,
        seed=sweep.seed,
    )
    models, epsilons = list(dict.fromkeys(sweep.models)), sorted(set(sweep.epsilons))
    references = runner.map(bench.answers, [Run(model, math.inf) for model in models], label="With no noise")
    runs = [
        Run(model, epsilon, repeat)
        for model in models
        for epsilon in (*epsilons, math.inf)
        for repeat in range(sweep.repeats if math.isfinite(epsilon) else 1)
    ]
    trial = partial(bench.trial, noise_free=dict(zip(models, references, strict=True)))
    return _tabulate(sweep, bench, runner.map(trial, runs, label="Releases"))


def require_public(public: bool) -> None:
    if not public:
        raise InvalidValueError(
            "A sweep trains hundreds of times on the same rows and charges no budget, so together its "
            "results protect nobody. If the table is public or made up, say so with --public."
        )


def _people(split: Split, count: int) -> list[dict[str, Value]]:
    """The first test people who have enough known values to be told a class."""
    features = split.test[list(split.schema.feature_names)]
    chosen = features[features.notna().sum(axis=1) >= split.schema.values_needed].head(count)
    if chosen.empty:
        raise InvalidValueError(
            f"No test row has the {split.schema.values_needed} values that an answer needs."
        )
    return [
        {str(name): value for name, value in row.items() if pd.notna(value)}
        for row in chosen.to_dict("records")
    ]


def _tabulate(sweep: Sweep, bench: Bench, trials: list[Trial]) -> Results:
    runs = pd.DataFrame(
        asdict(trial.run) | {"explainer": explainer} | trial.scores | measures
        for trial in trials
        for explainer, measures in trial.measures.items()
    )
    runs.loc[runs["epsilon"] == math.inf, NOISE_MEASURES] = math.nan
    cell, scores = ["model", "epsilon"], list(trials[0].scores)
    by_cell = runs[runs["explainer"] == OURS].groupby(cell, sort=False)
    classifiers = by_cell[scores].mean().assign(auc_sd=by_cell["auc"].std()).reset_index()
    explanations = runs.drop(columns=["repeat", *scores]).groupby([*cell, "explainer"], sort=False).mean()
    explanations = _agreements(trials).merge(explanations.reset_index())
    return Results(sweep, bench, runs, classifiers, explanations, _by_subgroup(bench, trials))


def _agreements(trials: list[Trial]) -> pd.DataFrame:
    cells: defaultdict[tuple[str, float], list[Trial]] = defaultdict(list)
    for trial in trials:
        cells[trial.run.model, trial.run.epsilon].append(trial)
    return pd.DataFrame(
        {
            "model": model,
            "epsilon": epsilon,
            "explainer": explainer,
            "stability": agreement([trial.leads[explainer] for trial in alike]),
            "stability_when_clear": agreement([trial.clear_leads for trial in alike if explainer == OURS]),
        }
        for (model, epsilon), alike in cells.items()
        for explainer in alike[0].leads
    )


def _by_subgroup(bench: Bench, trials: list[Trial]) -> pd.DataFrame:
    keys = ["model", "epsilon", "subgroup", "test_rows"]
    each = pd.DataFrame(
        [
            (trial.run.model, trial.run.epsilon, name, int(bench.groups[name].sum()), accuracy)
            for trial in trials
            for name, accuracy in trial.subgroup_accuracy.items()
        ],
        columns=[*keys, "accuracy"],
    )
    means = each.groupby(keys, sort=False).mean().reset_index()
    noise_free = means.groupby(["model", "subgroup"])["accuracy"].transform("last")
    return means.assign(lost_to_noise=noise_free - means["accuracy"])

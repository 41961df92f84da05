"""The findings of Senavirathne and Torra (2019) on the UCI tables, and what the model space costs."""

import resource
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pandas as pd

from foiltalk.data import Schema
from foiltalk.studies.integral.population import Population, split_population
from foiltalk.studies.integral.selection import Thresholds, select
from foiltalk.studies.integral.space import ModelSpace, build_space
from foiltalk.studies.integral.subsamples import unpack
from foiltalk.studies.integral.tree import Growth

from .figure import Figure, Reproduction, Setting, Skipped

IRIS_SUBSAMPLES = 150_000
OTHER_SUBSAMPLES = 15_000  # a tenth of the paper's, so a tenth of its 100 generators counts as frequent
OTHER_SPLITS = (1, 2, 3)
BARE_FIT_STRIDE = 10  # the bare fits are timed on every tenth subsample
BALANCE_ROWS_A_CLASS = 60  # the paper took 180 rows, about evenly from the classes
TEST_SHARES = {"iris": 0.306, "wine": 0.186, "glass": 0.232, "balance-scale": 0.212, "balloons": 0.0}


def run(setting: Setting) -> Iterator[Figure | Reproduction | Skipped]:
    for name in TEST_SHARES:
        path = setting.table(f"uci/{name}.csv")
        if path is None:
            yield Skipped(f"{name}: model space", f"needs uci/{name}.csv among the tables")
        elif name == "iris":
            # A process of its own, so that the memory is this study's alone.
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
                yield from pool.submit(iris_figures, path).result()
            yield from other_split_figures(path)
        elif name == "balloons":
            yield from balloons_figures(path)
        else:
            yield from other_figures(path)


def load_population(path: Path, seed: int = 0) -> Population:
    cells = pd.read_csv(path, header=None).rename(columns=str)
    outcome = cells.columns[0 if path.stem == "balance-scale" else -1]
    if path.stem == "glass":
        cells = cells.drop(columns="0")  # an id, in the order of the classes
    if path.stem == "balance-scale":
        cells = cells.sample(frac=1, random_state=0).groupby(outcome).head(BALANCE_ROWS_A_CLASS)
    cells = cells.drop_duplicates().astype({outcome: str})
    features = [
        {"name": name, "range": [column.min(), column.max()]}
        if pd.api.types.is_numeric_dtype(column)
        else {"name": name, "categories": sorted(set(column))}
        for name, column in cells.drop(columns=outcome).items()
    ]
    classes = [{"name": name, "values": [name]} for name in sorted(set(cells[outcome]))]
    schema = Schema.model_validate(
        {
            "dataset": path.stem,
            "budget": {"epsilon": 1, "delta": 0},
            "outcome": {"column": outcome, "classes": classes},
            "features": features,
        }
    )
    return split_population(cells, schema, test_share=TEST_SHARES[path.stem], seed=seed)


def iris_figures(path: Path) -> list[Figure | Reproduction]:
    population = load_population(path)
    started = time.process_time()
    space = build_space(population, subsample_count=IRIS_SUBSAMPLES)
    selection = select(space, Thresholds())
    seconds = time.process_time() - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )
    frequent, infrequent = space.frequent, space.infrequent
    nodes, rare_nodes = frequent["nodes"].mean(), infrequent["nodes"].mean()
    return [
        *curve_figures("iris", space),
        Reproduction(Figure("iris: trees with 100 or more generators", len(frequent), at_least=1)),
        Reproduction(
            Figure(
                "iris: their held-out accuracy (paper: about 0.9)", frequent["held_out_accuracy"].mean(), 0.85
            )
        ),
        Reproduction(Figure("iris: their nodes (paper: 5.1)", nodes, at_least=4.6, at_most=5.6)),
        Reproduction(
            Figure(
                "iris: nodes of trees with one generator (paper: 6.0)", rare_nodes, at_least=5.5, at_most=6.6
            )
        ),
        Figure("iris: trees that Algorithm 1 keeps", len(selection.candidates)),
        Figure("iris: CPU seconds for 150,000 subsamples", seconds),
        Figure("iris: time against the bare tree fits", seconds / bare_fit_seconds(space), at_most=1.3),
        Figure("iris: peak memory, MB", megabytes, at_most=1000),
    ]


def other_split_figures(path: Path) -> Iterator[Figure | Reproduction]:
    """Tree sizes turn on which few borderline flowers are held out, and the paper does not say."""
    for seed in OTHER_SPLITS:
        space = build_space(load_population(path, seed), subsample_count=OTHER_SUBSAMPLES)
        nodes = space.models.query("generators >= 10")["nodes"].mean()
        yield Figure(f"iris, split {seed}: nodes, 10 or more generators", nodes)
        yield Reproduction(
            Figure(f"iris, split {seed}: nodes, one generator", space.infrequent["nodes"].mean(), nodes)
        )


def bare_fit_seconds(space: ModelSpace) -> float:
    rows, classifier = space.population.training, Growth().classifier()
    subsamples = unpack(space.subsamples[::BARE_FIT_STRIDE], space.row_count)
    started = time.process_time()
    for members in subsamples:
        classifier.fit(rows.values[members], rows.labels[members])
    return (time.process_time() - started) * len(space.subsamples) / len(subsamples)


def balloons_figures(path: Path) -> Iterator[Figure | Reproduction]:
    space = build_space(load_population(path), subsample_count=2**16)
    yield Figure("balloons: subsets", len(space.subsamples), at_least=65_535, at_most=65_535)
    yield Figure("balloons: different trees", len(space.trees))
    yield Reproduction(
        Figure("balloons: generators of the most frequent tree", space.models["generators"].max(), 100)
    )
    yield Figure("balloons: generators of the rarest tree", space.models["generators"].min())


def other_figures(path: Path) -> Iterator[Figure | Reproduction]:
    space = build_space(load_population(path), subsample_count=OTHER_SUBSAMPLES)
    recurrent = space.models[space.models["generators"] >= 10]
    yield from curve_figures(path.stem, space)
    yield Figure(
        f"{path.stem}: held-out accuracy, 10 or more generators", recurrent["held_out_accuracy"].mean()
    )
    yield Figure(f"{path.stem}: nodes, 10 or more generators", recurrent["nodes"].mean())
    yield Figure(f"{path.stem}: nodes, one generator", space.infrequent["nodes"].mean())


def curve_figures(name: str, space: ModelSpace) -> Iterator[Figure | Reproduction]:
    generators = space.models["generators"]
    yield Figure(f"{name}: different trees", len(generators))
    yield Reproduction(
        Figure(
            f"{name}: generators, most frequent tree over median", generators.max() / generators.median(), 10
        )
    )

"""The model space: every distinct tree, with the subsamples that generate it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..runner import IN_PROCESS, Runner
from .population import Population, Rows
from .subsamples import Packed, draw_subsamples, unpack
from .tree import Growth, Tree, accuracies, grow_trees, node_count

TREES_A_PIECE = 500  # about half a second: long enough to hide the cost of sending it to a worker
FREQUENT = 100  # the paper's fewest generators for a frequent model
DEFAULT_GROWTH = Growth()


@dataclass(frozen=True)
class ModelSpace:
    """Models are numbered from 0, the most frequent first. A tree with no split is not a model."""

    population: Population
    subsamples: Packed
    trees: list[Tree]
    generator_indices: list[list[int]]
    models: pd.DataFrame  # a row for each tree: generators, nodes, accuracy, held_out_accuracy, mean_rows
    benchmark: Tree  # grown on all training rows

    @property
    def row_count(self) -> int:
        return len(self.population.training.labels)

    @property
    def is_complete(self) -> bool:
        return bool(len(self.subsamples) == 2**self.row_count - 1)

    @property
    def frequent(self) -> pd.DataFrame:
        return self.models[self.models["generators"] >= FREQUENT]

    @property
    def infrequent(self) -> pd.DataFrame:
        return self.models[self.models["generators"] == 1]

    def generators(self, model: int) -> NDArray[np.bool_]:
        """A row for each generator of the model, a column for each training row."""
        return unpack(self.subsamples[self.generator_indices[model]], self.row_count)


def build_space(
    population: Population,
    *,
    subsample_count: int,
    growth: Growth = DEFAULT_GROWTH,
    seed: int = 0,
    runner: Runner = IN_PROCESS,
) -> ModelSpace:
    training = population.training
    subsamples = draw_subsamples(len(training.labels), subsample_count, seed=seed)
    pieces = np.split(subsamples, range(TREES_A_PIECE, len(subsamples), TREES_A_PIECE))
    grown = runner.stream(partial(_grow_piece, training, growth), pieces, label="Growing trees")
    generators: dict[Tree, list[int]] = defaultdict(list)
    for index, tree in enumerate(chain.from_iterable(grown)):
        if not isinstance(tree, int):
            generators[tree].append(index)
    trees = sorted(generators, key=lambda tree: -len(generators[tree]))
    indices = [generators[tree] for tree in trees]
    sizes = np.bitwise_count(subsamples).sum(axis=1).tolist()
    models = pd.DataFrame(
        {
            "generators": [len(found) for found in indices],
            "nodes": [node_count(tree) for tree in trees],
            "accuracy": accuracies(trees, training),
            "held_out_accuracy": accuracies(trees, population.held_out),
            "mean_rows": [sum(sizes[index] for index in found) / len(found) for found in indices],
        }
    )
    [benchmark] = grow_trees(training, [np.ones(len(training.labels), dtype=bool)], growth)
    return ModelSpace(population, subsamples, trees, indices, models, benchmark)


def _grow_piece(rows: Rows, growth: Growth, subsamples: Packed) -> list[Tree]:
    return grow_trees(rows, unpack(subsamples, len(rows.labels)), growth)

"""Decision trees as plain tuples, so that two trees are the same model exactly when they are equal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import sklearn
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeClassifier

from ...data import InvalidValueError
from .population import Rows

# A class, or (column, threshold, the tree for values up to the threshold, the tree for the rest).
Tree: TypeAlias = "int | tuple[int, float, Tree, Tree]"

# scikit-learn halves 32-bit numbers, so one threshold comes out in several ways past its sixth digit.
THRESHOLD_DIGITS = 6
MAX_DEPTH = 30  # as in R's rpart, which the paper used


@dataclass(frozen=True, kw_only=True)
class Growth:
    """How a tree is grown. Unpruned trees, the paper's other case, have `pruning=0`."""

    min_split: int = 5
    min_leaf: int = 2
    pruning: float = 0.01

    def __post_init__(self) -> None:
        if self.min_split < 2 or self.min_leaf < 1 or not 0 <= self.pruning <= 1:
            raise InvalidValueError(
                "The smallest split must be at least 2, the smallest leaf at least 1, and pruning 0 to 1."
            )

    def classifier(self) -> DecisionTreeClassifier:
        return DecisionTreeClassifier(
            min_samples_split=self.min_split,
            min_samples_leaf=self.min_leaf,
            ccp_alpha=self.pruning,
            max_depth=MAX_DEPTH,
            random_state=0,
        )


def grow_trees(rows: Rows, subsamples: Iterable[NDArray[np.bool_]], growth: Growth) -> list[Tree]:
    """One tree for each subsample. Ties between splits always fall the same way, or no tree would recur."""
    values = rows.values.astype(np.float32)
    magnitudes = np.floor(np.log10(np.abs(rows.values).max(axis=0).clip(min=1e-30)))
    decimals = (THRESHOLD_DIGITS - 1 - magnitudes).astype(int).tolist()
    tie_breaker = np.random.RandomState()  # reseeding one is ten times cheaper than making one for each fit
    classifier = growth.classifier().set_params(random_state=tie_breaker)
    trees = []
    with sklearn.config_context(skip_parameter_validation=True):
        for members in subsamples:
            tie_breaker.seed(0)
            classifier.fit(values[members], rows.labels[members], check_input=False)
            trees.append(_as_tuples(classifier, decimals, pruned=growth.pruning > 0))
    return trees


def _as_tuples(classifier: Any, decimals: list[int], *, pruned: bool) -> Tree:
    """scikit-learn prunes by impurity, and so keeps splits that put no more rows right. rpart drops them."""
    fitted = classifier.tree_
    lower, upper = fitted.children_left.tolist(), fitted.children_right.tolist()
    columns, thresholds = fitted.feature.tolist(), fitted.threshold.tolist()
    shares = fitted.value[:, 0]
    classes: list[int] = classifier.classes_[shares.argmax(axis=1)].tolist()
    right_as_leaf: list[int] = np.rint(shares.max(axis=1) * fitted.n_node_samples).astype(int).tolist()

    def subtree(node: int) -> tuple[Tree, int]:
        if lower[node] >= 0:
            (below, right_below), (above, right_above) = subtree(lower[node]), subtree(upper[node])
            if not pruned or right_below + right_above > right_as_leaf[node]:
                threshold = round(thresholds[node], decimals[columns[node]])
                return (columns[node], threshold, below, above), right_below + right_above
        return classes[node], right_as_leaf[node]

    return subtree(0)[0]


def node_count(tree: Tree) -> int:
    return 1 if isinstance(tree, int) else 1 + node_count(tree[2]) + node_count(tree[3])


def accuracies(trees: Iterable[Tree], rows: Rows) -> list[float]:
    """Each tree's share of right answers; NaN with no rows. Sets of rows are integers, for speed."""
    row_count = len(rows.labels)
    everyone = as_bits(np.ones(row_count, dtype=bool))
    of_class = {int(label): as_bits(rows.labels == label) for label in np.unique(rows.labels)}
    up_to: dict[tuple[int, float], int] = {}

    def right_answers(tree: Tree, reaching: int) -> int:
        if isinstance(tree, int):
            return (reaching & of_class.get(tree, 0)).bit_count()
        column, threshold, lower, upper = tree
        if (column, threshold) not in up_to:
            up_to[column, threshold] = as_bits(rows.values[:, column] <= threshold)
        below = up_to[column, threshold]
        return right_answers(lower, reaching & below) + right_answers(upper, reaching & ~below)

    return [right_answers(tree, everyone) / row_count if row_count else np.nan for tree in trees]


def as_bits(members: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(members).tobytes())

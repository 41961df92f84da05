"""The Foil Tree: a shallow tree that tells the foil from the rest, on a fixed neighbourhood of the person."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import sklearn
from scipy.special import ndtr
from sklearn.tree import DecisionTreeRegressor

from ..models.quadrature import normal_points
from ..models.stored import Flags, Floats
from .case import Case, Goal
from .results import TreeNode

POINTS = 512
SPREAD = 1.5  # in encoded units: wide enough to meet the boundary from most places in the ranges
OWN_CATEGORY = 0.5  # the share of points that are sure to keep a category as the person has it
DEPTH = 3
SMALLEST_LEAF = 10
LEAF = -1  # scikit-learn's mark for no child


def neighbourhood(case: Case, free: Flags, draws: Floats | None = None) -> Floats:
    """Points around the person that differ in the free features only, from standard normal `draws`."""
    encoding = case.encoding
    draws = normal_points(POINTS, len(free)) if draws is None else draws
    centre = np.clip(case.position, encoding.low, encoding.high)
    points = centre + draws * (SPREAD * encoding.unit)
    points[:, encoding.is_whole] = points[:, encoding.is_whole].round()
    if (kinds := encoding.is_categorical).any():
        luck = (ndtr(draws[:, kinds]) - OWN_CATEGORY) / (1 - OWN_CATEGORY)
        points[:, kinds] = np.where(luck < 0, centre[kinds], np.floor(luck * (encoding.high[kinds] + 1)))
    return np.where(free, np.minimum(np.maximum(points, encoding.low), encoding.high), case.position)


@dataclass(frozen=True)
class Branch:
    """A step toward a leaf: whether `feature > threshold`, or is the category `level`, is `outcome`."""

    feature: int
    level: int | None
    threshold: float
    outcome: bool

    def taken_by(self, position: Floats) -> bool:
        value = position[self.feature]
        return bool(value > self.threshold if self.level is None else value == self.level) == self.outcome


class Tree:
    def __init__(
        self,
        case: Case,
        goal: Goal,
        free: Flags,
        points: Floats,
        *,
        depth: int | None = DEPTH,
        smallest_leaf: int = SMALLEST_LEAF,
    ) -> None:
        self.case, self.points = case, points
        self.leads = case.lead_at(points, goal)[0]
        self.is_foil: Flags = self.leads > 0
        # A number is one input, and a category is a yes or no for each of its levels.
        self._inputs: list[tuple[int, int | None]] = [
            (index, level)
            for index, feature in enumerate(case.schema.features)
            if free[index]
            for level in (range(len(feature.categories)) if feature.categories else [None])
        ]
        self._features = np.array([index for index, _ in self._inputs])
        self._levels = np.array([np.nan if level is None else level for _, level in self._inputs])
        foils = int(self.is_foil.sum())
        balance = np.where(self.is_foil, len(points) - foils, foils).clip(min=1).astype(np.float64)
        # On 0 and 1, squared error splits as the Gini index does, without a classifier's slow checks.
        learner = DecisionTreeRegressor(max_depth=depth, min_samples_leaf=smallest_leaf, random_state=0)
        with sklearn.config_context(skip_parameter_validation=True, assume_finite=True):
            learner.fit(self._table(points), self.is_foil.astype(np.float64), balance, check_input=False)
        self._nodes = learner.tree_
        self._says_foil: Flags = self._nodes.value[:, 0, 0] > 0.5

    def foil_leaves(self) -> Iterator[tuple[int, tuple[Branch, ...]]]:
        """Each foil leaf, with the branches on the way to it."""
        lefts, rights = self._nodes.children_left, self._nodes.children_right
        pending: list[tuple[int, tuple[Branch, ...]]] = [(0, ())]
        while pending:
            node, branches = pending.pop()
            if lefts[node] != LEAF:
                pending.append((rights[node], (*branches, self._branch(node, True))))
                pending.append((lefts[node], (*branches, self._branch(node, False))))
            elif self._says_foil[node]:
                yield int(node), branches

    def says_foil(self, positions: Floats) -> Flags:
        return self._says_foil[self._nodes.apply(self._table(positions))]

    def feature_importance(self) -> dict[str, float]:
        gains = np.bincount(
            self._features, self._nodes.compute_feature_importances(), len(self.case.position)
        )
        return {
            name: gain
            for name, gain in zip(self.case.schema.feature_names, gains.tolist(), strict=True)
            if gain > 0
        }

    def as_data(self, example: Floats | None) -> TreeNode:
        """The tree, with the person's leaf marked and the foil leaf that fits `example` best."""
        own_leaf = self._nodes.apply(self._table(self.case.position[None]))[0]
        reaches = self._nodes.decision_path(self._table(self.points)).toarray().astype(bool)
        failures = {
            leaf: (
                sum(not branch.taken_by(example) for branch in branches),
                -reaches[self.is_foil, leaf].sum(),
            )
            for leaf, branches in self.foil_leaves()
            if example is not None and leaf != own_leaf
        }
        chosen = min(failures, key=failures.__getitem__, default=None)

        def describe(node: int) -> TreeNode:
            count, foil_share = int(reaches[:, node].sum()), float(self.is_foil[reaches[:, node]].mean())
            left, right = self._nodes.children_left[node], self._nodes.children_right[node]
            if left == LEAF:
                if node == own_leaf:
                    return TreeNode(count, foil_share, "fact")
                return TreeNode(
                    count, foil_share, "foil" if self._says_foil[node] else "other", bool(node == chosen)
                )
            branch = self._branch(node, True)
            feature = self.case.schema.features[branch.feature]
            others = tuple(
                name for level, name in enumerate(feature.categories or ()) if level != branch.level
            )
            threshold = others or (int(np.floor(branch.threshold)) if feature.integer else branch.threshold)
            return TreeNode(
                count, foil_share, "split", False, feature.name, threshold, describe(left), describe(right)
            )

        return describe(0)

    def _branch(self, node: int, outcome: bool) -> Branch:
        index, level = self._inputs[self._nodes.feature[node]]
        encoding = self.case.encoding
        threshold = self._nodes.threshold[node] * encoding.unit[index] + encoding.low[index]
        return Branch(index, level, float(threshold), outcome)

    def _table(self, positions: Floats) -> "np.typing.NDArray[np.float32]":
        """Numbers go in encoded units, since the tree works in single precision."""
        encoding, columns = self.case.encoding, positions[:, self._features]
        scaled = (columns - encoding.low[self._features]) / encoding.unit[self._features]
        return np.where(np.isnan(self._levels), scaled, columns == self._levels).astype(np.float32)

"""The Foil Tree: a shallow tree that tells the foil from the rest, on a fixed neighbourhood of the person."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from ..models.quadrature import normal_points
from ..models.stored import Flags, Floats
from .case import Case, Goal
from .results import TreeNode
from .splits import EDGE, Node, grow, impurity, leans_to_foil

POINTS = 512
SPREAD = 1.5  # in encoded units: wide enough to meet the boundary from most places in the ranges
OWN_CATEGORY = 0.5  # the share of points that are sure to keep a category as the person has it


def neighbourhood(case: Case, free: Flags, draws: Floats | None = None) -> Floats:
    """Points around the person that differ in the free features only, from standard normal `draws`."""
    encoding = case.encoding
    draws = normal_points(POINTS, len(free)) if draws is None else draws
    centre = case.clipped
    points: Floats = centre + draws * (SPREAD * encoding.unit)
    points[:, encoding.is_whole] = points[:, encoding.is_whole].round()
    if (kinds := encoding.is_categorical).any():
        luck = (ndtr(draws[:, kinds]) - OWN_CATEGORY) / (1 - OWN_CATEGORY)
        points[:, kinds] = np.where(luck < 0, centre[kinds], np.floor(luck * (encoding.high[kinds] + 1)))
    np.minimum(np.maximum(points, encoding.low, out=points), encoding.high, out=points)
    points[:, ~free] = case.position[~free]
    return points


@dataclass(frozen=True)
class Branch:
    """A step toward a leaf: whether `feature > threshold`, or is the category `level`, is `outcome`."""

    feature: int
    level: int | None
    threshold: float
    outcome: bool

    def taken_by(self, positions: Floats) -> Flags:
        values = positions.T[self.feature]
        holds = values > self.threshold if self.level is None else values == self.level
        taken: Flags = holds if self.outcome else ~holds
        return taken


Way = tuple[Branch, ...]


class Tree:
    def __init__(
        self,
        case: Case,
        goal: Goal,
        free: Flags,
        points: Floats,
        learner: Callable[[Floats, Flags], Node] = grow,
    ) -> None:
        self.case, self.points = case, points
        self.leads = case.lead_at(points, goal)[0]
        # A number is one input, and a category is a yes or no for each of its levels.
        self._inputs: list[tuple[int, int | None]] = [
            (index, level)
            for index, feature in enumerate(case.schema.features)
            if free[index]
            for level in (range(len(feature.categories)) if feature.categories else [None])
        ]
        self.root = learner(self._table(points), self.leads > 0)
        self._leaves = list(self._leaves_under(self.root, ()))

    def foil_leaves(self) -> list[tuple[Node, Way]]:
        return [(leaf, way) for leaf, way in self._leaves if leans_to_foil(leaf, self.root)]

    def says_foil(self, positions: Floats) -> Flags:
        verdicts = np.zeros(len(positions), dtype=bool)
        for _, way in self.foil_leaves():
            verdicts |= np.logical_and.reduce([branch.taken_by(positions) for branch in way])
        return verdicts

    def feature_importance(self) -> dict[str, float]:
        """Each feature's share of the fall in the class-balanced Gini index."""

        def mixing(node: Node) -> float:
            return float(impurity(node.others * self.root.foils, node.foils * self.root.others))

        gains: defaultdict[str, float] = defaultdict(float)
        nodes = [self.root]
        for node in nodes:
            if node.children:
                feature = self.case.schema.features[self._inputs[node.input][0]]
                gains[feature.name] += mixing(node) - sum(map(mixing, node.children))
                nodes += node.children
        whole = sum(gains.values())
        return {name: gain / whole for name, gain in gains.items() if gain > 0}

    def as_data(self, example: Floats | None) -> TreeNode:
        """The tree, with the person's leaf marked and the foil leaf that fits `example` best."""
        own = next(leaf for leaf, way in self._leaves if not branches_missed(way, self.case.position))
        misfits = {
            leaf: (len(branches_missed(way, example)), -leaf.foils)
            for leaf, way in self.foil_leaves()
            if example is not None and leaf is not own
        }
        chosen = min(misfits, key=misfits.__getitem__, default=None)

        def describe(node: Node) -> TreeNode:
            count = node.others + node.foils
            if node is own:
                return TreeNode(count, node.foils / count, "fact")
            if not node.children:
                is_foil = leans_to_foil(node, self.root)
                return TreeNode(count, node.foils / count, "foil" if is_foil else "other", node is chosen)
            branch = self._branch(node, True)
            feature = self.case.schema.features[branch.feature]
            others = tuple(
                name for level, name in enumerate(feature.categories or ()) if level != branch.level
            )
            decimals = feature.shown_decimals + 2
            edge = math.floor(branch.threshold) if feature.integer else round(branch.threshold, decimals)
            threshold = others or edge
            left, right = map(describe, node.children)
            return TreeNode(count, node.foils / count, "split", False, feature.name, threshold, left, right)

        return describe(self.root)

    def _leaves_under(self, node: Node, way: Way) -> Iterator[tuple[Node, Way]]:
        if not node.children:
            yield node, way
        for side, child in enumerate(node.children):
            yield from self._leaves_under(child, (*way, self._branch(node, bool(side))))

    def _branch(self, node: Node, outcome: bool) -> Branch:
        index, level = self._inputs[node.input]
        low, high = self.case.schema.features[index].bounds
        return Branch(index, level, low + (node.threshold + EDGE) * (high - low), outcome)

    def _table(self, positions: Floats) -> Floats:
        """The inputs, each from 0 to 1."""
        encoding, features = self.case.encoding, [index for index, _ in self._inputs]
        table: Floats = ((positions - encoding.low) / (encoding.high - encoding.low))[:, features]
        for column, (index, level) in enumerate(self._inputs):
            if level is not None:
                table[:, column] = positions[:, index] == level
        return table


def branches_missed(way: Way, position: Floats) -> list[Branch]:
    """Where one person turns off the way to a leaf."""
    return [branch for branch in way if not branch.taken_by(position)]

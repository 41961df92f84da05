"""The Foil Tree: a shallow tree that tells the foil from the rest, on a fixed neighbourhood of the person."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr

from ..models.encoding import Encoding
from ..models.quadrature import normal_points
from ..models.stored import Flags, Floats
from .case import Contest, Goal, clipped
from .moves import Leeway
from .splits import EDGE, Node, grow, impurity, leans_to_foil

POINTS = 512
SPREAD = 1.5  # in encoded units: wide enough to meet the boundary from most places in the ranges
OWN_CATEGORY = 0.5  # the share of points that are sure to keep a category as the person has it


def neighbourhoods(encoding: Encoding, leeway: Leeway, draws: Floats) -> Floats:
    """(people, points, features) that differ from each person in the free features, from normal `draws`."""
    free = leeway.free
    centres = np.where(free, clipped(leeway.people, encoding), leeway.people).T[..., None]
    low, high = np.where(free, [encoding.low, encoding.high], [[-np.inf], [np.inf]])[..., None, None]
    columns = np.empty((len(free), len(leeway.people), len(draws)))
    np.add(centres, (draws * (SPREAD * encoding.unit * free)).T[:, None], out=columns)
    for index in (free & encoding.is_whole).nonzero()[0].tolist():
        np.rint(columns[index], out=columns[index])
    if len(kinds := (free & encoding.is_categorical).nonzero()[0]):
        luck = (ndtr(draws.T[kinds]) - OWN_CATEGORY) / (1 - OWN_CATEGORY)
        levels = (luck.clip(0, 1 - 1e-9) * (encoding.high[kinds, None] + 1)).astype(np.intp)
        fits = leeway.categories[:, leeway.plausibility.first_level[kinds, None] + levels].transpose(1, 0, 2)
        columns[kinds] = np.where(fits & (luck >= 0)[:, None], levels[:, None], centres[kinds])
    np.minimum(np.maximum(columns, low, out=columns), high, out=columns)
    return columns.transpose(1, 2, 0)


class Branch(NamedTuple):
    """A step toward a leaf: whether `feature > threshold`, or is the category `level`, is `outcome`."""

    feature: int
    level: int | None
    threshold: float
    outcome: bool

    def admits(self, position: float | Floats) -> Any:
        """For one position of the feature, or for many."""
        if self.level is None:
            return position > self.threshold if self.outcome else position <= self.threshold
        return position == self.level if self.outcome else position != self.level


Way = tuple[Branch, ...]


class Input(NamedTuple):
    """A number is one input of a tree, and a category is a yes or no for each of its levels."""

    feature: int
    level: int | None
    low: float
    span: float


class Neighbours(NamedTuple):
    points: Floats
    leads: Floats  # the foil's, at each point


class Tree:
    def __init__(self, root: Node, inputs: Sequence[Input], person: list[float], unseen: Neighbours) -> None:
        """`unseen` are neighbours that the tree was not fitted to."""
        self.root, self.person, self.unseen, self._inputs = root, person, unseen, inputs
        is_all_foil = not root.children and leans_to_foil(root, root)
        self.foil_leaves: list[tuple[Node, Way]] = [(root, ())] if is_all_foil else []
        self._gather(root, ())

    def branch(self, node: Node, outcome: bool) -> Branch:
        feature, level, low, span = self._inputs[node.input]
        return Branch(feature, level, low + (node.threshold + EDGE) * span, outcome)

    def says_foil(self, positions: Floats) -> Flags:
        verdicts, columns = np.zeros(len(positions), dtype=bool), positions.T
        for _, way in self.foil_leaves:
            reached = True
            for branch in way:
                reached &= branch.admits(columns[branch.feature])
            verdicts |= reached
        return verdicts

    def feature_importance(self) -> dict[int, float]:
        """Each feature's share of the fall in the class-balanced Gini index."""

        def mixing(node: Node) -> float:
            return impurity(node.others * self.root.foils, node.foils * self.root.others)

        gains: defaultdict[int, float] = defaultdict(float)
        nodes = [self.root]
        for node in nodes:
            if node.children:
                gains[self._inputs[node.input].feature] += mixing(node) - sum(map(mixing, node.children))
                nodes += node.children
        whole = sum(gains.values())
        return {index: gain / whole for index, gain in gains.items() if gain > 0}

    def _gather(self, node: Node, way: Way) -> None:
        for outcome, child in zip((False, True), node.children, strict=False):
            if child.children:
                self._gather(child, (*way, self.branch(node, outcome)))
            elif leans_to_foil(child, self.root):
                self.foil_leaves.append((child, (*way, self.branch(node, outcome))))


def trees_for(
    contest: Contest,
    goal: Goal,
    leeway: Leeway,
    draws: Floats,
    learner: Callable[[Floats, Flags], list[Node]] = grow,
) -> list[Tree]:
    """One for each person."""
    encoding = contest.encoding
    fitted = len(draws)
    points = neighbourhoods(encoding, leeway, np.concatenate([draws.T, unseen_draws(encoding).T], axis=1).T)
    leads = contest.aim(goal)(points)
    lows, spans = encoding.low.tolist(), (encoding.high - encoding.low).tolist()
    inputs = [
        Input(index, level, lows[index], spans[index])
        for index in leeway.free.nonzero()[0].tolist()
        for level in range(len(encoding.contrasts.get(index, ()))) or [None]
    ]
    # The inputs, each from 0 to 1.
    features = np.array([each.feature for each in inputs])
    tables = points.transpose(0, 2, 1)[:, features, :fitted]
    levels = np.array([np.nan if each.level is None else each.level for each in inputs])[:, None]
    scaled = (tables - encoding.low[features, None]) / (encoding.high - encoding.low)[features, None]
    tables = np.where(np.isnan(levels), scaled, tables == levels) if encoding.contrasts else scaled
    roots = learner(tables, leads[:, :fitted] > 0)
    return [
        Tree(root, inputs, person, Neighbours(points[row, fitted:], leads[row, fitted:]))
        for row, (root, person) in enumerate(zip(roots, leeway.people.tolist(), strict=True))
    ]


def unseen_draws(encoding: Encoding) -> Floats:
    return normal_points(POINTS, len(encoding.low), seed=1)


def branches_missed(way: Way, position: Sequence[float]) -> list[Branch]:
    """Where one person turns off the way to a leaf."""
    return [branch for branch in way if not branch.admits(position[branch.feature])]

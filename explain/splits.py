"""Growing a shallow, class-balanced tree by the Gini index, on binned inputs.

scikit-learn grows the same tree, but its fixed cost would be a quarter of a whole explanation's.
"""

from typing import NamedTuple, TypeVar

import numpy as np

from ..models.stored import Flags, Floats

DEPTH = 3
SMALLEST_LEAF = 10
# Inputs run from 0 to 1, and thresholds are multiples of one over this. The model sharpens them later.
BINS = 20
EDGE = 1e-12  # keeps a value that is on a threshold to its left, whatever the rounding

_ON_EACH_SIDE = np.array([np.tri(BINS + 1).T, np.tri(BINS + 1, k=-1)])

Weight = TypeVar("Weight", Floats, float)


class Node(NamedTuple):
    """A leaf, or a split that sends `input <= threshold` to the first of its children."""

    others: int
    foils: int
    input: int = 0
    threshold: float = 0.0
    children: tuple["Node", ...] = ()

    @property
    def foil_share(self) -> float:
        return self.foils / (self.others + self.foils)


def leans_to_foil(node: Node, root: Node) -> bool:
    """With the classes balanced: the node has a larger share of all the foils than of all the others."""
    return node.foils * max(root.others, 1) > node.others * root.foils


def impurity(others: Weight, foils: Weight) -> Weight:
    """The Gini index times the weight, from the weight of each class."""
    return others * foils / (others + foils + 1e-300)


def grow(tables: Floats, is_foil: Flags) -> list[Node]:
    """A tree for each of `tables` (trees, inputs, points). All the nodes of a level are split together."""
    trees, inputs, points = tables.shape
    foils = is_foil.sum(axis=1)
    bins = np.ceil((tables - EDGE) * BINS).astype(np.intp)
    size, each = inputs * (BINS + 1), np.arange(trees)[:, None]
    cells = bins + np.arange(0, size, BINS + 1)[:, None]
    everybody, places = np.arange(points) + each * (inputs * points), each.repeat(points, axis=1)
    weights = np.array([foils, points - foils], dtype=np.float64)[..., None, None]
    labelled, levels = size * is_foil, []
    for depth in range(DEPTH):
        nodes = trees * 2**depth
        counts = np.bincount(
            (cells + (size * places + nodes * labelled)[:, None]).ravel(), None, 2 * nodes * size
        )
        # (class, side, node, threshold). Triangles of ones sum short rows faster than `cumsum`.
        sides = (counts.astype(np.float64).reshape(2, 1, -1, BINS + 1) @ _ON_EACH_SIDE).reshape(
            2, 2, nodes, size
        )
        weighted = sides.reshape(2, 2, trees, -1).transpose(0, 2, 1, 3) * weights
        mixing = impurity(weighted[0], weighted[1])
        remaining, people = (mixing[:, 0] + mixing[:, 1]).reshape(nodes, size), sides[0] + sides[1]
        remaining[np.minimum(people[0], people[1]) < SMALLEST_LEAF] = np.inf
        best, node = remaining.argmin(axis=1), np.arange(nodes)
        chosen, edges = np.divmod(best, BINS + 1)
        figures = (remaining[node, best] < np.inf, chosen, edges, sides[:, :, node, best].T.astype(np.intp))
        levels.append(list(zip(*(figure.tolist() for figure in figures), strict=True)))
        if depth < DEPTH - 1:
            places = 2 * places + (bins.take(everybody + points * chosen[places]) > edges[places])

    def build(depth: int, place: int, leaf: Node, root: Node) -> Node:
        if depth == DEPTH or not levels[depth][place][0]:
            return leaf
        _, column, edge, (to_left, to_right) = levels[depth][place]
        left = build(depth + 1, 2 * place, Node(*to_left), root)
        right = build(depth + 1, 2 * place + 1, Node(*to_right), root)
        # A split into two leaves that say the same is no use to a reader.
        if not (left.children or right.children) and leans_to_foil(left, root) == leans_to_foil(right, root):
            return leaf
        return Node(leaf.others, leaf.foils, column, edge / BINS, (left, right))

    roots = [Node(points - count, count) for count in foils.tolist()]
    return [build(0, place, root, root) for place, root in enumerate(roots)]

"""Growing a shallow, class-balanced tree by the Gini index, on binned inputs.

scikit-learn grows the same tree, but its fixed cost would be a quarter of a whole explanation's.
"""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from ..models.stored import Flags, Floats, Integers

DEPTH = 3
SMALLEST_LEAF = 10
# Inputs run from 0 to 1, and thresholds are multiples of one over this. The model sharpens them later.
BINS = 20
EDGE = 1e-12  # keeps a value that is on a threshold to its left, whatever the rounding

Weight = TypeVar("Weight", Floats, float)


@dataclass(frozen=True, eq=False)
class Node:
    """A leaf, or a split that sends `input <= threshold` to the first of its children."""

    others: int
    foils: int
    input: int = 0
    threshold: float = 0.0
    children: tuple["Node", ...] = ()


def leans_to_foil(node: Node, root: Node) -> bool:
    """With the classes balanced: the node has a larger share of all the foils than of all the others."""
    return node.foils * max(root.others, 1) > node.others * root.foils


def impurity(others: Weight, foils: Weight) -> Weight:
    """The Gini index times the weight, from the weight of each class."""
    return others * foils / (others + foils + 1e-300)


def grow(table: Floats, is_foil: Flags) -> Node:
    """All the nodes of a level are split together. Node n's children are 2n and 2n + 1."""
    points, inputs = table.shape
    root = Node(points - int(is_foil.sum()), int(is_foil.sum()))
    bins = np.ceil((table - EDGE) * BINS).astype(np.intp)
    size = inputs * (BINS + 1)
    cells = bins + np.arange(0, size, BINS + 1) + size * is_foil[:, None]
    weights = np.array([root.foils, root.others], dtype=np.float64)[:, None, None]
    splits: dict[int, tuple[int, float, Integers]] = {}
    everybody, places = np.arange(points), np.zeros(points, dtype=np.intp)
    for depth in range(DEPTH):
        nodes = 2**depth
        counts = np.bincount((cells + 2 * size * places[:, None]).ravel("K"), minlength=nodes * 2 * size)
        left = counts.reshape(nodes, 2, inputs, BINS + 1).cumsum(axis=-1)
        sides = np.array([left, left[..., -1:] - left])
        weighted = sides * weights
        remaining = np.add(*impurity(weighted[:, :, 0], weighted[:, :, 1]))
        remaining[(sides[:, :, 0] + sides[:, :, 1]).min(axis=0) < SMALLEST_LEAF] = np.inf
        chosen, edges = np.divmod(remaining.reshape(nodes, -1).argmin(axis=1), BINS + 1)
        for place, (column, edge) in enumerate(zip(chosen.tolist(), edges.tolist(), strict=True)):
            if remaining[place, column, edge] < np.inf:
                splits[nodes + place] = column, edge / BINS, sides[:, place, :, column, edge]
        places = 2 * places + (bins[everybody, chosen[places]] > edges[places])

    def build(number: int, others: int, foils: int) -> Node:
        leaf = Node(others, foils)
        if number not in splits:
            return leaf
        column, threshold, sizes = splits[number]
        children = tuple(build(2 * number + side, *pair) for side, pair in enumerate(sizes.tolist()))
        verdicts = {leans_to_foil(child, root) for child in children}
        # A split into two leaves that say the same is no use to a reader.
        idle = len(verdicts) == 1 and not any(child.children for child in children)
        return leaf if idle else Node(others, foils, column, threshold, children)

    return build(1, root.others, root.foils)

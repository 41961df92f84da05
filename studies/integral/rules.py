"""A tree in words: its outline, and for each leaf, why its class instead of each other."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .population import Column, Population
from .tree import Tree

ANY_VALUE = (-math.inf, math.inf)

Box = dict[int, tuple[float, float]]  # for each column: above the first number, up to the second


@dataclass(frozen=True)
class LeafContrast:
    when: str
    fact: str
    foil: str
    because: str
    foil_needs: str


def outline(tree: Tree, population: Population, indent: str = "") -> str:
    if isinstance(tree, int):
        return f"{indent}{population.class_names[tree]}\n"
    column, threshold, lower, upper = tree
    question = _condition(population.columns[column], -math.inf, threshold)
    below, above = (outline(branch, population, indent + "    ") for branch in (lower, upper))
    return f"{indent}if {question}:\n{below}{indent}else:\n{above}"


def leaf_contrasts(tree: Tree, population: Population) -> list[LeafContrast]:
    """Each leaf against the leaf of each other class that the fewest of its conditions rule out."""

    def in_words(box: Box) -> str:
        return " and ".join(_condition(population.columns[column], *box[column]) for column in box)

    leaves = list(_leaves(tree, {}))
    contrasts = []
    for fact, box in leaves:
        for foil in sorted({label for label, _ in leaves} - {fact}):
            foil_boxes = [other for label, other in leaves if label == foil]
            nearest = min(foil_boxes, key=lambda other: (len(_apart(box, other)), len(_unmet(box, other))))
            contrasts.append(
                LeafContrast(
                    when=in_words(box),
                    fact=population.class_names[fact],
                    foil=population.class_names[foil],
                    because=in_words(_apart(box, nearest)),
                    foil_needs=in_words(_unmet(box, nearest)),
                )
            )
    return contrasts


def _leaves(tree: Tree, box: Box) -> Iterator[tuple[int, Box]]:
    if isinstance(tree, int):
        yield tree, box
        return
    column, threshold, lower, upper = tree
    low, high = box.get(column, ANY_VALUE)
    yield from _leaves(lower, box | {column: (low, threshold)})
    yield from _leaves(upper, box | {column: (threshold, high)})


def _apart(box: Box, other: Box) -> Box:
    """The sides of `box` that keep everybody in it out of the other."""
    sides = {}
    for column, (low, high) in box.items():
        other_low, other_high = other.get(column, ANY_VALUE)
        if low >= other_high:
            sides[column] = (low, math.inf)
        elif high <= other_low:
            sides[column] = (-math.inf, high)
    return sides


def _unmet(box: Box, other: Box) -> Box:
    """The other's conditions that somebody in `box` may fail."""
    spans = {column: box.get(column, ANY_VALUE) for column in other}
    return {at: other[at] for at, (low, high) in spans.items() if low < other[at][0] or high > other[at][1]}


def _condition(column: Column, low: float, high: float) -> str:
    if column.category is not None:
        return f"{column.feature} is {'' if high == math.inf else 'not '}{column.category}"
    if low == -math.inf:
        return f"{column.feature} ≤ {high:g}"
    return f"{column.feature} > {low:g}" if high == math.inf else f"{low:g} < {column.feature} ≤ {high:g}"

"""A Foil Tree as it is shown: the person's leaf, the leaf most like the rule, and how the rule differs."""

import math
from collections.abc import Sequence

from ..data import Schema
from .results import Condition, Contrast, FoilTree, TreeNode
from .splits import Node
from .tree import Tree, Way, branches_missed


def shown_tree(tree: Tree, contrast: Contrast, schema: Schema) -> FoilTree:
    own = tree.root
    while own.children:
        branch = tree.branch(own, True)
        own = own.children[branch.admits(tree.person[branch.feature])]
    # With balanced classes, a leaf can lean to the foil and still be less foil than the person's own.
    leaves = [(leaf, way) for leaf, way in tree.foil_leaves if leaf.foil_share > own.foil_share]
    rule = tuple(condition.feature for condition in contrast.rule)
    chosen, added, dropped = min(
        ((leaf, *_differences(way, tree, contrast.rule, schema)) for leaf, way in leaves if rule),
        key=lambda each: (len(each[1]), len(each[2]), -each[0].foils),
        default=(None, rule, ()),
    )

    def describe(node: Node) -> TreeNode:
        count = node.others + node.foils
        if node is own:
            return TreeNode(count, node.foil_share, "fact")
        if not node.children:
            is_foil = any(node is leaf for leaf, _ in leaves)
            return TreeNode(count, node.foil_share, "foil" if is_foil else "other", node is chosen)
        branch = tree.branch(node, True)
        feature = schema.features[branch.feature]
        others = tuple(name for level, name in enumerate(feature.categories or ()) if level != branch.level)
        decimals = feature.shown_decimals + 2
        edge = math.floor(branch.threshold) if feature.integer else round(branch.threshold, decimals)
        left, right = map(describe, node.children)
        return TreeNode(count, node.foil_share, "split", False, feature.name, others or edge, left, right)

    return FoilTree(contrast.fact, contrast.foil, describe(tree.root), rule, added, dropped)


def _differences(
    way: Way, tree: Tree, rule: Sequence[Condition], schema: Schema
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The features that only the rule changes, and those that only the way does. Direction counts."""
    by_way = dict.fromkeys(
        (schema.features[step.feature].name, "in" if step.level is not None else "<" if step.outcome else ">")
        for step in branches_missed(way, tree.person)
    )
    by_rule = [(condition.feature, condition.op) for condition in rule]
    return (
        tuple(name for name, op in by_rule if (name, op) not in by_way),
        tuple(name for name, op in by_way if (name, op) not in by_rule),
    )

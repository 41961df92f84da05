import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from foiltalk.explain import Explainer, splits

PERSON = {"Load": 70, "Visits": 5, "Ward": "north", "Rest": 7.0}


def verdict(root, row):
    node = root
    while node.children:
        node = node.children[int(row[node.input] > node.threshold)]
    return splits.leans_to_foil(node, root)


@pytest.mark.parametrize("seed", range(5))
def test_the_tree_is_the_one_that_scikit_learn_grows(seed):
    random = np.random.default_rng(seed)
    table = random.integers(0, splits.BINS + 1, (512, 4)) / splits.BINS
    is_foil = table @ random.normal(size=4) + random.normal(0, 0.3, 512) > 0
    theirs = DecisionTreeClassifier(
        max_depth=splits.DEPTH, min_samples_leaf=splits.SMALLEST_LEAF, class_weight="balanced", random_state=0
    )
    [root] = splits.grow(table.T[None], is_foil[None])
    assert [verdict(root, row) for row in table] == theirs.fit(table, is_foil).predict(table).tolist()


@pytest.mark.parametrize("is_foil", [True, False])
def test_one_class_makes_one_leaf(is_foil):
    [root] = splits.grow(np.random.default_rng(0).random((1, 2, 100)), np.full((1, 100), is_foil))
    assert (root.children, splits.leans_to_foil(root, root)) == ((), is_foil)


def nodes_of(node):
    return [node, *(below for child in (node.left, node.right) if child for below in nodes_of(child))]


def leaf_of(node, values):
    while node.role == "split":
        value = values[node.feature]
        node = (
            node.left
            if (value in node.threshold if isinstance(value, str) else value <= node.threshold)
            else node.right
        )
    return node


def test_the_shown_tree_leads_the_person_to_the_fact_leaf(clinic, clinic_release):
    explainer = Explainer(clinic_release)
    for person in clinic.rows(25, seed=3).to_dict("records"):
        root = explainer.foil_tree(person).root
        leaves = [node for node in nodes_of(root) if node.role != "split"]
        assert [leaf for leaf in leaves if leaf.role == "fact"] == [leaf_of(root, person)]
        assert sum(leaf.points for leaf in leaves) == root.points == 512
        assert all(leaf.foil_share > root.foil_share for leaf in leaves if leaf.role == "foil")


def test_one_foil_leaf_is_chosen_and_held_features_are_not_split_on(clinic_release):
    nodes = nodes_of(Explainer(clinic_release).foil_tree(PERSON, hold=["Visits"]).root)
    assert [node.role for node in nodes if node.chosen] == ["foil"]
    assert "Visits" not in {node.feature for node in nodes}


def test_with_nothing_to_move_the_tree_is_the_fact_leaf(clinic_release):
    assert Explainer(clinic_release).foil_tree({}).root.role == "fact"


def way_to_chosen(node, person):
    """The features at which the person turns off the way to the chosen leaf; None if there is none below."""
    if node.role != "split":
        return set() if node.chosen else None
    value = person[node.feature]
    goes_left = value in node.threshold if isinstance(value, str) else value <= node.threshold
    for child, is_taken in ((node.left, goes_left), (node.right, not goes_left)):
        if (below := way_to_chosen(child, person)) is not None:
            return below if is_taken else below | {node.feature}
    return None


def test_the_tree_says_how_the_rule_differs_from_its_chosen_leaf(clinic, graded_release):
    explainer, kinds = Explainer(graded_release), set()
    for person in clinic.rows(60, seed=4).to_dict("records"):
        tree, contrast = explainer.foil_tree(person), explainer.contrast(person)
        own = leaf_of(tree.root, person)
        assert all(it.foil_share > own.foil_share for it in nodes_of(tree.root) if it.role == "foil")
        assert tree.rule == tuple(condition.feature for condition in contrast.rule)
        assert (way_to_chosen(tree.root, person) or set()) == set(tree.rule) - set(tree.added) | set(
            tree.dropped
        )
        kinds.add((bool(tree.added), bool(tree.dropped)))
    assert {(False, False), (True, True)} <= kinds

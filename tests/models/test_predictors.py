"""Plain weights give what the libraries' own models would, and misshapen ones are refused."""

import numpy as np
import pytest
from pydantic import ValidationError
from sklearn.naive_bayes import GaussianNB

from foiltalk.models.predictors import probabilities_from
from foiltalk.models.predictors.combination import Combination, combine
from foiltalk.models.predictors.linear import Linear
from foiltalk.models.predictors.network import Network
from foiltalk.models.predictors.quadratic import Quadratic
from foiltalk.models.predictors.tree import Tree

ROWS = np.random.default_rng(0).normal(size=(60, 2))
TREE = {"columns": [[0, 1, 1]], "thresholds": [[0, -1, 1]], "leaves": [[[1], [2], [3], [4]]]}
NETWORK = {"hidden_slopes": [[[1], [2]]], "hidden_intercepts": [[3]], "slopes": [[[4]]], "intercepts": [[5]]}


def test_the_quadratic_is_scikit_learns_naive_bayes():
    bayes = GaussianNB().fit(ROWS, np.digitize(ROWS.sum(axis=1), [-0.5, 1]))
    ours = Quadratic.of_gaussians(
        counts=bayes.class_count_[None], means=bayes.theta_[None], variances=bayes.var_[None]
    )
    assert probabilities_from(ours.log_odds(ROWS))[0] == pytest.approx(bayes.predict_proba(ROWS))


def test_the_tree_goes_right_only_above_a_threshold():
    rows = np.array([[0, -1], [0, 0], [0.1, 1], [0.1, 2]])
    assert Tree(**TREE).log_odds(rows).ravel().tolist() == [1, 2, 3, 4]


def test_the_network_is_one_tanh_layer():
    assert Network(**NETWORK).log_odds(ROWS).ravel() == pytest.approx(4 * np.tanh(ROWS @ [1, 2] + 3) + 5)


def test_parts_combine_member_by_member_and_linear_ones_stay_linear():
    one, two = (
        Linear(slopes=[[[1], [0]]], intercepts=[[1]]),
        Linear(slopes=[[[0], [1]], [[2], [2]]], intercepts=[[0], [3]]),
    )
    for first, kind in ((one, Linear), (Tree(**TREE), Combination)):
        combined = combine([first], [two])
        restored = kind.model_validate_json(combined.model_dump_json())
        assert restored.log_odds(ROWS) == pytest.approx(first.log_odds(ROWS) - two.log_odds(ROWS))


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (Tree, TREE | {"leaves": [[[1], [2], [3]]]}),
        (Tree, TREE | {"columns": [[0, -1, 1]]}),
        (Tree, TREE | {"columns": [[0, 0.5, 1]]}),
        (Network, NETWORK | {"slopes": [[[4, 4]]]}),
        (Network, NETWORK | {"hidden_slopes": [1]}),
        (Quadratic, {"curvatures": [[[1]]], "slopes": [[[1], [2]]], "intercepts": [[0]]}),
        (Combination, {"added": []}),
    ],
)
def test_misshapen_weights_are_refused(kind, fields):
    with pytest.raises(ValidationError):
        kind(**fields)


def test_a_tree_cannot_test_a_column_that_is_not_there():
    with pytest.raises(ValueError, match="column"):
        Tree(**TREE).log_odds(ROWS[:, :1])

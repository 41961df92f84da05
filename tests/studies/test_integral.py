import numpy as np
import pandas as pd
import pytest
import yaml

from foiltalk.data import InvalidValueError, Schema
from foiltalk.studies.integral.comparison import dominant_rows, modifications, row_probabilities
from foiltalk.studies.integral.population import Column, Population, Rows, split_population
from foiltalk.studies.integral.rules import LeafContrast, leaf_contrasts
from foiltalk.studies.integral.selection import Thresholds, select
from foiltalk.studies.integral.space import build_space
from foiltalk.studies.integral.subsamples import draw_subsamples, unpack
from foiltalk.studies.integral.tree import Growth, accuracies, grow_trees, node_count

SCHEMA = {
    "dataset": "made-up",
    "budget": {"epsilon": 1, "delta": 0},
    "outcome": {"column": "State", "classes": [{"name": n, "values": [n]} for n in ("well", "ill")]},
    "features": [{"name": "Dose", "range": [0, 9]}, {"name": "Site", "categories": ["arm", "leg"]}],
}
# Every subsample with two rows of each class gives the same stump.
SEPARABLE = pd.DataFrame({"Dose": [1.0, 5.0] * 5, "Site": "arm", "State": ["well", "ill"] * 5})


@pytest.fixture(scope="module")
def whole_space():
    population = split_population(SEPARABLE, Schema.model_validate(SCHEMA), test_share=0, seed=0)
    return build_space(population, subsample_count=2000)


def test_subsamples_are_distinct_repeatable_and_even_over_sizes():
    drawn = draw_subsamples(42, 4000, seed=1)
    sizes = np.bincount(unpack(drawn, 42).sum(axis=1), minlength=43)
    assert len(np.unique(drawn, axis=0)) == 4000
    assert np.array_equal(drawn, draw_subsamples(42, 4000, seed=1))
    assert sizes[[0, 1, 42]].tolist() == [0, 0, 0]
    assert 60 < sizes[2:41].min() <= sizes.max() < 145


def test_sixteen_rows_have_65535_subsets():
    assert len(np.unique(draw_subsamples(16, 100_000, seed=0), axis=0)) == 65_535


def test_trees_are_scikit_learns_whatever_was_grown_before(pima_rows, pima_schema):
    rows = split_population(pima_rows, pima_schema, test_share=0.3, seed=0).training
    subsamples = unpack(draw_subsamples(len(rows.labels), 12, seed=0), len(rows.labels))
    growth = Growth(pruning=0)
    trees = grow_trees(rows, subsamples, growth)
    assert trees == grow_trees(rows, subsamples[::-1], growth)[::-1]
    for tree, members, accuracy in zip(trees, subsamples, accuracies(trees, rows), strict=True):
        fitted = growth.classifier().fit(rows.values[members], rows.labels[members])
        assert node_count(tree) == fitted.tree_.node_count
        assert accuracy == pytest.approx(fitted.score(rows.values, rows.labels), abs=0.005)


def test_pruning_drops_a_split_that_puts_no_more_rows_right():
    rows = Rows(np.arange(8.0)[:, None], np.array([1, 0, 0, 0, 0, 0, 0, 0]), np.arange(8))
    everyone = [np.ones(8, dtype=bool)]
    assert grow_trees(rows, everyone, Growth(pruning=0)) == [(0, 1.5, 0, 0)]
    assert grow_trees(rows, everyone, Growth()) == [0]


def test_the_whole_space_counts_every_generator(whole_space):
    with_two_of_each, of_only_four_rows = (2**5 - 6) ** 2, 10 * 10
    assert whole_space.is_complete
    assert whole_space.trees == [(0, 3.0, 0, 1)]
    assert whole_space.models["generators"].tolist() == [with_two_of_each - of_only_four_rows]


@pytest.mark.parametrize(
    ("thresholds", "selected"),
    [({}, 0), ({"recurrence": 576}, 0), ({"recurrence": 577}, None), ({"row_probability": 0.5}, None)],
)
def test_selection_may_be_empty(whole_space, thresholds, selected):
    assert select(whole_space, Thresholds(**thresholds)).selected == selected


def test_selection_drops_inaccurate_trees():
    one_mislabelled = SEPARABLE.assign(State=["ill", *SEPARABLE["State"][1:]])
    population = split_population(one_mislabelled, Schema.model_validate(SCHEMA), test_share=0, seed=0)
    space = build_space(population, subsample_count=300)
    assert select(space, Thresholds(recurrence=20, accuracy=0.9, row_probability=1)).selected == 0
    assert select(space, Thresholds(recurrence=20, accuracy=0.91, row_probability=1)).selected is None


def test_the_three_comparisons():
    before = np.array([[1, 1, 1, 0], [1, 1, 0, 0], [1, 0, 1, 0]], dtype=bool)
    after = np.array([[0, 1, 0, 1]], dtype=bool)
    assert dominant_rows(before) == (0,)
    assert row_probabilities(before) == pytest.approx([1, 2 / 3, 2 / 3, 0])
    found = modifications(before, after)
    assert (found.certainly_added, found.certainly_removed) == ((3,), (0,))
    assert (found.pairs, found.distinct, found.minimal, found.fewest_changes) == (3, 3, 1, 2)


def test_rules_name_only_what_separates_a_leaf_from_the_foil():
    population = Population((Column("Dose"), Column("Site", "leg")), ("a", "b", "c"), None, None)
    contrasts = leaf_contrasts((0, 2.0, 0, (1, 0.5, 1, 2)), population)
    assert len(contrasts) == 6
    assert LeafContrast("Dose ≤ 2", "a", "c", "Dose ≤ 2", "Dose > 2 and Site is leg") in contrasts
    assert LeafContrast("Dose > 2 and Site is leg", "c", "b", "Site is leg", "Site is not leg") in contrasts


def test_a_table_of_one_class_is_refused():
    with pytest.raises(InvalidValueError, match="same class"):
        split_population(SEPARABLE.assign(State="ill"), Schema.model_validate(SCHEMA), test_share=0, seed=0)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--recurrence", "20"], 0, "if Dose ≤ 3:"),
        (["--min-split", "50"], 0, "No tree qualifies"),
        (["--subsamples", "5000000"], 2, "1,000,000"),
        (["--pruning", "nan"], 2, "pruning"),
        (["--test-share", "1"], 2, "test share"),
        (["--accuracy", "90"], 2, "between 0 and 1"),
    ],
)
def test_the_command(run_cli, tmp_path, monkeypatch, arguments, status, said):
    monkeypatch.chdir(tmp_path)
    SEPARABLE.to_csv("rows.csv", index=False)
    (tmp_path / "schema.yml").write_text(yaml.safe_dump(SCHEMA))
    usual = ["rows.csv", "--schema", "schema.yml", "--subsamples", "200", "--test-share", "0"]
    exit_status, _, message = run_cli("study", "integral", *usual, *arguments)
    assert exit_status == status
    if status:
        assert said in message
    else:
        page = (tmp_path / "integral.html").read_text(encoding="utf-8")
        assert said in page
        assert "not differential privacy" in page

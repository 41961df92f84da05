import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.data import Feature, Schema, check_rows
from foiltalk.models.statistics.cells import Cells, round_bins
from foiltalk.models.synthetic import synthesize
from foiltalk.models.training import train
from foiltalk.models.training.statistics import release_cohort, release_performance
from foiltalk.models.training.table import Table
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import recorded, replayed, seeded
from foiltalk.privacy.gaussian import GaussianBudget

SCHEMA = Schema.model_validate(
    {
        "dataset": "made-up",
        "budget": {"epsilon": 10, "delta": 1e-4},
        "outcome": {"column": "grade", "classes": [{"name": name, "values": [name]} for name in "abc"]},
        "features": [
            {"name": "length", "range": [0, 100], "missing": [0]},
            {"name": "width", "range": [-3, 3]},
            {"name": "colour", "categories": ["red", "green", "blue"]},
        ],
    }
)


def made_up_rows(count):
    """Width follows length, the middle category goes with long ones, and two features go blank together."""
    generator = np.random.default_rng(0)
    size, own, luck = generator.normal(size=(3, count))
    rows = pd.DataFrame(
        {
            "length": 50 + 15 * size,
            "width": 0.7 * size + 0.7 * own,
            "colour": np.where(size + luck > 0.7, "green", generator.choice(["red", "blue"], count)),
            "grade": generator.choice(list("abc"), count, p=[0.6, 0.3, 0.1]),
        }
    )
    rows.loc[generator.random(count) < 0.3, ["width", "colour"]] = np.nan
    return rows


ROWS = made_up_rows(6000)


@pytest.fixture(scope="module")
def release():
    with seeded(0):
        return train(ROWS, SCHEMA, epsilon=4, ledger=Ledger.unlimited())


number = st.floats(-1e9, 1e9) | st.floats(-4, 101) | st.just(math.nan)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(one_more=st.tuples(number, number, st.sampled_from(["red", "green", None]), st.sampled_from("abc")))
def test_one_row_stays_within_each_sensitivity_and_the_shares_add_up(release, one_more):
    def run(rows):
        table = Table.of(rows, SCHEMA)
        cohort = release_cohort(table, noisy_count=release.moments.count, budget=GaussianBudget(2.0))
        return cohort, release_performance(table, release.classifier, cohort, GaussianBudget(3.0))

    rows = ROWS.head(400)
    with seeded(0), recorded() as without:
        first = run(rows)
    with replayed(without) as added:
        second = run(pd.concat([rows, pd.DataFrame([one_more], columns=rows.columns)]))
    # Given the same noisy outputs, nothing else of the rows reaches the release.
    assert first == second
    for before, after in zip(without, added, strict=True):
        assert np.linalg.norm(after.draw.exact - before.draw.exact) <= before.draw.sensitivity + 1e-9
    spent = [(it.draw.sensitivity / it.draw.scale) ** 2 for it in without]
    assert (sum(spent[:-1]), spent[-1]) == pytest.approx((1 / 4, 1 / 9))


def test_synthetic_rows_keep_shares_correlations_and_shared_blanks(release):
    def summary(rows):
        return [
            rows.length.mean() / 100,
            rows.length.corr(rows.width),
            (rows.grade == "c").mean(),
            rows.width.isna().mean(),
            (rows.width.isna() & rows.colour.isna()).mean(),
            *(rows.length[rows.colour == colour].mean() / 50 for colour in ("red", "green", "blue")),
        ]

    assert summary(synthesize(release, 20_000)) == pytest.approx(summary(ROWS), abs=0.06)


def test_synthetic_rows_are_repeatable_and_read_back_unchanged(release):
    rows = synthesize(release)
    assert len(rows) == round(release.statistics.people)
    assert rows.equals(synthesize(release))
    assert not rows.equals(synthesize(release, seed=1))
    assert rows.length.between(0, 100).all()
    assert check_rows(rows, SCHEMA).length.equals(rows.length)


@pytest.mark.parametrize(
    "described",
    [
        {"range": [0, 1], "integer": True},
        {"range": [0.2, 0.7], "integer": True},
        {"range": [-0.003, 0.0125]},
        {"range": [17.25, 45.55], "decimals": 1},
        {"range": [1e6, 3e9]},
    ],
)
@pytest.mark.parametrize("about", [4, 9.5, 20])
def test_a_value_drawn_from_a_cell_falls_in_that_cell(described, about):
    feature = Feature(name="x", **described)
    cells = Cells(feature, round_bins(feature, about=about))
    every = np.arange(cells.count)
    for depth in (0.0, 0.5, 1.0):
        assert cells.of(cells.values(every, np.full(cells.count, depth))).tolist() == every.tolist()


def test_statistics_for_another_schema_are_refused(release, pima_schema):
    release.statistics.check_against(SCHEMA)
    for other in (pima_schema, SCHEMA.model_copy(update={"features": SCHEMA.features[::-1]})):
        with pytest.raises(ValueError, match="do not match"):
            release.statistics.check_against(other)

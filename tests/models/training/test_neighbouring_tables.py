"""A release depends on the rows only through its mechanisms, and each keeps to its stated sensitivity."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.models.training import train
from foiltalk.privacy import Ledger, _seam
from foiltalk.privacy.gaussian import GaussianBudget

ROUNDING = 1 + 1e-9
FAR_OUT = {"Load": 1e6, "Visits": -50, "Ward": "north", "Rest": 99, "State": "well"}

numbers = st.sampled_from([math.nan, -1e6, 1e6]) | st.floats(0, 10)
people = st.fixed_dictionaries(
    {
        "Load": numbers,
        "Visits": numbers,
        "Ward": st.sampled_from(["east", "west", "north", None]),
        "Rest": numbers,
        "State": st.sampled_from(["well", "ill"]),
    }
)


def on_neighbours(clinic, rows, person, epsilon, model="logistic"):
    """Both releases, and for each draw how far its input moved, as a share of its sensitivity."""

    def release_of(table):
        return train(table, clinic.schema, epsilon=epsilon, model=model, ledger=Ledger.unlimited())

    with _seam.seeded(0), _seam.recorded() as first:
        without = release_of(rows)
    with _seam.replayed(first) as second:
        joined = release_of(pd.concat([pd.DataFrame([person]), rows]))
    moves = []
    for one, other in zip(first, second, strict=True):
        assert (one.draw.sensitivity, one.draw.scale) == (other.draw.sensitivity, other.draw.scale)
        moves.append(
            (one.draw.mechanism, np.linalg.norm(one.draw.exact - other.draw.exact) / one.draw.sensitivity)
        )
    return without, joined, moves


@settings(derandomize=True, deadline=None, max_examples=16)
@given(
    person=people,
    graded=st.booleans(),
    count=st.sampled_from([0, 30, 400]),
    epsilon=st.sampled_from([0.5, 20]),
    model=st.sampled_from(["logistic", "additive"]),
)
def test_with_outputs_replayed_neighbours_give_the_same_release(
    clinic, graded_clinic, person, graded, count, epsilon, model
):
    source = graded_clinic if graded else clinic
    without, joined, moves = on_neighbours(source, source.rows(count), person, epsilon, model)
    assert joined.to_text() == without.to_text()
    assert max(move for _, move in moves) <= ROUNDING


def test_the_only_member_of_a_class_or_a_category_leaves_no_trace(graded_clinic):
    rows = graded_clinic.rows(300).query("State != 'ill' and Ward != 'north'")
    without, joined, _ = on_neighbours(graded_clinic, rows, FAR_OUT | {"State": "ill"}, 1)
    assert joined.to_text() == without.to_text()


def test_the_models_sensitivities_are_reached_so_no_noise_is_wasted(clinic):
    person = FAR_OUT | {"Visits": 50, "Rest": -99}
    _, _, moves = on_neighbours(clinic, clinic.rows(300), person, 1)
    for mechanism in ("class counts", "sums and blank counts", "second moments", "gradient"):
        assert max(move for name, move in moves if name == mechanism) == pytest.approx(1)


def test_the_check_catches_rows_that_are_not_limited(clinic):
    with _seam.unbounded():
        _, _, moves = on_neighbours(clinic, clinic.rows(300), FAR_OUT | {"State": "ill"}, 1)
    assert {"gradient", "second moments"} <= {name for name, move in moves if move > ROUNDING}


@pytest.mark.parametrize("classes", [("well", "ill"), ("well", "unwell", "ill")])
@pytest.mark.parametrize(("model", "count"), [("logistic", 200), ("additive", 50), ("additive", 2000)])
def test_the_draws_add_up_to_the_guarantee_and_to_its_split(make_clinic, classes, model, count):
    clinic = make_clinic(classes)
    with _seam.seeded(0), _seam.recorded() as records:
        guarantee = train(
            clinic.rows(count), clinic.schema, epsilon=1.5, model=model, ledger=Ledger.unlimited()
        ).guarantee
    whole = GaussianBudget.calibrated(epsilon=guarantee.epsilon, delta=guarantee.delta)
    spent = dict.fromkeys(guarantee.split, 0.0)
    for draw in (record.draw for record in records):
        part = next((part for part in spent if part.split()[0] == draw.mechanism.split()[0]), "model")
        spent[part] += (whole.scale(draw.sensitivity) / draw.scale) ** 2
    assert guarantee.split == {"model": 0.6, "cohort statistics": 0.3, "performance": 0.1}
    assert spent == pytest.approx(guarantee.split, rel=1e-9)

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, InvalidValueError
from foiltalk.studies.sensitivity.measures import interval_table, sensitivities


def largest_change(measure, values):
    return max(abs(measure(values) - measure(values[:at] + values[at + 1 :])) for at in range(len(values)))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(-20, 20), min_size=4, max_size=8))
def test_the_closed_form_equals_removing_every_pair(values):
    found = sensitivities(np.array(values, dtype=float))
    for name, query in {"max": max, "sum": sum, "avg": lambda kept: sum(kept) / len(kept)}.items():

        def first(kept, query=query):
            return largest_change(query, kept)

        assert found[name].first == pytest.approx(first(values))
        assert found[name].second == pytest.approx(largest_change(first, values))


@pytest.mark.parametrize("values", [[1, 2, 3], [1, 2, 3, np.nan]])
def test_too_few_or_blank_values_are_refused(values):
    with pytest.raises(InvalidValueError, match="4 finite"):
        sensitivities(np.array(values, dtype=float))


def test_an_interval_spreads_as_laplace_noise_does():
    table = interval_table(rounds=20_000, seed=0).set_index(["epsilon", "second"])
    assert table.loc[(1.0, 0.01), "spread"] == pytest.approx(0.01 * 2**0.5, rel=0.05)
    assert table.loc[(0.01, 1.0), "mean"] == pytest.approx(99, rel=0.05)


def test_the_command_measures_a_custodians_columns(run_cli, tmp_path, pima_rows):
    status, printed, _ = run_cli(
        "study", "sensitivity", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--out", tmp_path
    )
    saved = pd.read_csv(tmp_path / "sensitivity-sensitivities.csv", index_col="measure")
    assert status == 0
    assert "public ranges" in printed
    assert saved.loc["sens(sum)", "Age"] == pima_rows["Age"].max()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--rows", "3"], "Rows"), (["--rounds", "-1"], "Rounds"), ([DEMO_TABLE], "--schema")],
)
def test_the_command_names_a_mistake(run_cli, tmp_path, arguments, cause):
    status, _, message = run_cli("study", "sensitivity", *arguments, "--out", tmp_path)
    assert status == 2
    assert cause in message

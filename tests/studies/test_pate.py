import pandas as pd
import pytest

from foiltalk.studies.pate import Comparison, caught_up_at, learning_curves


def test_the_gap_closes_as_the_table_grows(clinic):
    curves = learning_curves(clinic.rows(8000), clinic.schema, Comparison(sizes=[6400, 200], repeats=6))
    assert list(curves["rows"]) == [200, 6400]
    assert caught_up_at(curves, 0.03) == 6400


@pytest.mark.parametrize(
    ("gaps", "expected"), [([0.0, 0.1, 0.02, 0.01], 30), ([0.0] * 4, 10), ([0.1, 0.0, 0.0, 0.1], None)]
)
def test_it_has_caught_up_only_if_it_stays_close(gaps, expected):
    assert caught_up_at(pd.DataFrame({"rows": [10, 20, 30, 40], "gap": gaps}), 0.02) == expected


def test_the_command_reports_that_pima_is_too_small(run_cli, tmp_path):
    status, printed, _ = run_cli("study", "pate", "--repeats", 2, "--out", tmp_path)
    assert status == 0
    assert "does not catch up" in printed
    assert list(pd.read_csv(tmp_path / "pate-curves.csv")["rows"]) == [250, 614]
    assert "data:image/png" in (tmp_path / "pate.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "615"], "1 to 614"),
        (["--size", "0"], "1 to 614"),
        (["--epsilon", "-1"], "Epsilon"),
        (["--within", "nan"], "gap"),
        (["--repeats", "0"], "Repeats"),
    ],
)
def test_bad_settings_are_refused(run_cli, tmp_path, arguments, cause):
    status, _, error = run_cli("study", "pate", "--out", tmp_path, *arguments)
    assert status == 2
    assert cause in error

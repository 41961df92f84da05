import json

import pytest
from sklearn.metrics import roc_auc_score

from foiltalk.data import DEMO_SCHEMA, HEART_SCHEMA, Schema, check_rows
from foiltalk.models import Release
from foiltalk.models.training import planning
from foiltalk.models.training.made_up import MadeUpPopulation
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded
from foiltalk.studies import forecast


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(forecast, "POPULATIONS", 1)
    monkeypatch.setattr(forecast, "PEOPLE_ASKED", 20)


def test_made_up_people_fit_the_schema_and_have_the_rate_and_auc_asked_for(clinic):
    schema = Schema.load(HEART_SCHEMA)
    rows = check_rows(MadeUpPopulation(schema, event_rate=0.1, auc=0.8, seed=0).rows(8000), schema)
    assert not rows.isna().any().any()
    assert (rows.Disease == "heart disease").mean() == pytest.approx(0.1, abs=0.015)
    rows = MadeUpPopulation(clinic.schema, event_rate=0.3, auc=0.7, seed=0).rows(8000)
    chances = clinic.release(rows).predict_proba(rows)[:, 1]
    assert roc_auc_score(rows.State == "ill", chances) == pytest.approx(0.7, abs=0.02)


def test_more_epsilon_gives_narrower_intervals_and_more_clear_answers(graded_clinic):
    with seeded(0):
        little, much = forecast.plan(graded_clinic.schema, rows=1000, event_rate=0.2, epsilons=[0.1, 8])
    assert little.clear < much.clear and little.noise_width > 3 * much.noise_width
    assert much.total_width > much.noise_width


def test_a_table_too_large_to_make_up_keeps_its_noise_for_each_row(clinic, monkeypatch):
    monkeypatch.setattr(planning, "MOST_ROWS_MADE", 500)
    (found,) = forecast.plan(clinic.schema, rows=5000, event_rate=0.2, epsilons=[0.2])
    noise = clinic.release(clinic.rows(5000), 0.2).statistics.performance.noise
    assert found.release.statistics.performance.noise / 500 == pytest.approx(noise / 5000)


def test_the_command_is_free_and_its_release_says_that_it_is_made_up(run_cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    command = ("plan", "--schema", DEMO_SCHEMA, "--rows", 700, "--event-rate", 0.35, "--epsilon", 20)
    status, printed, warned = run_cli(*command, "--out", tmp_path / "trial")
    assert status == 0 and "Clear answers" in printed and "cannot pay for epsilon 20" in warned
    assert not Ledger.default_path().exists()
    assert "made-up people" in Release.load(tmp_path / "trial").schema.population
    assert json.loads(run_cli(*command, "--json")[1])["epsilon"] == 20


@pytest.mark.parametrize(
    ("option", "value"),
    [("--event-rate", 5), ("--event-rate", "nan"), ("--rows", 0), ("--epsilon", 0), ("--auc", 1)],
)
def test_a_figure_out_of_bounds_is_refused(run_cli, option, value):
    status, _, error = run_cli(
        "plan", "--schema", DEMO_SCHEMA, "--rows", 700, "--event-rate", 0.3, option, value
    )
    assert status == 2 and "must" in error

import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.special import ndtr

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, Schema
from foiltalk.models.training import MODELS, pipeline
from foiltalk.privacy.gaussian import GaussianBudget
from foiltalk.studies.audit.bounds import Outcome, any_mechanism_bound, gaussian_bound
from foiltalk.studies.audit.epsilon import _finding, audit_epsilon, audit_neighbours
from foiltalk.studies.audit.membership import OVERFITTED, attack_membership
from foiltalk.studies.audit.neighbours import from_files, made_up_files, made_up_people
from foiltalk.studies.audit.tables import MADE_UP_SCHEMA, made_up_rows, worst_case_row
from foiltalk.studies.audit.trials import Fault, Training

LOGISTIC = Training(schema=MADE_UP_SCHEMA, model="logistic", epsilon=2.0, delta=1e-5)
ROWS = made_up_rows(seed=0)


def test_the_bounds_approach_the_true_epsilon_from_below():
    runs = 10**8
    truthful = math.e / (1 + math.e)
    assert 0.99 < any_mechanism_bound(Outcome(truthful * runs, (1 - truthful) * runs, runs), 0.0) < 1
    hit_rate = ndtr(0.5 / GaussianBudget.calibrated(epsilon=1, delta=1e-5).multiplier)
    assert 0.99 < gaussian_bound(Outcome(hit_rate * runs, (1 - hit_rate) * runs, runs), 1e-5) < 1


@pytest.mark.parametrize("bound", [any_mechanism_bound, gaussian_bound])
@pytest.mark.parametrize("counts", [(0, 0), (50, 50), (100, 100), (0, 100)])
def test_a_test_that_guesses_shows_nothing(bound, counts):
    assert bound(Outcome(*counts, 100), 1e-5) == 0


def test_learning_from_many_noisy_numbers_does_not_invent_a_leak():
    readings = pd.DataFrame(np.random.default_rng(0).normal(size=(240, 5000)))
    assert _finding(readings, 20, gaussian_bound, 1.0, 1e-5).lower_bound == 0


def test_the_worst_case_row_is_far_out_with_the_wrong_class():
    assert worst_case_row(ROWS, MADE_UP_SCHEMA).iloc[0].tolist() == [1100, 1100, "well"]


@pytest.mark.parametrize("fault", Fault)
def test_the_claim_holds_as_shipped_and_not_with_a_fault(fault):
    # At this size a fault shows as about twice the claim, so the result does not hang on the seed.
    audit = audit_epsilon(ROWS, replace(LOGISTIC, epsilon=4.0, fault=fault), runs=100)
    assert audit.exceeded is (fault is not Fault.NONE)


def test_an_exact_row_count_anywhere_in_the_release_is_caught_and_named(monkeypatch):
    honest = pipeline.release_performance

    def leaky(table, *arguments):
        return honest(table, *arguments).model_copy(update={"noise": float(len(table.labels))})

    monkeypatch.setattr(pipeline, "release_performance", leaky)
    whole = audit_epsilon(ROWS, replace(LOGISTIC, epsilon=1.0), runs=20).whole
    assert whole.exceeded
    assert whole.leading_reading == "statistics.performance.noise"


def test_only_the_overfitted_model_gives_its_members_away():
    attacks = attack_membership(ROWS, [LOGISTIC], splits=2)
    aucs = {(attack.model, attack.channel): attack.auc for attack in attacks}
    assert aucs["logistic", "prediction"] < 0.62 < aucs[OVERFITTED, "prediction"]
    assert aucs["logistic", "explanation"] < 0.62 < aucs[OVERFITTED, "explanation"]


def test_the_command_writes_its_bounds(run_cli, tmp_path):
    status, printed, _ = run_cli(
        "study", "audit", "--runs", 20, "--no-faults", "--splits", 0, "--out", tmp_path
    )
    assert status == 0
    assert "logistic, as shipped: no leak found" in printed
    assert pd.read_csv(tmp_path / "audit-bounds.csv")["exceeded"].tolist() == [False, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--epsilon", "inf"], "infinite"),
        (["--epsilon", "nan"], "Epsilon"),
        (["--runs", "5"], "Runs"),
        (["--splits", "1"], "Splits"),
        (["--model", "logistic", "--model", "forest"], MODELS[1]),
    ],
)
def test_the_command_refuses_before_it_trains(run_cli, tmp_path, arguments, cause):
    status, _, message = run_cli("study", "audit", *arguments, "--out", tmp_path)
    assert status == 2
    assert message.startswith("Error")
    assert cause in message


@pytest.mark.parametrize("made_up", [made_up_people, made_up_files])
def test_a_person_with_many_rows_and_a_row_of_a_file_are_hidden_unless_mishandled(made_up):
    training = replace(LOGISTIC, model="additive", epsilon=1.0)
    audits = [audit_neighbours(tables, training, runs=20) for tables in made_up(seed=0)]
    assert [(audit.is_planted, audit.exceeded) for audit in audits] == [(False, False), (True, True)]


def test_two_files_must_differ_by_one_person(run_cli, tmp_path):
    lines = DEMO_TABLE.read_text().splitlines(keepends=True)
    for count in (1, 2):
        (tmp_path / f"less-{count}.csv").write_text("".join([lines[0], *lines[1 + count :]]))
    files = from_files(DEMO_TABLE, tmp_path / "less-1.csv", Schema.load(DEMO_SCHEMA))
    assert (len(files.without), len(files.joined), files.row.Glucose.item()) == (767, 768, 148)
    status, _, message = run_cli(
        "study",
        "audit",
        DEMO_TABLE,
        "--schema",
        DEMO_SCHEMA,
        "--neighbour",
        tmp_path / "less-2.csv",
        "--out",
        tmp_path,
    )
    assert status == 2
    assert "766 and 768" in message

import math

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import InvalidValueError
from foiltalk.studies.held_out import Split
from foiltalk.studies.sweep.experiment import Sweep, run_sweep
from foiltalk.studies.sweep.report import sweep_report
from foiltalk.studies.sweep.rules import agreement
from foiltalk.studies.sweep.subgroups import subgroups

QUICK = {"models": ["logistic"], "repeats": 4, "people": 4}


@pytest.fixture(scope="module")
def results(clinic):
    return run_sweep(clinic.rows(600), clinic.schema, Sweep(epsilons=[8, 0.1], **QUICK), public=True)


def test_the_defaults_are_the_thesiss():
    sweep = Sweep()
    assert (sweep.epsilons, sweep.repeats, "pate-tree" in sweep.models) == ((0.1, 1, 2, 4, 8), 50, False)


def test_more_budget_buys_accuracy_stability_and_narrow_intervals(results):
    auc = results.classifiers.set_index("epsilon")["auc"]
    assert auc[0.1] < auc[8] == pytest.approx(auc[math.inf], abs=0.01)
    ours = results.explanations.query("explainer == 'Foiltalk'").set_index("epsilon")
    assert ours.stability[0.1] < ours.stability[8]
    assert ours.clear[0.1] < ours.clear[8]
    assert ours.chance_width[0.1] > 5 * ours.chance_width[8]
    assert ours.evidence_shift[0.1] > ours.evidence_shift[8] > ours.evidence_shift[math.inf] == 0
    assert ours.chance_coverage[8] > 0.6
    assert math.isnan(ours.chance_coverage[math.inf])


def test_the_ordinary_tree_stands_beside_ours(results):
    both = results.explanations.query("epsilon == 8").set_index("explainer")
    assert both.flips["ordinary"] < both.flips["Foiltalk"] == 1
    assert both.stability["ordinary"] < both.stability["Foiltalk"]
    assert both.loc["ordinary", ["clear", "chance_coverage", "stability_when_clear"]].isna().all()


def test_subgroup_accuracies_average_to_the_whole(results):
    wards = results.subgroups[results.subgroups.subgroup.str.startswith("Ward")].query("epsilon == 0.1")
    overall = results.classifiers.set_index("epsilon")["accuracy"]
    assert np.average(wards.accuracy, weights=wards.test_rows) == pytest.approx(overall[0.1])
    lost = np.average(wards.lost_to_noise, weights=wards.test_rows)
    assert lost == pytest.approx(overall[math.inf] - overall[0.1])


def test_a_runs_figures_do_not_depend_on_the_other_runs(clinic, results):
    alone = run_sweep(
        clinic.rows(600), clinic.schema, Sweep(epsilons=[8], **QUICK | {"repeats": 1}), public=True
    )
    same = "epsilon == 8 and repeat == 0"
    pd.testing.assert_frame_equal(
        *(each.runs.query(same).reset_index(drop=True) for each in (alone, results)), check_dtype=False
    )


def test_three_classes_and_a_table_too_small_for_subgroups(graded_clinic):
    rows = graded_clinic.rows(600).groupby("State").head(15)
    found = run_sweep(rows, graded_clinic.schema, Sweep(epsilons=[4], **QUICK | {"repeats": 1}), public=True)
    assert found.classifiers[["sensitivity", "specificity", "auc"]].notna().all(axis=None)
    assert found.subgroups.empty
    assert any(block.text.startswith("No subgroup") for block in sweep_report(found).blocks)


def test_scores_by_hand(clinic):
    split = Split.of(clinic.rows(400).groupby("State").head(10), clinic.schema, seed=0)
    predicted = np.where(np.arange(4) == split.labels.argmin(), 1, split.labels)  # one false alarm
    scores = split.scores(np.eye(2)[predicted], predicted)
    assert scores == {"accuracy": 0.75, "sensitivity": 1, "specificity": 0.5, "auc": 0.75}


def test_agreement_counts_pairs_of_rules_for_one_person():
    high, low = ("ill", "Load", ">"), ("ill", "Load", "<")
    assert agreement([[high, low], [high, None], [low, low]]) == (1 + 1) / (3 + 1)
    assert math.isnan(agreement([[high, low]]))


def test_blanks_are_a_subgroup_of_their_own(pima_rows, pima_schema):
    groups = subgroups(Split.of(pima_rows, pima_schema, seed=0), ["Insulin"])
    assert "Insulin blank" in groups
    assert (sum(groups.values()) == 1).all()


def test_the_table_must_be_declared_public(clinic, run_cli, tmp_path):
    with pytest.raises(InvalidValueError, match="--public"):
        run_sweep(clinic.rows(100), clinic.schema, Sweep(), public=False)
    status, _, error = run_cli("study", "sweep", "--out", tmp_path)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "--public" in error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--epsilon", "nan"], "Epsilon"),
        (["--epsilon", "inf"], "finite"),
        (["--repeats", "0"], "Repeats"),
        (["--people", "-1"], "People"),
        (["--model", "forest"], "forest"),
        (["--model", "logistic", "--group-by", "Shoe"], "Shoe"),
    ],
)
def test_bad_settings_are_refused(run_cli, tmp_path, arguments, cause):
    status, _, error = run_cli("study", "sweep", "--public", "--out", tmp_path, *arguments)
    assert status == 2
    assert cause in error


def test_a_rare_class_is_refused_by_name(clinic):
    with pytest.raises(InvalidValueError, match="Only 0 rows are 'ill'"):
        Split.of(clinic.rows(100).assign(State="well"), clinic.schema, seed=0)


def test_the_command_writes_a_report_with_plots_and_csv(run_cli, tmp_path):
    settings = ["--model", "diffprivlib-bayes", "--epsilon", 2, "--repeats", 2, "--people", 2]
    status, printed, _ = run_cli("study", "sweep", "--public", "--out", tmp_path, *settings)
    assert status == 0
    runs = pd.read_csv(tmp_path / "sweep-runs.csv")
    assert len(runs) == (2 + 1) * 2
    assert f"diffprivlib-bayes at epsilon 2: AUC {runs.query('epsilon == 2').auc.mean():.3f}" in printed
    assert (tmp_path / "sweep.html").read_text(encoding="utf-8").count("data:image/png") >= 12

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from foiltalk.data import DEMO_TABLE
from foiltalk.data.schema import PersonColumn
from foiltalk.models.evaluation import Evaluation
from foiltalk.models.training import evaluating
from foiltalk.models.training.evaluating import evaluate
from foiltalk.privacy import BudgetError, Ledger
from foiltalk.privacy._seam import seeded
from foiltalk.privacy.gaussian import GaussianBudget
from foiltalk.wording.card import evaluation_text

PIMA = Path(__file__).parents[2] / "fixtures" / "pima.release"


def public(release, rows, **settings):
    return evaluate(release, rows, epsilon=math.inf, ledger=Ledger.unlimited(), **settings)


def truths(release, rows):
    chances, ill = release.predict_proba(rows)[:, 1], (rows.State == "ill").to_numpy()
    return {
        "auc": roc_auc_score(ill, chances),
        "rate": ill.mean(),
        "observed_over_expected": ill.sum() / chances.sum(),
        "sensitivity": (chances[ill] > 0.5).mean(),
        "specificity": (chances[~ill] <= 0.5).mean(),
        "positive_predictive_value": ill[chances > 0.5].mean(),
        "negative_predictive_value": 1 - ill[chances <= 0.5].mean(),
    }


def test_public_figures_are_exact_for_everybody_and_for_each_subgroup(clinic, clinic_release):
    rows = clinic.rows(2000, seed=5)
    rows.loc[:99, "Ward"] = None
    everybody, *wards = public(clinic_release, rows, by=["Ward"]).figures
    assert [it.group for it in wards] == ["Ward: east", "Ward: west", "Ward: north"]
    for figures, part in ((everybody, rows), (wards[2], rows[rows.Ward == "north"])):
        assert figures.people == len(part)
        for name, truth in truths(clinic_release, part).items():
            assert getattr(figures, name).value == pytest.approx(truth), name
    chances, ill = clinic_release.predict_proba(rows)[:, 1], (rows.State == "ill").to_numpy()
    for point in everybody.decision_curve:
        gains = np.where(ill, 1, -point.threshold / (1 - point.threshold))
        assert point.of_model.value == pytest.approx((gains * (chances > point.threshold)).mean())
        assert point.of_everybody.value == pytest.approx(gains.mean())
    for band in everybody.calibration:
        inside = (band.low < chances) & (chances <= band.high)
        assert (band.mean_chance, band.observed.value) == pytest.approx(
            (chances[inside].mean(), ill[inside].mean())
        )


def test_private_intervals_cover_a_population_unlike_the_release_s(clinic, clinic_release):
    population = clinic.rows(150_000, seed=9).query("Load > 55")
    true, covered = truths(clinic_release, population), []
    for seed in range(40):
        with seeded(seed):
            rows = population.iloc[1200 * seed :].head(1200)
            figures = evaluate(clinic_release, rows, epsilon=1, ledger=Ledger.unlimited(), by=[]).figures[0]
        covered.append([getattr(figures, it).low <= true[it] <= getattr(figures, it).high for it in true])
    assert np.mean(covered, axis=0).min() >= 0.78 and 0.85 <= np.mean(covered) <= 0.96


def test_one_person_moves_no_draw_past_its_sensitivity_and_the_draws_spend_the_budget(
    graded_clinic, graded_release, monkeypatch
):
    schema = graded_clinic.schema.model_copy(update={"person": PersonColumn(column="Who", max_rows=3)})
    release, draws = replace(graded_release, schema=schema), []

    def record(exact, *, mechanism, sensitivity, budget):
        draws.append((exact, sensitivity, budget.multiplier))
        return exact

    monkeypatch.setattr(evaluating, "add_gaussian", record)
    rows = graded_clinic.rows(60).assign(Who=np.arange(60) // 2)
    extreme = pd.DataFrame(
        [{"Load": 100, "Visits": 8, "Ward": "north", "Rest": 4, "State": "well", "Who": 99}] * 9
    )
    for table in (rows, pd.concat([rows, extreme])):
        evaluation = evaluate(release, table, epsilon=2, ledger=Ledger.unlimited(), by=["Ward", "Load"])
    assert evaluation.figures[0].people == pytest.approx(31)
    for (before, sensitivity, _), (after, _, _) in zip(draws[:3], draws[3:], strict=True):
        assert 0.9 * sensitivity < np.linalg.norm(after - before) <= sensitivity
    whole = GaussianBudget.calibrated(epsilon=2, delta=1e-5).multiplier
    assert sum(multiplier**-2 for *_, multiplier in draws[:3]) == pytest.approx(whole**-2)
    assert all(tally.exact_auc is None for tally in evaluation.tallies)


def test_it_is_charged_once_to_the_named_data_set_and_refused_past_the_budget(
    clinic, clinic_release, tmp_path
):
    ledger, rows = Ledger.open(tmp_path / "ledger.db"), clinic.rows(300)
    first, again = (evaluate(clinic_release, rows, epsilon=6, ledger=ledger) for _ in range(2))
    assert first.model_dump_json() == again.model_dump_json()
    with pytest.raises(BudgetError):
        evaluate(clinic_release, rows.head(200), epsilon=6, ledger=ledger)
    evaluate(clinic_release, rows.head(200), epsilon=6, ledger=ledger, dataset="annex")
    assert [len(account.charges) for account in ledger.accounts()] == [1, 1]


@pytest.mark.parametrize(("people", "epsilon"), [(1, math.inf), (3, 0.1), (40, math.inf)])
def test_too_few_rows_or_one_class_say_so(clinic, clinic_release, people, epsilon):
    with seeded(0):
        rows = clinic.rows(people).assign(State="well")
        text = evaluation_text(evaluate(clinic_release, rows, epsilon=epsilon, ledger=Ledger.unlimited()))
    assert "too few to say" in text and "nan" not in text.split()


def test_the_command_s_page_goes_into_the_card_of_its_own_release(run_cli, clinic_release, tmp_path):
    page, ledger = tmp_path / "page.html", tmp_path / "ledger.db"
    command = ("evaluate", DEMO_TABLE, "--release", PIMA, "--ledger", ledger)
    assert run_cli(*command)[0] == run_cli(*command, "--public", "--epsilon", 1)[0] == 2
    assert "Age: under" in run_cli(*command, "--public")[1] and not ledger.exists()
    assert "charged" in run_cli(*command, "--epsilon", 2, "--out", page, "--about", '"><script>')[1]
    assert "<script" not in page.read_text()
    assert "Cost: nothing" in run_cli(*command, "--epsilon", 2, "--out", tmp_path / "data.json")[1]
    auc = Evaluation.model_validate_json((tmp_path / "data.json").read_text()).figures[0].auc
    card = run_cli("card", PIMA, "--evaluation", page)[1]
    assert '"><script>' in card and f"{auc.value:.2f} ({auc.low:.2f} to {auc.high:.2f})" in card
    clinic_release.save(tmp_path / "other")
    assert "is of release" in run_cli("card", tmp_path / "other", "--evaluation", page)[2]
    assert "not an evaluation" in run_cli("card", PIMA, "--evaluation", ledger)[2]

"""What every model besides the default must do."""

import math
import subprocess
import sys

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from foiltalk.data import FoiltalkError
from foiltalk.explain import Explainer
from foiltalk.models import Release, release_warnings
from foiltalk.models.training import MODELS, train
from foiltalk.models.training.bootstrap import without_replicas
from foiltalk.privacy import Ledger, _seam

OTHERS = [model for model in MODELS if model not in ("logistic", "additive")]
ILL = {"Load": 95, "Visits": 7, "Ward": "north", "Rest": 5}
each_model = pytest.mark.parametrize("model", OTHERS)


def with_blanks(rows):
    return rows.assign(Rest=rows.Rest.mask(rows.index % 5 == 0), Ward=rows.Ward.mask(rows.index % 7 == 0))


def half_widths(release, people, kind):
    classifier = release.classifier
    positions = classifier.encoding.positions(people)
    deviations = classifier.log_odds(positions, kind) - classifier.log_odds(positions)
    return 1.645 * np.sqrt(np.square(deviations).mean(axis=0))


def log_odds(release, people):
    return release.classifier.log_odds(release.classifier.encoding.positions(people))[0]


@pytest.fixture(scope="module")
def graded_releases(graded_clinic):
    """Three classes, a category and blanks."""
    rows = with_blanks(graded_clinic.rows(2000))
    return {model: graded_clinic.release(rows, epsilon=8, model=model) for model in OTHERS}


@each_model
def test_it_learns_nearly_what_the_true_model_knows(graded_clinic, graded_releases, model):
    people = graded_clinic.rows(1500, seed=1)
    chances, truth = graded_releases[model].predict_proba(people), graded_clinic.true_chances(people)
    is_ill = people.State == "ill"
    assert roc_auc_score(is_ill, chances[:, 2]) > roc_auc_score(is_ill, truth[:, 2]) - 0.04
    assert np.abs(chances - truth).mean() < 0.08


@each_model
def test_it_is_explained_with_both_intervals(graded_releases, model):
    explainer = Explainer(graded_releases[model])
    person = {name: value for name, value in ILL.items() if name != "Rest"}
    answer = explainer.contrast(person, foil="well")
    assert answer.fact != "well"
    assert explainer.predict(person | answer.foil_example).fact == "well"
    for low, high in (answer.probability.noise, answer.probability.total):
        assert low < answer.probability.value < high


def test_they_are_served_without_the_libraries_that_trained_them(graded_clinic, graded_releases, tmp_path):
    for model, release in graded_releases.items():
        release.save(tmp_path / model)
    script = f"""
import sys
from foiltalk.explain import Explainer
from foiltalk.models import Release
for path in sys.argv[1:]:
    print(Explainer(Release.load(path)).predict({ILL}).probability)
assert not {{"torch", "opacus", "diffprivlib", "foiltalk.models.training"}} & set(sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script, *OTHERS], cwd=tmp_path, text=True)
    expected = [str(Explainer(release).predict(ILL).probability) for release in graded_releases.values()]
    assert printed.splitlines() == expected


@each_model
def test_with_no_noise_it_is_repeatable_and_only_sampling_error_remains(clinic, model):
    rows, people = clinic.rows(200), clinic.rows(20, seed=1)
    release = train(rows, clinic.schema, epsilon=math.inf, model=model, ledger=Ledger.unlimited())
    with without_replicas():
        again = clinic.release(rows[::-1], model=model, seed=1)
    assert not release.guarantee.private
    assert again.predict_proba(people) == pytest.approx(release.predict_proba(people), abs=1e-4)
    assert half_widths(release, people, "noise").max() < 1e-9
    assert half_widths(release, people, "total").min() > 0.1


@pytest.mark.parametrize("model", OTHERS)
def test_the_noise_interval_covers_without_being_vacuous(clinic, model):
    releases = 20 if model.startswith("diffprivlib") else 6  # the others' replicas are slow
    people, errors = clinic.rows(100, seed=99), []
    for seed in range(releases):
        rows = clinic.rows(400, seed)
        with without_replicas():
            noise_free = log_odds(clinic.release(rows, model=model), people)
        release = clinic.release(rows, epsilon=3, model=model, seed=seed)
        errors.append(np.abs(log_odds(release, people) - noise_free) / half_widths(release, people, "noise"))
    assert np.mean(np.less(errors, 1)) > 0.8
    assert np.mean(np.less(errors, 0.4)) < 0.8


@each_model
@pytest.mark.parametrize(("count", "epsilon"), [(0, 1), (3, 0.001), (60, 1000)])
def test_extremes_still_give_a_release(graded_clinic, model, count, epsilon):
    """A failure after the charge would lose the budget, and tell something about the rows."""
    rows = graded_clinic.rows(count).assign(State="well", Rest=math.nan)
    with without_replicas():
        release = graded_clinic.release(rows, epsilon=epsilon, model=model)
    chances = Release.from_text(release.to_text()).predict_proba(graded_clinic.rows(5))
    assert chances.sum(axis=1) == pytest.approx(1)


@each_model
def test_the_audit_can_seed_and_scale_its_noise(clinic, model):
    rows, people = clinic.rows(400), clinic.rows(50, seed=1)

    def trained(seed, factor):
        with _seam.seeded(seed), _seam.scaled(factor), without_replicas():
            release = train(rows, clinic.schema, epsilon=8, model=model, ledger=Ledger.unlimited())
        return log_odds(release, people)

    full, quiet = ([trained(seed, factor) for seed in range(3)] for factor in (1, 0.01))
    assert np.array_equal(trained(0, 1), full[0])
    assert np.std(quiet, axis=0).mean() < np.std(full, axis=0).mean() * 0.7


def test_a_missing_extra_is_refused_before_any_budget_is_spent(clinic, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "opacus", None)
    ledger = Ledger.open(tmp_path / "ledger.db")
    with pytest.raises(FoiltalkError, match="extra `neural`"):
        train(clinic.rows(50), clinic.schema, epsilon=1, model="opacus-mlp", ledger=ledger)
    assert ledger.account(clinic.schema.dataset) is None


@pytest.mark.parametrize(
    ("model", "count", "epsilon", "warned"),
    [
        ("pate-tree", 500, 4, True),
        ("pate-tree", 40_000, 1, False),
        ("pate-tree", 40_000, 0.2, True),
        ("logistic", 500, 4, False),
    ],
)
def test_a_table_too_small_for_the_pate_tree_gets_a_warning(clinic, model, count, epsilon, warned):
    with without_replicas():
        warnings = release_warnings(clinic.release(clinic.rows(count), epsilon=epsilon, model=model))
    assert any(warning.startswith("pate-tree can need") for warning in warnings) == warned

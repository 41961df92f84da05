import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from foiltalk.data import InvalidValueError
from foiltalk.explain import Explainer
from foiltalk.models import Release, release_warnings
from foiltalk.models.training import curves, train
from foiltalk.privacy import Ledger, _seam
from foiltalk.privacy.gaussian import GaussianBudget

PULSES = np.arange(30.0, 201.0)


def ward(make_clinic, classes=("well", "ill"), **pulse):
    features = [
        {"name": "Pulse", "range": [30, 200], **pulse},
        {"name": "Age", "range": [20, 90]},
        {"name": "Grade", "categories": ["mild", "middling", "grave"], "effect": "rises"},
    ]
    return make_clinic(classes, features)


def patients(count, pulse_effect):
    """Age goes with the pulse, and a middling grade is the safest."""
    random = np.random.default_rng(0)
    pulse = random.normal(105, 35, count).clip(30, 200)
    age = (pulse / 3 + random.normal(20, 10, count)).clip(20, 90)
    grade = random.choice(["mild", "middling", "grave"], count)
    risk = pulse_effect(pulse) + (age - 55) / 20 - 0.5 * (grade == "middling") + (grade == "grave") - 1
    state = np.where(random.random(count) < expit(risk), "ill", "well")
    return pd.DataFrame({"Pulse": pulse, "Age": age, "Grade": grade, "State": state})


def u_shaped(pulse):
    return np.maximum(70 - pulse, 0) / 15 + np.maximum(pulse - 100, 0) / 50


def risks(release, **known):
    return release.predict_proba(pd.DataFrame({"Pulse": PULSES, "Age": 50, "Grade": "mild"} | known))[:, 1]


def test_a_curve_is_found_where_there_is_one_and_a_line_is_warned_of(make_clinic):
    clinic, rows = ward(make_clinic), patients(6000, u_shaped)
    curved, straight = (clinic.release(rows, 2, model=model) for model in ("additive", "logistic"))
    truth = expit(u_shaped(PULSES) - 1.5)  # `rises` pools the mild grade with the safer, middling one
    assert "Pulse" in curved.curved
    assert np.abs(risks(curved) - truth).mean() < np.abs(risks(straight) - truth).mean() / 2
    assert (np.diff(risks(curved))[PULSES[1:] > 110] > 0).all()
    assert not curved.classifier.is_monotone
    assert release_warnings(curved) == ()
    assert "A straight line misfits 'Pulse'" in release_warnings(straight)[0]
    assert straight.directions == {}


@pytest.mark.parametrize("known", [{}, {"Age": np.nan, "Grade": None}])
@pytest.mark.parametrize(("count", "epsilon"), [(200, 0.5), (4000, 4)])
def test_risk_never_falls_with_distance_from_the_healthy_range(make_clinic, known, count, epsilon):
    rows = patients(count, lambda pulse: (pulse - 105) / 40)
    release = ward(make_clinic, healthy=[60, 100]).release(rows, epsilon, model="additive")
    steps = np.diff(risks(release, **known))
    assert steps[PULSES[1:] <= 60].max() < 1e-12
    assert steps[PULSES[1:] > 100].min() > -1e-12
    assert release.directions == {"Pulse": "healthy", "Grade": "rises"}


@pytest.mark.parametrize(("effect", "signs"), [("rises", {1}), ("falls", {-1}), ("free", {-1, 1})])
def test_an_effect_overrules_the_healthy_range(make_clinic, effect, signs):
    clinic = ward(make_clinic, healthy=[140, 160], effect=effect)
    release = clinic.release(patients(4000, u_shaped), 4, model="additive")
    seen = set(np.sign(np.diff(risks(release)).round(9))) - {0}
    assert seen <= signs
    assert effect != "free" or seen == signs
    by_grade = [risks(release, Grade=grade)[0] for grade in ("mild", "middling", "grave")]
    assert by_grade[0] == pytest.approx(by_grade[1], abs=1e-5)
    assert by_grade[2] > by_grade[1] + 0.05


def test_a_line_through_both_sides_of_a_healthy_range_is_warned_of(make_clinic):
    clinic, rows = ward(make_clinic, healthy=[80, 110]), patients(1000, lambda pulse: pulse / 200)
    for model, is_warned in (("logistic", True), ("additive", False)):
        texts = release_warnings(clinic.release(rows, 4, model=model))
        assert any("each side of the healthy range" in text for text in texts) is is_warned


def test_with_three_classes_no_direction_is_imposed_and_the_custodian_is_told(make_clinic):
    release = ward(make_clinic, ("well", "ill", "gone")).release(patients(500, u_shaped), 4, model="additive")
    assert release.directions == {}
    assert any("`effect` was not imposed on 'Grade'" in text for text in release_warnings(release))


def test_averaging_over_an_unknown_value_agrees_with_the_rows(make_clinic):
    rows = patients(6000, u_shaped)
    release = ward(make_clinic).release(rows, 8, model="additive")
    alike = rows[rows.Pulse.between(135, 145)]
    unknown = release.predict_proba(alike.assign(Age=np.nan, Grade=None))[:, 1]
    assert unknown.mean() == pytest.approx(release.predict_proba(alike)[:, 1].mean(), abs=0.02)


def test_a_saved_release_gives_the_same_rule(make_clinic):
    release = ward(make_clinic, healthy=[60, 100]).release(patients(3000, u_shaped), 4, model="additive")
    loaded, person = Release.from_text(release.to_text()), {"Pulse": 32, "Age": 50, "Grade": "mild"}
    answer = Explainer(loaded).contrast(person, hold=["Age"])
    assert loaded.directions == release.directions
    assert answer == Explainer(release).contrast(person, hold=["Age"])
    assert (answer.fact, answer.rule[0].feature) == ("ill", "Pulse")
    assert 32 < answer.foil_example["Pulse"] < 70


@pytest.mark.parametrize(("count", "chooses"), [(100, False), (3000, True)])
def test_budget_goes_to_curves_only_where_it_could_find_one(clinic, count, chooses):
    with _seam.seeded(0), _seam.recorded() as records:
        train(clinic.rows(count), clinic.schema, epsilon=1, model="additive", ledger=Ledger.unlimited())
    assert any(it.draw.mechanism == "gradient along curves" for it in records) is chooses


def test_the_schema_names_the_model_unless_the_call_does(make_clinic):
    clinic = make_clinic()
    rows, clinic.schema = clinic.rows(50), clinic.schema.model_copy(update={"model": "additive"})
    assert clinic.release(rows).model_name == "additive"
    assert clinic.release(rows, model="logistic").model_name == "logistic"
    clinic.schema = clinic.schema.model_copy(update={"model": "forest"})
    with pytest.raises(InvalidValueError, match="`model` in the schema"):
        clinic.release(rows)


def test_the_noise_interval_allows_for_curves_that_only_training_without_noise_keeps(make_clinic):
    clinic, rows = ward(make_clinic), patients(1000, lambda pulse: np.abs(pulse - 105) / 50)
    people, noise_free = rows.head(40), clinic.release(rows, model="additive")
    releases = [clinic.release(rows, 1, seed, model="additive") for seed in range(10)]
    assert "Pulse" in noise_free.curved
    assert any("Pulse" not in release.curved for release in releases)
    covers = [
        answer.probabilities["ill"].noise.low <= calm <= answer.probabilities["ill"].noise.high
        for explainer in map(Explainer, releases)
        for answer, calm in zip(
            map(explainer.predict, people.to_dict("records")),
            noise_free.predict_proba(people)[:, 1],
            strict=True,
        )
    ]
    assert np.mean(covers) >= 0.85


def test_a_third_curve_is_in_doubt_only_where_training_without_noise_may_decide_otherwise():
    kept = np.array([True, True, True, False, False, False])  # two curves for each of three numbers
    chosen = curves._with_finer(
        curves.Choice(kept, np.zeros((6, 1)), np.zeros((6, 1))),
        finer=np.eye(3, dtype=bool).repeat(2, axis=1),
        exact_chances=np.array([1, 1, 1, 0.5, 0.5, 0]),
        sizes=np.ones((6, 1)),
    )
    assert chosen.kept[6:].tolist() == [True, False, False]
    assert (chosen.noise_doubt[6:, 0] > 0).tolist() == [False, True, False]


def test_a_run_that_gains_curves_midway_spends_exactly_its_budget(make_clinic):
    with _seam.seeded(0), _seam.recorded() as records:
        schema, rows = ward(make_clinic).schema, patients(3000, u_shaped)
        release = train(rows, schema, epsilon=1, model="additive", ledger=Ledger.unlimited())
    whole = GaussianBudget.calibrated(epsilon=1, delta=1e-5)
    assert "Pulse" in release.curved
    assert sum((whole.scale(it.draw.sensitivity) / it.draw.scale) ** 2 for it in records) == pytest.approx(1)

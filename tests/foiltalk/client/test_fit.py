import pickle

import numpy as np
import pytest
from running_proxy import WARD, serving, ward_rows
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import get_scorer
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import SVC

from foiltalk.client import FitWarning
from foiltalk.data import FoiltalkError, Schema
from foiltalk.privacy._seam import recorded, seeded

NUMBERS = ["score", "age"]
ROWS, OTHERS = ward_rows(0, count=3000).dropna(), ward_rows(9).dropna()


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, ward_release):
    with seeded(0), serving(tmp_path_factory.mktemp("proxy"), ROWS, release=ward_release) as running:
        yield running


@pytest.mark.parametrize("kind", [LogisticRegression, GaussianNB])
@pytest.mark.parametrize(
    ("features", "target"),
    [(NUMBERS, "fate"), (["site", "score", "smoker"], "fate"), (["age", "fate"], "site")],
)
def test_a_private_fit_gives_the_chances_of_the_release_that_was_paid_for(proxy, kind, features, target):
    dataset = proxy.dataset()
    frame = dataset.as_pandas()
    fitted = pickle.loads(pickle.dumps(dataset.fit(kind(), frame[features], frame[target], epsilon=2)))
    release = fitted.foiltalk_.release
    order = [release.schema.class_names.index(name) for name in fitted.classes_]
    assert list(fitted.classes_) == sorted(ROWS[target].cat.categories)
    assert fitted.predict_proba(OTHERS[features]) == pytest.approx(release.predict_proba(OTHERS)[:, order])
    assert (fitted.foiltalk_.synthetic, float(proxy.charges[-1].cost.epsilon)) == (False, 2)


@pytest.mark.parametrize(
    ("kind", "parts"), [(LogisticRegression, ["coef_"]), (GaussianNB, ["theta_", "var_", "class_prior_"])]
)
def test_with_little_noise_the_figures_are_scikit_learns_in_the_schemas_units(proxy, kind, parts):
    dataset = proxy.dataset()
    frame = dataset.as_pandas()
    fitted = dataset.fit(kind(), frame[NUMBERS], frame.fate, epsilon=200)
    plain = kind().fit(ROWS[NUMBERS], ROWS.fate)
    assert type(fitted) is kind
    for part in parts:
        assert getattr(fitted, part) == pytest.approx(getattr(plain, part), rel=0.15, abs=0.01)
    assert get_scorer("roc_auc")(fitted, OTHERS[NUMBERS], OTHERS.fate) > 0.8


def test_a_filter_chooses_the_rows_and_only_the_same_words_are_a_repeat(proxy):
    dataset = proxy.dataset()
    frame = dataset.as_pandas()

    def fit(rows):
        return dataset.fit(LogisticRegression(), rows[NUMBERS], rows.fate, epsilon=50).foiltalk_

    assert fit(frame[frame.age > 60]).release.statistics.people == pytest.approx(
        (ROWS.age > 60).sum(), abs=10
    )
    # The last two both choose nobody, which must show neither as an error nor as a free answer.
    assert [fit(frame[frame.age > age]).reused for age in (60, 500, 600)] == [True, False, False]


def test_settings_that_the_trainer_lacks_are_named(proxy):
    dataset = proxy.dataset()
    frame = dataset.as_pandas()
    with pytest.warns(FitWarning, match="C is not used"):
        dataset.fit(LogisticRegression(C=5), frame[NUMBERS], frame.fate, epsilon=2)


@pytest.mark.parametrize(
    ("estimator", "target", "least_score"),
    [
        (SVC(), "fate", 0.65),
        (HistGradientBoostingClassifier(max_iter=10), "fate", 0.65),
        (LinearRegression(), "age", 0.1),
    ],
)
def test_any_other_estimator_is_fitted_to_synthetic_rows_and_says_so(proxy, estimator, target, least_score):
    dataset = proxy.dataset("bea", 1)
    frame, features = dataset.as_pandas(), ["score", "site"]
    with pytest.warns(FitWarning, match="synthetic rows") as caught:
        fitted = dataset.fit(estimator, frame[features], frame[target], epsilon=1)
    assert (fitted.foiltalk_.synthetic, dataset.left["epsilon"], caught[0].filename) == (True, 1, __file__)
    assert fitted.score(OTHERS[features], OTHERS[target]) > least_score


def test_a_fit_that_cannot_work_costs_nothing(proxy):
    dataset = proxy.dataset("cy", 1)
    frame, model = dataset.as_pandas(), LogisticRegression()
    for arguments, named in [
        ((model, frame[NUMBERS], frame.fate), "epsilon"),
        ((model, frame[NUMBERS], frame.fate, 1, 0), "Delta"),
        ((model, frame[NUMBERS], frame.fate, 2), "allowance"),
        ((model, frame, frame.fate, 1), "target"),
        ((model, frame[["score"]], frame.age, 1), "categories"),
        ((model, np.ones((3, 2)), frame.fate, 1), "frame"),
        ((LogisticRegression, frame[NUMBERS], frame.fate, 1), "estimator"),
    ]:
        with pytest.raises(FoiltalkError, match=named):
            dataset.fit(*arguments)
    assert dataset.left["epsilon"] == 1


def test_with_a_person_column_the_proxy_protects_people(tmp_path):
    schema = Schema.model_validate(WARD.model_dump() | {"person": {"column": "id", "max_rows": 4}})
    rows = ward_rows(0).assign(id=np.arange(600) // 6)
    with seeded(0), recorded() as draws, serving(tmp_path, rows, schema) as proxy:
        dataset = proxy.dataset()
        frame = dataset.as_pandas()
        assert frame.age.size.compute(epsilon=1e6) == pytest.approx(400, abs=0.01)
        assert (draws[-1].draw.sensitivity, "id" in frame.columns) == (4, False)
        release = dataset.fit(LogisticRegression(), frame[NUMBERS], frame.fate, epsilon=2).foiltalk_.release
    assert release.guarantee.rows_per_person == 4

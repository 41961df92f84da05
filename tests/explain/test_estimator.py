import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_iris
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from foiltalk.data import InvalidValueError, Schema
from foiltalk.explain import Explainer

NUMBERS = ["Load", "Visits", "Rest"]


def fitted(model, rows):
    columns = make_column_transformer((OneHotEncoder(), ["Ward"]), remainder=StandardScaler())
    return make_pipeline(columns, model).fit(rows.drop(columns="State"), rows.State)


@pytest.mark.parametrize(
    "model",
    [LogisticRegression(), RandomForestClassifier(10, random_state=0), SVC()],
    ids=lambda model: type(model).__name__,
)
def test_any_pipeline_gets_rules_that_its_own_predict_confirms(clinic, model):
    rows = clinic.rows(300)
    pipeline = fitted(model, rows)
    explainer = Explainer.for_estimator(pipeline, clinic.schema, background=rows)
    for person in clinic.rows(4, seed=1).drop(columns="State").to_dict("records"):
        answer = explainer.contrast(person)
        both = pipeline.predict(pd.DataFrame([person, person | answer.foil_example]))
        assert [answer.fact, answer.foil] == both.tolist()
        assert (answer.private, answer.stability, answer.probability.total, answer.rule[0].noise) == (
            False,
            None,
            None,
            None,
        )


def test_a_step_in_the_model_is_found_and_unknowns_are_averaged_out(clinic):
    rows = clinic.rows(2000)
    stump = DecisionTreeClassifier(max_depth=1).fit(rows[NUMBERS], (rows.Load > 62.05).astype(int))
    explainer = Explainer.for_estimator(stump, clinic.schema, background=rows)
    answer = explainer.contrast({"Load": 90, "Visits": 3, "Ward": "east", "Rest": 7})
    assert answer.rule[0].threshold == pytest.approx(62.05, abs=0.3)
    assert answer.foil_example["Load"] in (61, 62)
    assert explainer.predict({}).probabilities["ill"].value == pytest.approx(
        (rows.Load > 62).mean(), abs=0.07
    )
    assert [each.direction for each in explainer.importance().overall] == ["higher", "none", "none", "none"]


def test_a_foil_in_a_pocket_is_reached(clinic):
    rows = clinic.rows(4000)
    pocket = rows.Load.between(40, 60) & rows.Rest.between(6.5, 7.5)
    model = DecisionTreeClassifier().fit(rows[NUMBERS], pocket.astype(int))
    answer = Explainer.for_estimator(model, clinic.schema).contrast({"Load": 95, "Visits": 3, "Rest": 8.2})
    assert {(each.feature, each.op) for each in answer.rule} == {("Load", ">"), ("Rest", ">")}


def test_three_classes_on_plain_arrays_with_every_foil(make_clinic):
    iris = load_iris()
    bounds = zip("abcd", [[4, 8], [2, 4.5], [1, 7], [0, 2.6]], strict=True)
    schema = make_clinic(iris.target_names, [{"name": name, "range": span} for name, span in bounds]).schema
    model = KNeighborsClassifier().fit(iris.data, iris.target)
    explainer = Explainer.for_estimator(model, schema)
    for row in iris.data[::50]:
        person = dict(zip("abcd", row, strict=True))
        for index, foil in enumerate(schema.class_names):
            example = explainer.contrast(person, foil).foil_example
            assert model.predict([list((person | example).values())]) == [index]


def test_a_model_that_never_gives_the_foil_has_no_rule(clinic):
    rows = clinic.rows(20)
    explainer = Explainer.for_estimator(DummyClassifier().fit(rows[NUMBERS], ["well"] * 20), clinic.schema)
    assert explainer.contrast({"Load": 50, "Visits": 3, "Ward": "east", "Rest": 7}).status == "no_rule"


def test_an_estimator_that_does_not_fit_the_schema_is_refused(clinic):
    rows = clinic.rows(50)
    unfit = {
        "not a fitted classifier": LogisticRegression(),
        "'ILL!'": LogisticRegression().fit(rows[NUMBERS], rows.State.replace("ill", "ILL!")),
        "Sleep": LogisticRegression().fit(rows[NUMBERS].rename(columns={"Rest": "Sleep"}), rows.State),
        "cannot score": LogisticRegression().fit(rows[NUMBERS].to_numpy(), rows.State),
    }
    for cause, model in unfit.items():
        with pytest.raises(InvalidValueError, match=cause):
            Explainer.for_estimator(model, clinic.schema)


@pytest.mark.parametrize(
    ("step", "keys", "example"),
    [
        (62.5, {"missing": [62, 61]}, {"Load": 60}),
        (1.5, {"missing": [1]}, {"Load": 0}),
        (0.5, {"missing": [0]}, {}),
        (0.5, {"valid": [1, 150]}, {}),
    ],
)
def test_a_foil_example_is_never_a_code_for_missing_nor_invalid(clinic, step, keys, example):
    described = clinic.schema.model_dump(mode="json", exclude_defaults=True)
    described["features"][0] |= {"decimals": 0} | keys
    training = clinic.rows(101)[NUMBERS].assign(Load=range(101))
    stump = DecisionTreeClassifier(max_depth=1).fit(training, (training.Load > step).astype(int))
    explainer = Explainer.for_estimator(stump, Schema.model_validate(described))
    answer = explainer.contrast({"Load": 90, "Visits": 3, "Ward": "east", "Rest": 7})
    assert (answer.foil_example, answer.status == "no_rule") == (example, not example)

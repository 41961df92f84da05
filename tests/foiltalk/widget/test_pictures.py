"""Every result of the engine is drawn, for two schemas. The transcript is scripted; the figures are real."""

import json
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from foiltalk.data import Schema
from foiltalk.explain import Explainer
from foiltalk.explain.groups import Cohort, Group, GroupChange, GroupCondition
from foiltalk.gateway.facts import ModelFacts
from foiltalk.models import Release
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

MARKUP = "<u>x</u>"
MARKED_UP_SCHEMA = {
    "dataset": "marked-up",
    "budget": {"epsilon": 10, "delta": 1e-4},
    "outcome": {
        "column": "grade",
        "horizon": MARKUP,
        "classes": [{"name": f"{name} {MARKUP}", "values": [name]} for name in ("low", "mid", "high")],
    },
    "features": [
        {"name": "load", "label": f"load {MARKUP}", "unit": MARKUP, "range": [0, 10], "healthy": [0, 3]},
        {"name": "habit", "categories": ["never", f"often {MARKUP}"]},
    ],
    "example": {"load": 7, "habit": f"often {MARKUP}"},
}


@pytest.fixture(scope="module")
def pima():
    return Release.load(Path(__file__).parents[2] / "fixtures" / "pima.release")


@pytest.fixture(scope="module")
def marked_up():
    schema = Schema.model_validate(MARKED_UP_SCHEMA)
    random = np.random.default_rng(0)
    load, habit = random.uniform(0, 10, 2000), random.integers(2, size=2000)
    grade = np.digitize(load + 4 * habit + random.normal(size=2000), [5, 9])
    habits, grades = np.take(schema.features[1].categories, habit), np.take(schema.class_names, grade)
    with seeded(0):
        rows = pd.DataFrame({"load": load, "habit": habits, "grade": grades})
        return train(rows, schema, epsilon=4, ledger=Ledger.unlimited())


def show(chat, service, release, results, audience="patient"):
    """Opens the page on a conversation with one message for each result, whose kind is the result's name."""
    messages = [
        {"kind": kind, "text": f"{MARKUP}\n- {MARKUP}", "data": data} for kind, data in results.items()
    ]
    opened = {"id": "0", "messages": messages, "values": release.schema.example, "audience": audience}
    facts = ModelFacts.of(release, None).model_dump(mode="json", by_alias=True)
    chat.page.route("**/api/model", lambda route: route.fulfill(json=facts))
    chat.page.route("**/api/conversations", lambda route: route.fulfill(json=opened))
    chat.visit(service)


def every_result(release, amount, other):
    explainer, cohort, values = Explainer(release), Cohort(release), release.schema.example
    group = Group.where(GroupCondition(amount, ">", sum(release.schema.feature(amount).range) / 2))
    results = {
        "prediction": explainer.predict(values),
        "what_if": explainer.what_if(values, {amount: release.schema.feature(amount).healthy[1]}),
        "advice": explainer.how_to_change(values),
        "room": explainer.room(values),
        "importance": explainer.importance(values),
        "overall": explainer.importance(),
        "everybody": cohort.count(),
        "count": cohort.count(group),
        "mean": cohort.mean(amount),
        "spread": cohort.spread(amount),
        "histogram": cohort.histogram(amount),
        "other_histogram": cohort.histogram(other),
        "rates": cohort.outcome_rates(group),
        "standing": cohort.standing(values),
        "predictions": cohort.predictions(group),
        "group_importance": cohort.importance(group),
        "group_what_if": cohort.what_if(group, (GroupChange(amount, "scale", 0.8),)),
        "performance": cohort.performance(),
        "weak_spots": cohort.weak_spots(),
        "calibration": cohort.calibration(),
    }
    drawn = {name: result.to_dict() for name, result in results.items()}
    lower = results["what_if"]
    drawn["scenarios"] = {
        "class_name": lower.class_name,
        "before": lower.before.probabilities[lower.class_name].to_dict(),
        "scenarios": [{"label": MARKUP, "chance": lower.after.probabilities[lower.class_name].to_dict()}],
    }
    drawn["repeat_of_scenario"] = drawn["what_if"]
    drawn["gap"] = explainer.gap(values, values | {amount: lower.changes[0].target}).to_dict()
    drawn["gap"]["labels"] = ["you", MARKUP]
    drawn["shape"] = explainer.shape(amount).to_dict()
    drawn["carried_calibration"] = {"calibration": drawn["calibration"]}
    for name, feature, hold in (("contrast", amount, ()), ("held", other, (amount,))):
        drawn[name] = explainer.contrast(values, hold=hold).to_dict() | {
            "tree": explainer.foil_tree(values, hold=hold).to_dict(),
            "curve": explainer.risk_curve(values, feature).to_dict(),
        }
    for scale, estimate in (
        ("share", results["count"].share),
        ("count", results["count"].count),
        ("auc", results["performance"].auc),
        ("amount", results["mean"].mean),
    ):
        sides = [{"label": MARKUP, "estimate": estimate.to_dict()}, {"label": "too few", "estimate": None}]
        drawn[f"sides_{scale}"] = {"sides": sides, "scale": scale, "feature": amount}
        drawn[f"repeat_of_side_{scale}"] = drawn["mean"]
    return drawn


@pytest.mark.parametrize("audience", ["patient", "clinician"])
@pytest.mark.parametrize(
    ("name", "features"), [("pima", ("Glucose", "BMI")), ("marked_up", ("load", "habit"))]
)
def test_every_result_is_drawn_and_described_on_a_phone(chat, service, request, name, features, audience):
    release = request.getfixturevalue(name)
    results = every_result(release, *features)
    chat.page.set_viewport_size({"width": 360, "height": 740})
    show(chat, service, release, results, audience)

    illustrated = chat.log.locator(".bot:has(figure)").evaluate_all(
        "(all) => all.map((one) => one.dataset.kind)"
    )
    assert illustrated == [name for name in results if not name.startswith("repeat")]
    alternatives = chat.log.locator("[role=img]").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert all(alternatives)
    everything = " ".join([*alternatives, chat.log.inner_text()])
    assert [word for word in ("undefined", "NaN", "null", "false", "[object") if word in everything] == []
    assert not chat.overflows_sideways()
    expect(chat.button("More")).to_be_in_viewport()
    expect(chat.page.locator("u")).to_have_count(0)


def test_what_is_typed_or_named_in_a_schema_stays_text(chat, service, marked_up):
    show(chat, service, marked_up, {"help": None})
    chat.page.route("**/messages", lambda route: route.fulfill(json={"messages": [], "values": {}}))
    expect(chat.field(f"Load {MARKUP}")).to_have_value("7")
    chat.field("Habit").select_option("never")
    chat.press("Save values")
    chat.say(MARKUP)
    expect(chat.sent).to_have_text(["Habit: never", MARKUP])
    expect(chat.button("More")).to_be_hidden()
    expect(chat.page.locator("u")).to_have_count(0)


def test_marks_lie_where_their_figures_say(chat, service, pima):
    chance = {"value": 0.304, "noise": None, "total": [0.22, 0.41]}
    prediction = {"fact": "no diabetes", "probabilities": {"diabetes": chance}, "enough_values": True}
    condition = {"feature": "Glucose", "value": 172, "op": ">", "threshold": 130, "total": [116, None]}
    evidence = {"BMI": -0.5, "Glucose": 1.5}
    results = {
        "prediction": prediction,
        "too_few": prediction | {"enough_values": False},
        "contrast": {"fact": "diabetes", "foil": "no diabetes", "rule": [condition], "evidence": evidence},
        "rare": prediction | {"probabilities": {"diabetes": {"value": 0.002, "total": None}}},
        "close": {"margins": [{"condition": condition | {"threshold": 171.7}}]},
    }
    show(chat, service, pima, results)
    expect(chat.answer("rare").locator(".headline")).to_have_text("Less than 1 in 100")
    expect(chat.answer("close")).to_contain_text("Turning point: 171.7")

    figures = chat.answer("prediction")
    assert [figures.locator(part).count() for part in ("path.filled", "path.empty", "rect")] == [30, 70, 20]
    expect(figures.get_by_role("img", name="About 30 in 100. Could be 22 to 41 in 100")).to_be_visible()
    expect(chat.answer("too_few").locator("figure")).to_have_count(0)

    def extent(mark):
        """From where to where, as shares of the track."""
        element = chat.answer("contrast").locator(f".track > {mark}")
        box, track = element.bounding_box(), element.locator("..").bounding_box()
        return [(x - track["x"]) / track["width"] for x in (box["x"], box["x"] + box["width"])]

    # The line runs from 60 to 200, and the bars from -0.5 to 1.5.
    assert np.mean(extent(".person")) == pytest.approx(0.8, abs=0.005)
    assert np.mean(extent(".threshold")) == pytest.approx(0.5, abs=0.005)
    assert extent(".interval") == pytest.approx([0.4, 1], abs=0.005)
    assert extent(".healthy") == pytest.approx([10 / 140, 79 / 140], abs=0.005)
    assert extent(".away") + extent(".toward") == pytest.approx([0, 0.25, 0.25, 1], abs=0.005)


def test_a_picture_says_whose_value_it_marks_and_writes_figures_as_the_text_does(chat, service, pima):
    cohort, explainer = Cohort(pima), Explainer(pima)
    values = {"Glucose": 101, "BMI": 34.5, "Age": 44}
    contrast, performance = explainer.contrast(values), cohort.performance(cutoff=0.2)
    gap = explainer.gap(values, values | {"Glucose": 180, "Age": 30})
    histogram = cohort.histogram("Pregnancies")
    assert [condition.feature for condition in contrast.rule] == ["Glucose"]
    assert histogram.bars[0].low == histogram.bars[0].high == 0
    results = {
        "supposed": contrast.to_dict() | {"supposed": {"Glucose": 101}},
        "relative": contrast.to_dict() | {"person": 2, "person_label": "your mother"},
        "earlier": histogram.to_dict() | {"person": 2, "values": {"Pregnancies": 0}},
        "nobody": histogram.to_dict(),
        "performance": performance.to_dict(),
        "gap": gap.to_dict() | {"labels": ["Patient 1", "Patient 2"]},
    }
    show(chat, service, pima, results, "clinician")
    expect(chat.answer("supposed").locator(".above")).to_have_text("What if: 101")
    expect(chat.answer("relative").locator(".above")).to_have_text("Your mother: 101")
    expect(chat.answer("nobody").locator(".here")).to_have_count(0)
    expect(chat.answer("performance")).to_contain_text(f"AUC{performance.auc.value:.2f} (")
    expect(chat.answer("performance")).to_contain_text("at a cutoff of 20%")

    earlier = chat.answer("earlier")
    expect(earlier.get_by_role("img", name="A histogram. 0: ")).to_contain_text("Patient: 0")
    columns = [column.bounding_box() for column in earlier.locator(".column").all()]
    mark = earlier.locator(".here").bounding_box()
    assert mark["x"] + mark["width"] / 2 == pytest.approx(columns[0]["x"] + columns[0]["width"] / 2, abs=1)
    for column, following in pairwise(columns):
        assert column["x"] + column["width"] == pytest.approx(following["x"], abs=1)

    glucose, age = (round(100 * abs(part.effect.value)) for part in gap.parts)
    parts = (
        f"2-h glucose, 180 against 101: {glucose}. Higher chance: Patient 2. "
        f"Age, 30 against 44: {age}. Higher chance: Patient 1."
    )
    expect(chat.answer("gap").get_by_role("img", name=parts)).to_be_attached()


def test_the_foil_tree_says_how_the_rule_differs_from_its_leaf(chat, service, pima):
    tree = Explainer(pima).foil_tree(pima.schema.example).to_dict()
    unchosen = json.loads(json.dumps(tree).replace('"chosen": true', '"chosen": false'))
    results = {
        "same": {"tree": tree | {"dropped": [], "added": []}},
        "other": {"tree": tree | {"dropped": ["Age", "BMI"], "added": ["Insulin"]}},
        "none": {"tree": unchosen | {"dropped": [], "added": ["Glucose"]}},
    }
    show(chat, service, pima, results, "clinician")
    expect(chat.answer("same").locator(".hint")).to_have_text(re.compile("^The tree is fitted"))
    expect(chat.answer("other")).to_contain_text("The rule adds 2-h insulin, found by testing the model")
    expect(chat.answer("other")).to_contain_text(re.compile("does without age and BMI", re.IGNORECASE))
    expect(chat.answer("none")).to_contain_text("does not come from a leaf")
    assert [chat.answer(kind).get_by_text("behind the rule").count() for kind in results] == [1, 1, 0]

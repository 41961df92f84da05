import json
import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from foiltalk.data import InvalidValueError, Schema
from foiltalk.explain.groups import EVERYBODY, OUTCOME, PREDICTION, Change, Cohort, Group, GroupCondition
from foiltalk.models import Release
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

FIXTURE = Path(__file__).parents[1] / "fixtures" / "pima.release"


def where(*condition):
    return Group.where(GroupCondition(*condition))


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def trained(rows, schema, epsilon):
    with seeded(0):
        return train(rows, schema, epsilon=epsilon, ledger=Ledger.unlimited())


def every_answer(cohort, group, number, values):
    return [
        cohort.count(group),
        *(ask(number, group) for ask in (cohort.mean, cohort.spread, cohort.histogram)),
        *(
            ask(group)
            for ask in (cohort.outcome_rates, cohort.predictions, cohort.importance, cohort.performance)
        ),
        cohort.standing(values, group),
        cohort.what_if(group, [Change(number, "scale", 0.9)]),
        cohort.interactions(),
        cohort.weak_spots(),
        cohort.calibration(),
    ]


@pytest.fixture(scope="module")
def release():
    return Release.load(FIXTURE)


@pytest.fixture(scope="module")
def cohort(release):
    return Cohort(release)


OLDER = where("Age", ">", 40)


def test_intervals_cover_the_tables_own_figures(release, cohort, pima_rows):
    chances, is_event = release.predict_proba(pima_rows)[:, 1], pima_rows.Outcome == "diabetes"
    hits, errors = [], []
    for name in release.schema.feature_names:
        for limit in pima_rows[name].quantile([0.3, 0.6], interpolation="lower"):
            above, one = pima_rows[name] > limit, where(name, ">", limit)
            older = pima_rows.Age > 40
            for group, chosen in [(one, above), (one & OLDER, above & older), (one | OLDER, above | older)]:
                size = cohort.count(group)
                errors.append(abs(size.count.value - chosen.sum()))
                hits.append(holds(size.count, chosen.sum()))
                if not size.too_small:
                    hits += [
                        holds(cohort.mean("BMI", group).mean, pima_rows.BMI[chosen].clip(18, 50).mean()),
                        holds(cohort.outcome_rates(group).rates["diabetes"], is_event[chosen].mean()),
                        holds(cohort.predictions(group).mean_chance["diabetes"], chances[chosen].mean()),
                        holds(
                            cohort.performance(group).accuracy, ((chances >= 0.5) == is_event)[chosen].mean()
                        ),
                    ]
    assert np.mean(hits) >= 0.85
    assert np.mean(errors) <= 20


def test_without_noise_performance_and_single_features_are_the_tables_own(pima_rows, pima_schema):
    release = trained(pima_rows, pima_schema, math.inf)
    cohort, chances = Cohort(release), release.predict_proba(pima_rows)[:, 1]
    is_event, called = (pima_rows.Outcome == "diabetes").to_numpy(), chances >= 0.5
    figures = cohort.performance().classes["diabetes"]
    assert [
        figures.sensitivity.value,
        figures.specificity.value,
        figures.positive_predictive_value.value,
        figures.negative_predictive_value.value,
    ] == pytest.approx(
        [
            called[is_event].mean(),
            1 - called[~is_event].mean(),
            is_event[called].mean(),
            1 - is_event[~called].mean(),
        ]
    )
    assert figures.auc.value == pytest.approx(roc_auc_score(is_event, chances), abs=0.01)
    for one in cohort.calibration().bins:
        assert one.observed.value == pytest.approx(
            is_event[(chances >= one.low) & (chances < one.high)].mean()
        )
    for op, compare in [("=", np.equal), (">", np.greater), (">=", np.greater_equal), ("<", np.less)]:
        assert cohort.count(where("Pregnancies", op, 2)).count.value == pytest.approx(
            compare(pima_rows.Pregnancies, 2).sum(),
            abs=3,  # synthetic people are finite in number; a wrong comparison would be off by 103
        )
    assert cohort.histogram("Insulin").blank.value == pytest.approx(374 / 768, abs=0.002)
    assert cohort.spread("Glucose").median.value == pytest.approx(pima_rows.Glucose.median(), abs=2)


def test_answers_are_json_and_the_same_from_any_copy_of_the_release(cohort, release):
    group = (OLDER & where(OUTCOME, "in", ("diabetes",))) | where("BMI", "between", (20, 25))
    revived = Group.from_dict(json.loads(json.dumps(group.to_dict())))
    assert revived == group
    first = every_answer(cohort, group, "BMI", release.schema.example)
    assert first == every_answer(Cohort(Release.load(FIXTURE)), revived, "BMI", release.schema.example)
    assert all(json.loads(json.dumps(it.to_dict(), allow_nan=False)) == it.to_dict() for it in first)


@pytest.mark.parametrize(
    "group", [OLDER & where("Age", "<", 30), where("Age", "=", 61) & where("BMI", ">", 40)]
)
def test_a_group_lost_in_the_noise_is_flagged_and_has_no_figures(cohort, release, group):
    size, *answers = every_answer(cohort, group, "BMI", release.schema.example)[:10]
    assert size.too_small
    assert size.count.low == 0 < size.count.high
    assert all(answer.size.too_small for answer in answers)
    assert (answers[0].mean, answers[3].rates, answers[6].accuracy) == (None, {}, None)


@pytest.mark.parametrize(
    ("asked", "answered"),
    [
        ((">", 80), (">", 65)),
        (("<", 80), ("<=", 65)),
        ((">", 5), (">=", 21)),
        (("between", (60, 70)), (">=", 60)),
    ],
)
def test_a_limit_past_the_public_range_is_moved_and_reported(cohort, asked, answered):
    size = cohort.count(where("Age", *asked))
    assert (size.group, size.moved_into_range) == (where("Age", *answered), ("Age",))


def test_one_value_of_a_wide_bin_gets_an_interval_that_allows_for_heaping(cohort, pima_rows):
    assert holds(cohort.count(where("Age", "=", 22)).count, (pima_rows.Age == 22).sum())
    one_value, as_a_range = (
        cohort.count(where("Age", *it)).count for it in [("=", 22), ("between", (22, 22))]
    )
    assert one_value.value == as_a_range.value
    assert one_value.high > as_a_range.high


def test_standing_places_each_known_value(cohort, pima_rows):
    standing = cohort.standing({"Glucose": 150, "BMI": 70, "Age": 30, "Insulin": None})
    sugar, mass, _ = standing.places
    assert sugar.lower.value == pytest.approx((pima_rows.Glucose.dropna() < 150).mean(), abs=0.05)
    assert (sugar.past_range, mass.past_range, mass.higher.value) == (False, True, 0)
    assert standing.lower_chance.value > 0.7
    assert cohort.standing({"Age": 30}).chance is None


def test_a_what_if_follows_the_model(cohort, release, pima_rows):
    older = pima_rows[pima_rows.Age > 40]
    shift = release.predict_proba(older.assign(Glucose=100, Age=25)) - release.predict_proba(older)
    answer = cohort.what_if(OLDER, [Change("Glucose", "set", 100), Change("Age", "set", 25)])
    assert answer.chance_shift["diabetes"].value == pytest.approx(shift[:, 1].mean(), abs=0.05)
    assert answer.before == cohort.predictions(OLDER)
    assert cohort.what_if(EVERYBODY, [Change("BMI", "add", 0)]).switched.value == 0


def test_importance_leads_with_what_sets_the_group_apart(cohort):
    for group, toward in [
        (where("Glucose", ">", 160), "diabetes"),
        (where("Glucose", "<", 90), "no diabetes"),
    ]:
        strongest = cohort.importance(group).influences[0]
        assert (strongest.feature, strongest.toward) == ("Glucose", toward)


def test_interactions_are_found_only_in_a_model_that_has_them(cohort, monkeypatch):
    assert (cohort.interactions().additive, cohort.interactions().pairs) == (True, ())
    release = Release.load(FIXTURE)
    additive, names = release.classifier.log_odds, release.schema.feature_names

    def with_a_product(positions):
        product = (positions[:, names.index("Glucose")] - 120) * (positions[:, names.index("Age")] - 35) / 900
        return additive(positions) + product[None, :, None]

    monkeypatch.setattr(release.classifier, "log_odds", with_a_product)
    assert [pair.features for pair in Cohort(release).interactions().pairs] == [("Glucose", "Age")]


@pytest.mark.parametrize(
    "ask",
    [
        lambda cohort: cohort.count(where("Height", ">", 1)),
        lambda cohort: cohort.count(where("Age", ">", math.nan)),
        lambda cohort: cohort.count(where("Age", "between", 30)),
        lambda cohort: cohort.count(where("Age", "~", 30)),
        lambda cohort: cohort.count(where(PREDICTION, "=", "flu")),
        lambda cohort: cohort.standing({"Age": math.inf}),
        lambda cohort: cohort.what_if(EVERYBODY, []),
        lambda cohort: cohort.what_if(EVERYBODY, [Change("Age", "set", -4)]),
        lambda cohort: cohort.what_if(EVERYBODY, [Change("Age", "add", math.inf)]),
        lambda cohort: Group.where(*[GroupCondition("Age", ">", 1)] * 65),
    ],
)
def test_mistakes_are_refused(cohort, ask):
    with pytest.raises(InvalidValueError):
        ask(cohort)


THREE_CLASSES = Schema.model_validate(
    {
        "dataset": "made-up",
        "budget": {"epsilon": 10, "delta": 1e-4},
        "outcome": {
            "column": "band",
            "classes": [{"name": it, "values": [it]} for it in ("low", "mid", "high")],
        },
        "features": [{"name": "level", "range": [-3, 3]}, {"name": "site", "categories": ["north", "south"]}],
    }
)


def banded_rows(count):
    level, luck = np.random.default_rng(0).normal(size=(2, count))
    bands = np.array(THREE_CLASSES.class_names)[np.digitize(level + 0.4 * luck, [-0.5, 0.5])]
    return pd.DataFrame(
        {"level": level, "site": np.where(np.arange(count) % 4, "north", "south"), "band": bands}
    )


def test_three_classes_and_categories():
    rows = banded_rows(4000)
    release = trained(rows, THREE_CLASSES, 4)
    cohort, predicted = (
        Cohort(release),
        np.array(THREE_CLASSES.class_names)[release.predict_proba(rows).argmax(axis=1)],
    )
    performance = cohort.performance()
    assert performance.accuracy.value == pytest.approx((predicted == rows.band).mean(), abs=0.015)
    assert (
        performance.classes["high"].auc.value > performance.auc.value > performance.classes["mid"].auc.value
    )
    assert [bar.share.value for bar in cohort.histogram("site").bars] == pytest.approx([0.75, 0.25], abs=0.01)
    assert holds(
        cohort.count(where("site", "=", "south") & where("level", ">", 0)).count,
        ((rows.site == "south") & (rows.level > 0)).sum(),
    )
    [worst, *_] = cohort.weak_spots().spots
    assert (worst.size.group.conditions[0].op, worst.clearly_worse) == ("between", True)
    with pytest.raises(InvalidValueError, match="category"):
        cohort.mean("site")


@pytest.mark.parametrize(("count", "epsilon"), [(3, 0.01), (3, math.inf), (60, 1)])
def test_a_release_that_is_nearly_all_noise_still_answers(count, epsilon):
    cohort = Cohort(trained(banded_rows(count), THREE_CLASSES, epsilon))
    for group in (EVERYBODY, where("site", "=", "south")):
        answers = every_answer(cohort, group, "level", {"level": 1, "site": "north"})
        assert json.dumps([answer.to_dict() for answer in answers], allow_nan=False)
    assert cohort.count(where("level", ">", 2)).too_small

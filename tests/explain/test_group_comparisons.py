from typing import get_args

import pytest

from foiltalk.data import InvalidValueError
from foiltalk.explain.groups import EVERYBODY, Cohort, Group, GroupCondition, GroupFigure, population

HEAVY, LIGHT = (Group.where(GroupCondition("Load", op, 50)) for op in (">", "<="))


@pytest.fixture(scope="module")
def cohort(clinic_release):
    return Cohort(clinic_release)


@pytest.fixture(scope="module")
def rows(clinic, clinic_release):
    rows = clinic.rows(3000)
    return rows.assign(chance=clinic_release.predict_proba(rows)[:, 1], ill=rows.State == "ill")


@pytest.mark.parametrize("cutoff", [0.13, 0.25, 0.72])
def test_performance_at_another_cutoff_is_near_the_tables(cohort, rows, cutoff):
    found = cohort.performance(cutoff=cutoff)
    ill, flagged = found.classes["ill"], rows.chance > cutoff
    assert found.cutoff == cutoff
    assert ill.sensitivity.value == pytest.approx(flagged[rows.ill].mean(), abs=0.04)
    assert ill.specificity.value == pytest.approx(1 - flagged[~rows.ill].mean(), abs=0.04)
    assert found.auc == cohort.performance().auc


def test_a_difference_is_the_first_groups_figure_less_the_seconds(cohort):
    def figures(group):
        performance = cohort.performance(group, cutoff=0.3)
        return vars(performance.classes["ill"]) | {
            "count": cohort.count(group).count,
            "mean": cohort.mean("Visits", group).mean,
            "median": cohort.spread("Visits", group).median,
            "rate": cohort.outcome_rates(group).rates["ill"],
            "mean_chance": cohort.predictions(group).mean_chance["ill"],
            "predicted": cohort.predictions(group).predicted["ill"],
            "accuracy": performance.accuracy,
        }

    heavy, light = figures(HEAVY), figures(LIGHT)
    for figure in get_args(GroupFigure):
        cutoff = None if figure == "predicted" else 0.3
        found = cohort.difference(figure, HEAVY, LIGHT, feature="Visits", cutoff=cutoff)
        assert found.value == pytest.approx(heavy[figure].value - light[figure].value), figure
        assert found.low < found.value < found.high


def test_a_group_that_is_too_small_gives_no_difference(cohort):
    assert cohort.difference("rate", HEAVY & LIGHT, EVERYBODY) is None


@pytest.mark.parametrize(
    ("figure", "settings", "cause"),
    [
        ("mode", {}, "not one of"),
        ("mean", {}, "needs a feature"),
        ("median", {"feature": "Ward"}, "is a category"),
        ("rate", {"outcome_class": "lost"}, "no class"),
        ("accuracy", {"cutoff": 30}, "between 0 and 1"),
    ],
)
def test_a_difference_that_makes_no_sense_is_refused(cohort, figure, settings, cause):
    with pytest.raises(InvalidValueError, match=cause):
        cohort.difference(figure, HEAVY, LIGHT, **settings)


def test_calibration_sets_a_groups_outcomes_against_its_chances(cohort, rows):
    heavy, found = rows[rows.Load > 50], cohort.calibration(group=HEAVY)
    assert found.observed_over_expected.value == pytest.approx(heavy.ill.sum() / heavy.chance.sum(), abs=0.06)
    assert sum(each.count.value for each in found.bins) == pytest.approx(len(heavy), rel=0.05)
    assert cohort.calibration(group=HEAVY & LIGHT).observed_over_expected is None


@pytest.mark.parametrize("feature", ["Visits", "Rest"])
def test_bars_have_edges_that_touch_and_hold_their_values(cohort, feature):
    bars = cohort.histogram(feature).bars
    assert all(bar.edges[0] < bar.low <= bar.high < bar.edges[1] for bar in bars)
    assert [bar.edges[1] for bar in bars[:-1]] == [bar.edges[0] for bar in bars[1:]]


def test_rare_patterns_of_blanks_are_scored_at_typical_values_with_little_loss(pima_release, monkeypatch):
    averaged = Cohort(pima_release).predictions().mean_chance["diabetes"].value
    monkeypatch.setattr(population, "AVERAGED_BLANKS", 0)
    filled = Cohort(pima_release).predictions().mean_chance["diabetes"].value
    assert 0 < abs(filled - averaged) < 0.02

import math
from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema
from foiltalk.explain.groups import OUTCOME, PREDICTION, Cohort, Group, GroupCondition
from foiltalk.explain.groups.population import WIDENING, Z_90
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

SIGNS, WARDS = ("a", "b", "c", "d"), ["north", "south", "east", "west"]


def trained(rows, classes, epsilon, seed=0):
    schema = {
        "dataset": "made-up",
        "budget": {"epsilon": 10, "delta": 1e-4},
        "outcome": {"column": "state", "classes": [{"name": it, "values": [it]} for it in classes]},
        "features": [
            *({"name": it, "range": [-4, 6]} for it in SIGNS),
            {"name": "ward", "categories": WARDS},
        ],
    }
    with seeded(seed):
        return train(rows, Schema.model_validate(schema), epsilon=epsilon, ledger=Ledger.unlimited())


def people(count, classes):
    """The signs go together only in the last class, which one correlation for all classes cannot show."""
    random = np.random.default_rng(0)
    labels = np.arange(count) % len(classes)
    together = np.where(labels[:, None] == len(classes) - 1, 0.95, 0.0)
    signs = together * random.normal(size=(count, 1))
    signs = signs + np.sqrt(1 - together**2) * random.normal(size=(count, len(SIGNS))) + 0.7 * labels[:, None]
    return pd.DataFrame(signs.clip(-4, 6), columns=SIGNS).assign(
        ward=random.choice(WARDS, count), state=np.array(classes)[labels]
    )


@pytest.mark.parametrize("classes", [("well", "ill"), ("well", "unwell", "ill")])
def test_predicted_shares_follow_the_released_counts_where_the_copula_misfits(classes):
    rows = people(3000, classes)
    release = trained(rows, classes, 8)
    cohort, called = (
        Cohort(release),
        release.classifier.decide(release.predict_proba(rows)) == len(classes) - 1,
    )
    for name in classes:
        group = Group.where(GroupCondition(OUTCOME, "=", name))
        share = cohort.predictions(group).predicted["ill"]
        assert share.value == pytest.approx(called[rows.state == name].mean(), abs=0.015)
        flagged = cohort.count(group & Group.where(GroupCondition(PREDICTION, "=", "ill")))
        assert flagged.count.value == pytest.approx(share.value * cohort.count(group).count.value)


@pytest.fixture(scope="module")
def noisy():
    return trained(people(600, ("well", "ill")), ("well", "ill"), 2)


def test_a_cell_that_the_noise_has_emptied_may_still_hold_people(noisy):
    statistics = noisy.statistics.cohort
    *others, wards = statistics.histograms
    well, ill = statistics.class_counts
    wards = wards.model_copy(update={"counts": ((*[well / 4] * 4, 0), (0, *[ill / 3] * 3, 0))})
    emptied = statistics.model_copy(update={"histograms": (*others, wards)})
    cohort = Cohort(replace(noisy, statistics=noisy.statistics.model_copy(update={"cohort": emptied})))
    rate = cohort.outcome_rates(Group.where(GroupCondition("ward", "=", "north"))).rates["ill"]
    # Noise of 1.28 standard deviations empties a cell of this size one time in ten.
    hidden = 1.28 * statistics.histogram_noise
    assert rate.value == pytest.approx(0, abs=1e-6)
    assert rate.high > hidden / (hidden + well / 4)


def test_the_worlds_show_the_whole_noise_of_sensitivity_and_specificity(noisy):
    performance = noisy.statistics.performance
    [scores] = performance.scores
    each_side = scores.edges.index(0.5), len(scores.edges) - 1 - scores.edges.index(0.5)
    # Far from 0, where no count is cut off and a rate's error has a formula.
    even = tuple(1000 / bins for bins in each_side for _ in range(bins))
    performance = performance.model_copy(
        update={"scores": (scores.model_copy(update={"counts": (even, even)}),)}
    )
    release = replace(noisy, statistics=noisy.statistics.model_copy(update={"performance": performance}))
    ill = Cohort(release).performance().classes["ill"]
    error = performance.noise * math.sqrt(len(even)) / 4000
    for rate in (ill.sensitivity, ill.specificity):
        assert rate.high - rate.value == pytest.approx(Z_90 * WIDENING * error, rel=0.02)


def covers(estimate, true):
    return estimate.low <= true <= estimate.high


def test_intervals_allow_for_a_heap_where_a_histogram_has_a_peak():
    smooth = people(2000, ("well", "ill"))
    heaped = smooth.assign(a=smooth.a.where(np.arange(2000) % 10 > 6, 1.0))
    above, up_to = (Group.where(GroupCondition("a", op, 1)) for op in (">", "<="))
    plain, cohort = (Cohort(trained(rows, ("well", "ill"), 4)) for rows in (smooth, heaped))
    assert covers(cohort.count(above).count, (heaped.a > 1).sum())
    assert covers(cohort.mean("a").mean, heaped.a.mean())
    assert covers(cohort.difference("count", above, up_to), (heaped.a > 1).sum() - (heaped.a <= 1).sum())
    # Those below the heap's bin are there wherever the heap lies, and no group outnumbers everybody.
    assert not cohort.count(up_to).too_small
    assert cohort.count(above).count.high <= cohort.count().count.high
    narrow, wide = (it.count(above).count for it in (plain, cohort))
    assert narrow.high - narrow.low < (wide.high - wide.low) / 5


def test_intervals_widen_when_the_released_chances_show_that_the_copula_misfits():
    rows = people(4000, ("well", "ill"))
    cohort, hits = Cohort(trained(rows, ("well", "ill"), 8)), []
    for (first, second), limit in product(combinations(SIGNS, 2), (-0.5, 0, 0.5, 1)):
        group = Group.where(GroupCondition(first, ">", limit)) & Group.where(
            GroupCondition(second, "<", limit)
        )
        states = rows.state[(rows[first] > limit) & (rows[second] < limit)]
        hits.append(covers(cohort.outcome_rates(group).rates["ill"], (states == "ill").mean()))
    assert np.mean(hits) >= 0.85


def test_a_standard_deviation_is_covered_though_noise_and_wide_bins_inflate_it():
    rows = people(300, ("well", "ill"))
    cohorts = [Cohort(trained(rows, ("well", "ill"), 1, seed)) for seed in range(8)]
    hits = [covers(it.spread(name).standard_deviation, rows[name].std()) for it in cohorts for name in SIGNS]
    assert np.mean(hits) >= 0.85

"""With next to no noise, the lazy frame gives what pandas does."""

import json
import math  # noqa: F401
import subprocess
import sys

import numpy as np  # noqa: F401
import pandas as pd
import pytest
from running_proxy import serving, ward_rows

from foiltalk import client
from foiltalk.data import FoiltalkError
from foiltalk.privacy._seam import seeded

NO_NOISE = 1e10
DAYS = 'days "in"; --'
NUMBERS = ["age", "score"]
# `f` is the frame, and `lib` pandas or the client.
CALLS = [
    *(
        f"f.score.{name}()"
        for name in ("count", "sum", "mean", "median", "std", "var", "min", "max", "describe")
    ),
    *("f.score.size", "f[NUMBERS].size", "f.count()", "f.isna().sum()", "f.notna().mean()"),
    *("f.std(numeric_only=True)", "f.drop(columns=['age', DAYS]).describe()", "f.corr(numeric_only=True)"),
    *("f.score.quantile(0.9)", "f.score.quantile([0, 0.1, 0.5])", "f[['score']].quantile(0.3)"),
    *("f.score.corr(f[f.age > 40].age)", "f[NUMBERS].agg(['mean', 'count'])", "f.age.agg('sum')"),
    "f[(f.age > 50) & ((f.score <= 0) | (f.smoker == 'yes'))].age.mean()",
    "f[~((f.age >= 50) | (f.score < 0))].fate.count()",
    "f[f.site != 'north'][DAYS].sum()",
    "f[np.float64(30) < f.age].age.count()",
    "f.loc[f.site.isin(['east', \"St Mary's\\\\\"]), NUMBERS].mean()",
    "f.loc[:, 'fate'][~f.age.isin([21, 22.0, math.nan])].count()",
    "f[~f.age.isin([])].fate.count()",
    "f[f.age.between(30, 40, inclusive='left') | f.score.between(-math.inf, -1)].fate.count()",
    "f[f.score.isna() & f.site.notna()].fate.count()",
    "f.dropna().fate.count()",
    "(f.age > 50).mean()",
    *(
        f"f.groupby('site')['score'].{name}()"
        for name in ("size", "count", "sum", "median", "var", "describe")
    ),
    "f.groupby(['fate', 'smoker']).size()",
    "f.groupby(DAYS).age.mean()",
    "f.groupby('fate').count()",
    "f.groupby(['site', f.age > 50])[NUMBERS].std()",
    "f.groupby('fate')[NUMBERS].agg(['mean', 'sum'])",
    "f.groupby('fate').score.quantile([0.25, 0.5])",
    "f.groupby('fate')[['score']].quantile([0.75, 0.25])",
    "f.score.groupby(f[f.age > 40].smoker).mean()",
    "f.groupby(lib.cut(f.age, [30, 50, 70])).score.mean()",
    "f.groupby(lib.cut(f.age, [20, 50, math.inf], right=False, labels=['young', 'old'])).size()",
    "lib.cut(f.age, [20, 50, 90], include_lowest=True).value_counts(sort=False)",
    "lib.cut(f[DAYS], 3).value_counts(sort=False)",
    *("f.fate.value_counts()", "f.site.isna().value_counts(ascending=True)"),
    "f[['fate', 'smoker']].value_counts()",
    "lib.crosstab(f.site, f.fate)",
    "lib.crosstab([f.smoker, f.score > 0], lib.cut(f.age, [19, 50, 90]))",
]


@pytest.fixture(scope="module", params=[1, 2])
def pair(request, tmp_path_factory):
    rows = ward_rows(request.param, count=500 + request.param)
    with seeded(0), serving(tmp_path_factory.mktemp("proxy"), rows) as proxy:
        yield rows, proxy.dataset(epsilon=5e12).as_pandas()


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, ward_release):
    with seeded(0), serving(tmp_path_factory.mktemp("proxy"), release=ward_release) as running:
        yield running


@pytest.mark.parametrize("call", CALLS)
def test_each_call_equals_pandas(pair, call):
    rows, frame = pair
    expected = eval(call, globals() | {"f": rows, "lib": pd})
    found = eval(call, globals() | {"f": frame, "lib": client}).compute(epsilon=NO_NOISE)
    # A quantile is chosen on the grid, whose step is 0.01.
    tolerance = 0.00501 if any(word in call for word in ("median", "quantile", "describe")) else 1e-5
    settings = {"check_dtype": False, "rtol": 0, "atol": tolerance}
    if call.startswith("f.groupby(DAYS)"):  # whole numbers, though blanks made them floats
        expected.index = expected.index.astype(int)
    if isinstance(expected, pd.DataFrame):
        pd.testing.assert_frame_equal(found, expected, **settings)
    elif isinstance(expected, pd.Series):
        pd.testing.assert_series_equal(found, expected, **settings)
    else:
        assert found == pytest.approx(expected, abs=tolerance)


def test_a_result_has_its_intervals_and_cost_and_the_same_sql_is_then_free(proxy):
    dataset = proxy.dataset("bea", 3)
    frame = dataset.as_pandas()
    means = frame[frame.age > 50].groupby("fate")[NUMBERS].mean().compute(epsilon=1)
    sql = 'SELECT fate, AVG(age), AVG(score) FROM "ward ""7""" WHERE 50 < age GROUP BY fate'
    again = dataset.sql(sql, epsilon=1)
    assert (means.attrs["cost"]["epsilon"], again.cost["epsilon"], again.reused) == (1, 0, True)
    assert list(again.to_pandas().value) == list(means.stack())
    assert means.attrs["interval"]["score"]["ill"] == again.answers[-1].interval
    assert pd.concat([means, means]).attrs["cost"] == json.loads(json.dumps(means.attrs))["cost"]
    count = frame.age.size.compute(epsilon=0.5)
    assert count.attrs["interval"] == pytest.approx((count - 4.605, count + 4.605), abs=0.001)
    assert dataset.left["epsilon"] == 1.5


def test_an_estimate_is_free_and_near_the_real_error(proxy):
    dataset = proxy.dataset("cy", 2)
    frame = dataset.as_pandas()
    estimate = frame.groupby("site").size().estimate(epsilon=0.1)
    assert (estimate.cost["epsilon"], estimate.left["epsilon"], dataset.left["epsilon"]) == (0.1, 2, 2)
    assert list(estimate.error.index) == list(proxy.schema.feature("site").categories)
    assert estimate.error.mean() == pytest.approx(10, rel=0.35)  # the mean size of Laplace noise is its scale
    assert frame.age.mean().estimate(epsilon=0.1).error > 5 * frame.age.mean().estimate(epsilon=2).error


def test_head_shows_marked_synthetic_rows_that_meet_the_filter(proxy, ward_release):
    frame = proxy.dataset().as_pandas()
    shown = frame[frame.age > 60].head(20)
    assert (len(shown), list(shown), (shown.age > 60).all()) == (20, list(frame.columns), True)
    assert "synthetic" in repr(shown) and "synthetic" in repr(frame.site.head())
    assert shown.attrs["release"] == ward_release.id
    assert shown[NUMBERS].dropna().merge(ward_rows(0)[NUMBERS]).shape[0] <= 1
    assert len(frame.synthetic()) == round(ward_release.statistics.people)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("f.sort_values('age')", "sort_values"),
        ("f.iloc[0]", "iloc"),
        ("f.age.apply(abs)", "apply"),
        ("f.groupby('fate').transform('mean')", "transform"),
        ("f.age.agg(lambda ages: 1)", "agg"),
        ("f.age.std(ddof=0)", "ddof"),
        ("f.fate.value_counts(normalize=True)", "normalize"),
        ("client.crosstab(f.site, f.fate, margins=True)", "margins"),
        ("2 * f.age", "*"),
        ("f.age > f.score", "constant"),
        ("f > 3", "comparison"),
        ("f[:5]", "condition"),
        ("f.age > 3 and f.age < 5", "`&`"),
        ("f[f.age > 3].age.isna() | f.age.isna()", "same frame"),
        ("len(f)", "len"),
        ("np.log(f.age)", "library"),
        ("pd.crosstab(f.site, f.fate)", "foiltalk.client.crosstab"),
        ("pd.cut(f.age, [1, 2])", "foiltalk.client.cut"),
        ("f.age.mean().round()", "round"),
    ],
)
def test_anything_else_is_refused_by_name_with_the_way_on(pair, call, named):
    with pytest.raises(client.UnsupportedError, match="synthetic") as refusal:
        eval(call, globals() | {"f": pair[1]})
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("f['height']", "no column 'height'"),
        ("f.age == 'old'", "is a number"),
        ("f.age == math.nan", "isna"),
        ("f.age.quantile(50)", "from 0 to 1"),
        ("f.age.cut([3, 2])", "increase"),
        ("f.age.cut(10**9)", "at most 50"),
        ("f.age.cut(None)", "cannot make"),
        ("f.site.describe()", "value_counts"),
        ("f.site.mean().compute(epsilon=1)", "category"),
        ("f.score.value_counts().compute(epsilon=1)", "public bins"),
        ('f[f.site == "x\' OR 1 = 1 --"].size.compute(epsilon=1)', "not a value of site"),
        ("f.size.compute(epsilon=math.inf)", "finite"),
        ("f.size.compute(epsilon=0)", "at least"),
        ("client.connect('localhost:1', 'token')", "https://"),
        ("client.connect('http://localhost', 'two\\nlines')", "token"),
    ],
)
def test_a_mistake_names_its_cause_and_costs_nothing(proxy, call, named):
    frame = proxy.dataset("dee").as_pandas()
    with pytest.raises(FoiltalkError, match=named):
        eval(call, globals() | {"f": frame})
    assert not [charge for charge in proxy.charges if charge.analyst == "dee"]


def test_the_client_loads_nothing_that_reads_private_rows():
    code = "import sys, foiltalk.client.fitting; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True).split()
    unwanted = {
        "foiltalk.privacy",
        "foiltalk.proxy",
        "foiltalk.models.training",
        "opendp",
        "diffprivlib",
        "sqlglot",
    }
    assert ("foiltalk.client.frame" in loaded, unwanted & set(loaded)) == (True, set())

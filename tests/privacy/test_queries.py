"""What queries mean, with the noise off; what they refuse; and what they cost."""

import math
import sqlite3
from contextlib import closing

import pytest

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, FoiltalkError, Schema, read_table
from foiltalk.privacy import BudgetError, Ledger, QueryError, query
from foiltalk.privacy._seam import seeded
from foiltalk.privacy.histograms import histogram
from foiltalk.privacy.queries.running import query_synthetic
from foiltalk.privacy.randomized_response import debiased_rate

SCHEMA = Schema.load(DEMO_SCHEMA)
ROWS = read_table(DEMO_TABLE, SCHEMA)
COUNT = "SELECT COUNT(*) FROM pima"


def exactly(sql, rows=ROWS, schema=SCHEMA):
    with seeded(0):
        return query(sql, rows, schema, epsilon=math.inf, ledger=Ledger.unlimited())


def by_sqlite(sql):
    with closing(sqlite3.connect(":memory:")) as connection:
        ROWS.to_sql("pima", connection)
        return connection.execute(sql).fetchall()


@pytest.fixture
def ledger(tmp_path):
    return Ledger.open(tmp_path / "ledger.db")


@pytest.mark.parametrize(
    "where",
    [
        "Age > 50",
        "(Insulin > 100) IS NOT TRUE AND (BMI < 30 OR Age = 21) IS TRUE",
        "70 <= age",
        "NOT Insulin > 100",
        "NOT (Insulin > 100 AND Age < 30)",
        "Insulin IS NULL OR BMI BETWEEN 25 AND 30.5",
        "SkinThickness IS NOT NULL AND Pregnancies NOT IN (0, 1, 2)",
        "pima.Outcome <> 'diabetes' AND (Glucose NOT BETWEEN -5 AND 1e2 OR Age = 21)",
    ],
)
def test_conditions_mean_what_they_do_in_sqlite(where):
    sql = f"SELECT COUNT(*), COUNT(Insulin) FROM pima WHERE {where}"
    assert [tuple(answer.value for answer in exactly(sql).answers)] == by_sqlite(sql)


@pytest.mark.parametrize("function", ["sum", "mean", "median", "max", "min"])
def test_an_answer_is_of_the_clipped_values_and_says_so(function):
    [answer] = exactly(f"SELECT {function.replace('mean', 'avg')}(Insulin) FROM pima WHERE Age > 22").answers
    assert answer.value == pytest.approx(ROWS[ROWS.Age > 22].Insulin.clip(0, 300).agg(function), abs=0.5)
    assert answer.clipped_to == (0, 300)
    assert "clipped" in answer.notes[0]


def test_spreads_correlations_and_quantiles_are_those_of_pandas():
    age, insulin, ill = ROWS.Age.clip(21, 65), ROWS.Insulin.clip(0, 300), ROWS.Outcome == "diabetes"
    expected = {
        "VAR_SAMP(Insulin)": insulin.var(),
        "STDDEV(Age)": age.std(),
        "CORR(Age, Insulin)": age.corr(insulin),
        "CORR(Outcome, Age)": age.corr(ill),
        "QUANTILE(Age, 0.9)": age.quantile(0.9),
        "PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY Age)": age.quantile(0.25),
        "AVG(Insulin > 100)": (insulin.dropna() > 100).mean(),
    }
    sql = f"SELECT {', '.join(expected)} FROM pima"
    assert [it.value for it in exactly(sql).answers] == pytest.approx(list(expected.values()))
    assert list(query_synthetic(sql, ROWS, SCHEMA).iloc[0]) == pytest.approx(list(expected.values()))


@pytest.mark.parametrize(
    "having", ["n > 60", "60 < COUNT(*) AND NOT SUM(Outcome = 'diabetes') BETWEEN 20 AND 28", "n > 1000"]
)
def test_having_means_what_it_does_in_sqlite(having):
    sql = f"SELECT COUNT(*) AS n FROM pima WHERE Pregnancies < 10 GROUP BY Pregnancies HAVING {having}"
    assert [(it.value,) for it in exactly(sql).answers] == by_sqlite(sql)
    assert [(n,) for n in query_synthetic(sql, ROWS, SCHEMA).n] == by_sqlite(sql)


def test_having_tests_the_noisy_answers_and_pays_for_what_is_not_selected(ledger):
    sql, settings = f"{COUNT} GROUP BY Age", {"epsilon": 0.05, "ledger": ledger}
    with seeded(0):
        every = query(sql, ROWS, SCHEMA, **settings).answers
    some = query(f"{sql} HAVING COUNT(*) > 20", ROWS, SCHEMA, **settings)
    assert some.reused and list(some.answers) == [it for it in every if it.value > 20]
    other = query(f"{COUNT} HAVING AVG(Age) > 0", ROWS, SCHEMA, **settings)
    assert (other.reused, [it.budget_share for it in other.answers]) == (False, [0.5])


def test_mode_has_no_interval_and_max_has_one_side():
    mode, commonest_age, highest = exactly("SELECT MODE(Outcome), MODE(Age), MAX(Glucose) FROM pima").answers
    assert (mode.value, mode.interval, commonest_age.value) == ("no diabetes", None, 22)
    assert (highest.interval, highest.one_sided) == ((199, 200), True)


def test_a_yes_no_column_averages_to_its_rate_whichever_way_it_is_listed():
    assert exactly("SELECT AVG(Outcome) FROM pima").value == pytest.approx(268 / 768)
    schema = Schema.model_validate(
        SCHEMA.model_dump(include={"dataset", "budget", "outcome"})
        | {"features": [{"name": "Smoker", "categories": ["yes", "no"]}]}
    )
    rows = ROWS.head(4).assign(Smoker=["yes", "no", "no", None])
    assert exactly("SELECT AVG(Smoker) FROM pima", rows, schema).value == pytest.approx(1 / 3)
    for word, people in [("TRUE", 1), ("FALSE", 2), ("'Y'", 1)]:
        assert exactly(f"{COUNT} WHERE Smoker = {word}", rows, schema).value == people


@pytest.mark.parametrize(
    "grouping",
    [
        "BIN(Age, 30, 40, 50, 60)",
        "FLOOR(Age / 10) * 10",
        "WIDTH_BUCKET(Age, 30, 60, 3)",
        "CASE WHEN Age < 30 THEN 1 WHEN Age < 40 THEN 2 WHEN Age < 50 THEN 3 WHEN Age < 60 THEN 4 ELSE 5 END",
    ],
)
def test_each_way_of_binning(grouping):
    answers = exactly(f"SELECT {grouping} AS decade, COUNT(*) FROM pima GROUP BY decade").answers
    expected = by_sqlite("SELECT COUNT(*) FROM pima GROUP BY MIN(CAST(Age / 10 AS INT), 6)")
    assert [(answer.value,) for answer in answers] == expected
    assert all(list(answer.group) == ["decade"] for answer in answers)


def test_every_public_group_appears_even_when_it_is_empty():
    answers = exactly(f"{COUNT} WHERE Age > 500 GROUP BY Outcome, Pregnancies").answers
    assert [answer.value for answer in answers] == [0] * 22
    assert answers[-1].group == {"Outcome": "diabetes", "Pregnancies": "10 or more"}


def test_a_table_whose_name_has_a_space():
    schema = SCHEMA.model_copy(update={"dataset": "pima women"})
    assert [
        exactly(f"SELECT COUNT(*) FROM {it}", ROWS, schema).value for it in ('"pima women"', "pima_women")
    ] == [768] * 2
    with pytest.raises(QueryError, match='FROM "pima women"'):
        exactly("SELECT COUNT(*) FROM pima women", ROWS, schema)


def test_order_and_limit():
    answers = exactly("SELECT Pregnancies, COUNT(*) n FROM pima GROUP BY 1 ORDER BY n DESC LIMIT 2").answers
    assert [(it.group["Pregnancies"], it.value) for it in answers] == [("1", 135), ("0", 111)]


@pytest.mark.parametrize(
    ("sql", "named"),
    [
        ("SELECT * FROM pima", "--synthetic"),
        ("SELECT Age FROM pima WHERE BMI > 60 LIMIT 1", "rows"),
        ("SELECT Age, COUNT(*) FROM pima", "GROUP BY"),
        ("SELECT Age, COUNT(*) FROM pima GROUP BY Outcome", "GROUP BY"),
        ("DROP TABLE pima", "DROP"),
        ("WITH a AS (SELECT 1) SELECT COUNT(*) FROM a", "WITH"),
        (f"{COUNT}; {COUNT}", "Several statements"),
        (f"{COUNT} UNION {COUNT}", "UNION"),
        (f"{COUNT} a JOIN pima b ON a.Age = b.Age", "JOIN"),
        (f"{COUNT}, pima", "JOIN"),
        (f"{COUNT} TABLESAMPLE (10 PERCENT)", "SAMPLE"),
        (f"{COUNT} GROUP BY Outcome HAVING Age > 1", "in WHERE"),
        (f"{COUNT} HAVING MODE(Outcome) = 1", "HAVING"),
        (f"{COUNT} WHERE COUNT(*) > 1", "COUNT(*)"),
        ("SELECT Outcome FROM pima GROUP BY Outcome HAVING COUNT(*) > 1", "at least one aggregate"),
        ("SELECT QUANTILE(Age, 50) FROM pima", "from 0 to 1"),
        ("SELECT PERCENTILE_CONT(0.1) WITHIN GROUP (ORDER BY Age DESC) FROM pima", "ORDER BY column"),
        ("SELECT PERCENTILE_CONT(0.1) FROM pima", "a column and a share"),
        ("SELECT MAX(Age, BMI) FROM pima", "one column"),
        ("SELECT MEDIAN(Age > 3) FROM pima", "category"),
        (f"{COUNT} WHERE Age > (SELECT AVG(Age) FROM pima)", "subquery"),
        (f"{COUNT} WHERE Age IN (SELECT 1)", "subquery"),
        (f"{COUNT} WHERE Outcome LIKE 'd%'", "LIKE"),
        (f"{COUNT} WHERE Age + 1 > 3", "Age + 1"),
        (f"{COUNT} WHERE Age > 'NaN'", "finite"),
        (f"{COUNT} WHERE Insulin = 0", "IS NULL"),
        (f"{COUNT} WHERE Outcome = 'maybe'", "no diabetes"),
        (f"{COUNT} WHERE Outcome > 0", "no order"),
        (f"{COUNT} WHERE Height > 1", "Height"),
        (f"{COUNT} WHERE diabetes = 1", "no column"),
        (f"{COUNT} GROUP BY BMI", "public bins"),
        (f"{COUNT} GROUP BY BIN(BMI, 30, 20)", "rise"),
        (f"{COUNT} GROUP BY FLOOR(BMI / 0)", "width"),
        (f"{COUNT} GROUP BY Age, Pregnancies, FLOOR(BMI / 1)", "1,000 groups"),
        (f"{COUNT} WHERE {'DATE(' * 40} Age {')' * 40}", "nested"),
        (f"{COUNT} -- {'x' * 4000}", "4,000 characters"),
        ("SELECT COUNT(DISTINCT Age) FROM pima", "DISTINCT"),
        ("SELECT COUNT(*) FILTER (WHERE Age > 3) FROM pima", "FILTER"),
        ("SELECT SUM(Age) OVER () FROM pima", "OVER"),
        ("SELECT SUM(Age * 1000) FROM pima", "Age * 1000"),
        ("SELECT STDDEV_POP(Age) FROM pima", "STDDEV_POP"),
        ("SELECT MEDIAN(Outcome) FROM pima", "category"),
        ("SELECT COUNT(*) FROM patients", "FROM pima"),
        ("SELECT COUNT(* FROM pima", "cannot be read"),
        ("", "empty"),
    ],
    ids=lambda text: text[-40:],
)
def test_unsupported_sql_is_refused_by_name_before_the_rows_or_the_ledger_are_touched(sql, named):
    with pytest.raises(QueryError) as refusal:
        query(sql, None, SCHEMA, epsilon=1, ledger=None)
    assert named in str(refusal.value)


def test_bad_settings_cost_nothing(ledger):
    shared = {"rows": ROWS, "schema": SCHEMA, "ledger": ledger}
    attempts = [
        *((query, COUNT, {"epsilon": bad}) for bad in (0, -1, math.nan, math.inf, 1e-300)),
        *((query, COUNT, {"epsilon": 1, "delta": bad}) for bad in (-1, 1, math.nan)),
        (histogram, "Outcome", {"epsilon": 1}),
        (histogram, "Age", {"epsilon": 1, "strategy": "best"}),
        (histogram, "Age", {"epsilon": 1, "bins": 5}),
        (histogram, "Age", {"epsilon": 1, "strategy": "fixed", "bins": 500}),
        (debiased_rate, "Age", {"epsilon": 1, "local_epsilon": 1}),
        *(
            (debiased_rate, "Outcome", {"epsilon": 1, "local_epsilon": bad})
            for bad in (0, math.nan, math.inf)
        ),
    ]
    for ask, subject, settings in attempts:
        with pytest.raises(FoiltalkError):
            ask(subject, **shared, **settings)
    assert ledger.account("pima") is None


def test_a_query_is_charged_once_however_it_is_spelt(ledger):
    first = query(f"{COUNT} WHERE Age > 50 AND Outcome = 1", ROWS, SCHEMA, epsilon=6, ledger=ledger)
    respelt = "select count(1) as n from PIMA p where (class = 'Diabetes') and 50.0 < p.age; -- again"
    again = query(respelt, ROWS[::-1], SCHEMA, epsilon=6, ledger=ledger)
    assert (first.reused, again.reused, again.value, again.interval) == (
        False,
        True,
        first.value,
        first.interval,
    )
    assert ledger.account("pima").spent.epsilon == 6
    with pytest.raises(BudgetError):
        query(f"{COUNT} WHERE Age > 51 AND Outcome = 1", ROWS, SCHEMA, epsilon=6, ledger=ledger)


def test_delta_is_charged_only_when_gaussian_noise_uses_it(ledger):
    settings = {"epsilon": 1, "delta": 1e-6, "ledger": ledger}
    assert (
        query("SELECT MEDIAN(Age) FROM pima", ROWS, SCHEMA, **settings).answers[0].mechanism == "exponential"
    )
    assert query(COUNT, ROWS, SCHEMA, **settings).answers[0].mechanism == "gaussian"
    assert [float(charge.cost.delta) for charge in ledger.account("pima").charges] == [0, 1e-6]


def test_rows_can_be_selected_from_a_table_that_needs_no_protection():
    sql = "SELECT Age AS years, Outcome FROM pima WHERE BMI > 55 ORDER BY Age DESC, Outcome LIMIT 3"
    assert list(query_synthetic(sql, ROWS, SCHEMA).itertuples(index=False, name=None)) == by_sqlite(sql)
    counted = query_synthetic("SELECT Outcome, COUNT(*) n FROM pima GROUP BY Outcome", ROWS, SCHEMA)
    assert counted.to_dict("list") == {"Outcome": ["no diabetes", "diabetes"], "n": [500, 268]}

import json
import shutil
from pathlib import Path

import pytest

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, read_table
from foiltalk.privacy import Ledger, noise, readiness
from foiltalk.privacy._seam import drawing_from

RELEASE = Path(__file__).parents[1] / "fixtures" / "pima.release"
VISITS_SCHEMA = """
dataset: visits
budget: {epsilon: 10000, delta: 1.0e-4}
outcome: {column: y, classes: [{name: well, values: [0]}, {name: ill, values: [1]}]}
features: [{name: x, integer: true, range: [0, 9]}]
"""
ASKED = [
    ["query", "SELECT y, COUNT(*), AVG(x), MEDIAN(x) FROM visits WHERE x IN (1, 2) OR NOT x < 5 GROUP BY y"],
    ["histogram", "x"],
    ["debias", "y", "--local-epsilon", 1],
]
MARK = "differentially private synthetic data"


@pytest.fixture
def ask(run_cli, tmp_path):
    private = ["--table", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--ledger", tmp_path / "ledger.db"]
    return lambda *arguments: run_cli(*arguments, *private, "--epsilon", 2)


@pytest.fixture
def ask_visits(run_cli, tmp_path):
    """Ten people with six rows each."""
    table, schema = tmp_path / "visits.csv", tmp_path / "visits.yml"
    table.write_text("record_id,x,y\n" + "".join(f"{row % 10},{row % 7},{row % 2}\n" for row in range(60)))

    def ask(*arguments, more_schema="", epsilon=1):
        schema.write_text(VISITS_SCHEMA + more_schema)
        private = ["--table", table, "--schema", schema, "--ledger", tmp_path / "ledger.db"]
        return run_cli(*arguments, *private, "--epsilon", epsilon)

    return ask


def lines(printed):
    return [json.loads(line) for line in printed.splitlines()]


def test_query_prints_an_object_for_each_group(ask):
    status, printed, _ = ask("query", "SELECT Outcome, COUNT(*) FROM pima GROUP BY Outcome", "--json")
    assert status == 0
    for answer, name, people in zip(lines(printed), ["no diabetes", "diabetes"], [500, 268], strict=True):
        assert (answer["group"], answer["mechanism"], answer["epsilon"]) == ({"Outcome": name}, "laplace", 2)
        assert answer["value"] == pytest.approx(people, abs=11)  # missed once in 3 billion runs
        assert answer["interval"] == pytest.approx(
            [answer["value"] - 1.151, answer["value"] + 1.151], abs=1e-3
        )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            ["query", "SELECT MAX(BMI), AVG(BMI) FROM pima"],
            ["one-sided", "exponential", "clipped", "18 to 50"],
        ),
        (["histogram", "Age"], ["90% interval", "#", "noise-first"]),
        (["histogram", "BMI", "--strategy", "structure-first", "--bins", 4], ["18 to", "to 50"]),
        (["debias", "Outcome", "--local-epsilon", 1.0986], ["'diabetes'", "75.0%", "90% interval"]),
    ],
)
def test_each_command_is_charged_once_and_then_repeats_itself(ask, tmp_path, arguments, said):
    (_, first, _), (_, second, _) = ask(*arguments), ask(*arguments)
    assert all(words in first for words in [*said, "Cost: epsilon 2"])
    assert first.splitlines()[:-1] == second.splitlines()[:-1]
    assert "Cost: nothing" in second
    assert all(
        answer["reused"] and len(answer["interval"]) == 2 for answer in lines(ask(*arguments, "--json")[1])
    )
    assert Ledger.open(tmp_path / "ledger.db").account("pima").spent.epsilon == 2


@pytest.mark.parametrize("arguments", ASKED)
def test_repeated_people_are_warned_of_until_the_schema_names_them(ask_visits, arguments):
    status, _, warning = ask_visits(*arguments)
    assert (status, "record_id" in warning) == (0, True)
    status, printed, warning = ask_visits(*arguments, more_schema="person: {column: record_id, max_rows: 6}")
    assert (status, "at most 6 of their rows" in printed, warning) == (0, True, "")


def test_with_a_person_column_a_count_is_of_the_kept_rows_and_its_interval_is_wider(ask_visits):
    person = "person: {column: record_id, max_rows: 4}"
    _, printed, _ = ask_visits(
        "query", "SELECT COUNT(*) FROM visits", "--json", more_schema=person, epsilon=100
    )
    [answer] = lines(printed)
    assert answer["value"] == pytest.approx(40, abs=0.9)  # missed once in 5 billion runs
    assert answer["interval"][1] - answer["value"] == pytest.approx(4 * 2.3026 / 100, rel=1e-3)
    status, _, error = ask_visits("query", "SELECT COUNT(record_id) FROM visits", more_schema=person)
    assert (status, "no column" in error) == (2, True)


@pytest.mark.parametrize("arguments", ASKED)
def test_answers_that_the_first_release_stored_are_still_free(ask_visits, tmp_path, arguments):
    shutil.copy(RELEASE.with_name("ledger-v1-queries.db"), tmp_path / "ledger.db")
    assert "Cost: nothing" in ask_visits(*arguments)[1]


def run_out_of_memory(*_):
    raise MemoryError


@pytest.mark.parametrize("arguments", ASKED)
def test_a_broken_sampler_costs_nothing_and_a_later_failure_says_what_it_spent(
    ask_visits, tmp_path, monkeypatch, arguments
):
    with monkeypatch.context() as patch:
        patch.setattr(noise, "_sample_with_opendp", run_out_of_memory)
        patch.setattr(readiness, "try_samplers", noise.try_samplers.__wrapped__)
        assert "Nothing was charged" in ask_visits(*arguments)[2]
    assert Ledger.open(tmp_path / "ledger.db").account("visits") is None
    with drawing_from(run_out_of_memory):
        assert "Spent from 'visits': epsilon 1" in ask_visits(*arguments)[2]


def test_a_having_that_no_group_meets_still_states_the_cost(ask):
    status, printed, _ = ask("query", "SELECT COUNT(*) FROM pima GROUP BY Outcome HAVING COUNT(*) < 0")
    assert (status, "No group" in printed, "Cost: epsilon 2" in printed) == (0, True, True)


def test_rows_are_refused_but_can_be_had_from_synthetic_data(ask, run_cli, tmp_path):
    sql = "SELECT Age, BMI FROM pima WHERE Age > 50 LIMIT 5"
    status, printed, error = ask("query", sql)
    assert (status, printed, "--synthetic" in error) == (2, "", True)
    status, printed, notice = run_cli("query", sql, "--synthetic", "--release", RELEASE, "--json")
    assert (status, MARK in notice) == (0, True)
    assert [(row["Age"] > 50, row["Row source"]) for row in lines(printed)] == [(True, MARK)] * 5
    assert not (tmp_path / "ledger.db").exists()


def test_a_private_query_names_the_options_that_it_lacks(run_cli):
    status, _, error = run_cli("query", "SELECT COUNT(*) FROM pima")
    assert (status, "--epsilon" in error) == (2, True)


def test_synthesize_writes_a_marked_table_that_the_schema_reads(run_cli, tmp_path, pima_schema):
    out = tmp_path / "rows.csv"
    status, printed, _ = run_cli("synthesize", "--release", RELEASE, "--out", out, "--rows", 300)
    assert (status, MARK in printed, out.read_text().count(MARK)) == (0, True, 300)
    assert len(read_table(out, pima_schema, need_outcome=True)) == 300


@pytest.mark.parametrize("options", [["--rows", 0], ["--rows", 10**9], ["--seed", -1]])
def test_synthesize_refuses_bad_numbers(run_cli, options):
    status, printed, error = run_cli("synthesize", "--release", RELEASE, *options)
    assert (status, printed, "whole number" in error) == (2, "", True)

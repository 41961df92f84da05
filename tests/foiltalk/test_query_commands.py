import json
from pathlib import Path

import pytest

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, read_table
from foiltalk.privacy import Ledger

RELEASE = Path(__file__).parents[1] / "fixtures" / "pima.release"
MARK = "differentially private synthetic data"


@pytest.fixture
def ask(run_cli, tmp_path):
    private = ["--table", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--ledger", tmp_path / "ledger.db"]
    return lambda *arguments: run_cli(*arguments, *private, "--epsilon", 2)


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

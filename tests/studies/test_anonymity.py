import pandas as pd
import pytest

from foiltalk.studies.anonymity.composition import overlaps
from foiltalk.studies.anonymity.groups import measure_anonymity
from foiltalk.studies.anonymity.made_up import exposure, made_up_hospitals
from foiltalk.studies.anonymity.regions import region

FIRST = (
    "Postcode,Age,Condition\n72*,<40,gout\n72*,<40,asthma\n"
    "72*,≥40,ulcer\n72*,≥ 40,Ulcer\n72*,≥40,ulcer\n72*,≥40,N/A\n"
)
SECOND = "postcode;AGE;Condition\n7**;20-35;GOUT\n7**;20-35;eczema\n7**;20-35;lupus\n"
COLUMNS = ["--identifying", "Postcode", "--identifying", "Age", "--sensitive", "Condition"]


def measured(*rows):
    return measure_anonymity(pd.DataFrame(rows, columns=["age", "ill"]), identifying=["age"], sensitive="ill")


@pytest.fixture
def study(run_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "first.csv").write_text(FIRST, encoding="utf-8")
    (tmp_path / "second.csv").write_text(SECOND, encoding="utf-8")
    return lambda *arguments: run_cli("study", "anonymity", *arguments)


def test_blank_cells_neither_drop_a_row_nor_count_as_diversity():
    table = measured(("30", "gout"), ("30", None), (None, "gout"), ("40", "gout"), ("40", "lupus"))
    assert (table.row_count, table.k, table.unique_rows) == (5, 1, 1)
    assert (table.diversity, table.exposed_rows) == (1, 2)


@pytest.mark.parametrize(
    ("cell", "inside", "outside"),
    [
        ("130**", "13099", "13100"),
        ("3*", "<35", "<30"),
        ("<30", "29.5", "30"),
        ("≥40", "<=40", "<40"),
        ("65+", "90", "64"),
        ("20 – 29", "29", "30-39"),
        ("-5--1", "-3", "0"),
        ("[20, 30)", "20", "[30, 40)"),
        ("(20, 30]", "30", "20"),
        ("SW1*", "sw1a 1aa", "SW2*"),
        ("{north, 10-20}", "15", "{south, east}"),
    ],
)
def test_generalised_cells_overlap_what_they_cover(cell, inside, outside):
    for other, expected in ((inside, True), (outside, False), ("*", True), ("", True)):
        assert region(cell).overlaps(region(other)) is expected
        assert region(other).overlaps(region(cell)) is expected


def test_a_blank_in_one_table_rules_nothing_out():
    first = measured(("<40", "gout"), ("<40", "lupus"))
    [disclosed] = overlaps(first, measured(("3*", "gout"), ("3*", "ulcer")))
    [undisclosed] = overlaps(first, measured(("3*", "gout"), ("3*", "ulcer"), ("3*", None)))
    assert (disclosed.left, disclosed.is_new_disclosure) == ({"gout"}, True)
    assert (undisclosed.left, undisclosed.is_new_disclosure) == ({"gout", "lupus"}, False)


def test_made_up_tables_are_k_anonymous_and_still_give_people_away_together():
    hospitals = made_up_hospitals(5, seed=0)
    assert min(hospitals.first.k, hospitals.second.k) >= 5
    found = exposure(5, seed=0)
    assert found.by_either_alone < 0.02 < 0.1 < found.by_both


def test_the_command_joins_two_tables(study, tmp_path):
    person = ["--person", "Postcode=725", "--person", "Age=28"]
    status, printed, _ = study("first.csv", "second.csv", *COLUMNS, *person)
    assert status == 0
    assert all(part in printed for part in ("k = 2", "l = 1", "value of 3 rows", "k = 3", "l = 3"))
    assert "Together they leave: gout." in printed
    assert pd.read_csv(tmp_path / "anonymity-overlaps.csv")["left"].tolist() == ["gout"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["first.csv"], "--identifying"),
        (["first.csv", "--identifying", "Town"], "Postcode"),
        (["first.csv", "--identifying", "Age", "--sensitive", "Age"], "both"),
        (["first.csv", "second.csv", "--identifying", "Age"], "--sensitive"),
        (["first.csv", *COLUMNS, "--person", "Age"], "COLUMN=VALUE"),
        (["first.csv", *COLUMNS, "--person", "Town=x"], "Town"),
        (["first.csv", *COLUMNS, "--out", "first.csv"], "--out"),
        (COLUMNS, "no table"),
    ],
)
def test_the_command_names_a_mistake(study, arguments, cause):
    status, _, message = study(*arguments)
    assert status == 2
    assert cause in message

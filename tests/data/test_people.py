import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema, TableError, check_rows, read_table
from foiltalk.data.people import limit_rows, rows_per_person

SCHEMA = Schema.model_validate(
    {
        "dataset": "visits",
        "budget": {"epsilon": 1, "delta": 0},
        "person": {"column": "Patient ID", "max_rows": 2},
        "outcome": {
            "column": "y",
            "classes": [{"name": "a", "values": ["0"]}, {"name": "b", "values": ["1"]}],
        },
        "features": [{"name": "x", "range": [0, 10]}],
    }
)


def visits(people, seed=0):
    random = np.random.default_rng(seed)
    size = len(people)
    frame = pd.DataFrame(
        {"patient_id": people, "x": random.integers(3, size=size), "y": random.integers(2, size=size)}
    )
    return check_rows(frame, SCHEMA)


def contents(rows):
    return sorted(rows.itertuples(index=False))


def test_the_person_column_is_kept_under_the_schemas_name(tmp_path):
    (tmp_path / "t.csv").write_text("PATIENT_ID,x,y\n A7 ,1,0\n007,2,1\n")
    rows = read_table(tmp_path / "t.csv", SCHEMA)
    assert list(rows["Patient ID"]) == list(check_rows(rows, SCHEMA)["Patient ID"]) == ["A7", "007"]


def test_each_person_keeps_at_most_the_limit_however_the_identifier_was_saved():
    rows = visits([7, "007", 7.0, "a", "A", " a", "0", "70"])
    assert rows_per_person(SCHEMA) == 2
    kept = limit_rows(rows, SCHEMA).index
    assert np.bincount(np.array([0, 0, 0, 1, 1, 1, 2, 3])[kept]).tolist() == [2, 2, 1, 1]


def test_the_rows_kept_depend_on_nobody_else_and_not_on_order():
    rows = visits(np.random.default_rng(1).integers(12, size=80))
    kept = limit_rows(rows, SCHEMA)
    for person in rows["Patient ID"].unique():
        others = rows[rows["Patient ID"] != person].sample(frac=1, random_state=2)
        assert contents(limit_rows(others, SCHEMA)) == contents(kept[kept["Patient ID"] != person])


def test_the_choice_favours_no_value():
    rows = visits(np.repeat(np.arange(2000), 5)).assign(x=np.tile([0.0, 0, 0, 0, 1], 2000))
    assert limit_rows(rows, SCHEMA)["x"].mean() == pytest.approx(0.2, abs=0.02)


def test_a_row_or_a_table_without_its_person_is_refused():
    with pytest.raises(TableError, match="row 1: a blank does not say whose"):
        visits(["a", None])
    with pytest.raises(TableError, match="no column 'Patient ID'"):
        limit_rows(visits(["a"]).drop(columns="Patient ID"), SCHEMA)

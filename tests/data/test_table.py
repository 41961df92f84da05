"""A file as people save it gives the clean file's rows, or a message: never other rows."""

import gzip
import io

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import DEMO_TABLE, TableError, check_rows, read_table
from foiltalk.data.table import read_people

HEADER = "Blood Sugar,Score,Smoker,Outcome\n"
BODY = "148,0.627,yes,1\n,1.25,no,0\n90.5,2.288,,0\n"
CLEAN = HEADER + BODY
ROWS = pd.DataFrame(
    {
        "Blood Sugar": [148, np.nan, 90.5],
        "Score": [0.627, 1.25, 2.288],
        "Smoker": ["yes", "no", np.nan],
        "Outcome": ["ill", "well", "well"],
    }
)


def with_first_column(heading, *cells):
    return "".join(
        f"{cell}{line}" for cell, line in zip([heading, *cells], CLEAN.splitlines(True), strict=True)
    )


SAME_ROWS = {
    "clean": CLEAN,
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "bare CR, none at the end": CLEAN.replace("\n", "\r").rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "semicolons with decimal points": CLEAN.replace(",", ";"),
    "semicolons with decimal commas": "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": HEADER + '148,"0,627",yes,1\n,"1,25",no,0\n"90,5","2,288",,0\n',
    "titles": 'Blood Sugar and Score, "2024\n\nExported,today,,\n' + CLEAN,
    "a comment that lists the columns": "# " + HEADER + CLEAN,
    "a header in a comment": "# " + CLEAN,
    "comments among the rows": CLEAN.replace("\n,", "\n# checked, twice\n# padded,,,\n,") + "#end\n",
    "empty and ruled rows": HEADER + "-,-,-,-\n" + BODY.replace("\n", "\n\n,,,\n  \n"),
    "a row of units": HEADER + "(mg/dL),,-,\n" + BODY,
    "joined files": CLEAN.replace("\n90.5", "\n" + HEADER + "90.5"),
    "an index": with_first_column(",", "0,", "1,", "2,"),
    "ids that begin with #": with_first_column("id,", "#7,", "#8,", "#9,"),
    "row numbers with no heading": with_first_column("", '"1",', '"2",', '"3",'),
    "a note with a line break": with_first_column("note,", '"a,\nb",', ",", "5'2\","),
    "delimiters after the rows": HEADER + BODY.replace("\n", ",\n"),
    "a delimiter after the header": HEADER.replace("\n", ",\n") + BODY,
    "spaces after commas": CLEAN.replace(",", ", ").replace("yes", '"yes"'),
    "other order": "Outcome,Smoker,Score,Blood Sugar\n1,yes,0.627,148\n0,no,1.25,\n0,,2.288,90.5\n",
    "other case and spacing": ' blood_sugar ,"SCO\nRE",Smóker,outcome\n' + BODY.replace("yes", " YES "),
    "aliases": "glu (mg/dl),Score,Smoker,Result\n148mg/dL,.627,Y,POS\n,1.25,n,neg\n90.5,2.288,,Well\n",
    "words for missing": HEADER + "148,0.627,yes,1\nNA,1.25,no,0\n90.5,2.288,?,0\n",
    "the schema's codes for missing": CLEAN.replace("\n,", "\n0.0,"),
    "the schema's words for missing": CLEAN.replace("\n,", "\nNot done,"),
    "other ways to write numbers": HEADER
    + "1.48E+2,+0.627,TRUE,1.0\n,１．２５,false,0.0\n090.50,2.288,,00\n",
}


@pytest.mark.parametrize("text", SAME_ROWS.values(), ids=SAME_ROWS)
def test_saved_forms_give_the_same_rows(text, write, schema):
    pd.testing.assert_frame_equal(read_table(write(text), schema, need_outcome=True), ROWS)


REFUSED = {
    "empty": ("\n\n", "is empty"),
    "no rows": (HEADER, "no rows"),
    "no header": ("# a note\n" + BODY, "no header found.*'148,0.627,yes,1'.*Add a header"),
    "unknown name": (
        CLEAN.replace("Score", "Skor"),
        "no column for 'Score'. Not recognised: 'Skor'.*aliases",
    ),
    "unknown unit": (CLEAN.replace("Sugar", "Sugar (g/L)"), "no column for 'Blood Sugar'"),
    "another unit below the header": (HEADER + "mmol/L,,,\n" + BODY, "row 2: 'mmol/L' is not a number"),
    "no outcome": (CLEAN.replace("Outcome", "y"), "no column for 'Outcome'"),
    "one feature twice": (with_first_column("glu,", "1,", "2,", "3,"), "columns 1 and 2.*'Blood Sugar'"),
    "text for a number": (
        "Title\n\n" + CLEAN.replace("90.5", "<40"),
        "'Blood Sugar', row 6: '<40' is not a num",
    ),
    "row numbers count skipped lines": (
        HEADER + "# a\n\n90,x,no,0\n90,x,no,0\n",
        r"row 4 \(the first of 2\)",
    ),
    "infinity": (CLEAN.replace("1.25", "1e999"), "'Score', row 3: '1e999' is not a finite number"),
    "an impossible value": (CLEAN.replace("148", "8.2"), "row 2: '8.2' is outside the valid range.*unit"),
    "unknown category": (CLEAN.replace("yes", "ex"), "'Smoker', row 2: 'ex' is not one of.*category_aliases"),
    "unknown label": (CLEAN.replace("yes,1", "yes,2"), "'Outcome', row 2: '2' is not one of.*`values`"),
    "blank outcome": (CLEAN.replace("no,0", "no,"), "'Outcome', row 3: a blank is no outcome"),
    "a short row": (CLEAN.replace("\n,1.25", "\n1.25"), "row 3: '1.25,no,0' has 3 cell"),
    "unquoted decimal comma": (CLEAN.replace("90.5", "90,5"), "row 4.*has 5 cell"),
    "a person above the header": ("100,1.5,no,0\n" + CLEAN, "row 1: this looks like data"),
    "an open quotation mark": (
        with_first_column("note,", '"tall,', ",", 'short",'),
        "row 2: the quotation mark",
    ),
    "not text": (gzip.compress(CLEAN.encode(), mtime=0), r"file\.encoding.*in \.gz"),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_ambiguous_files_are_refused_by_name(content, message, write, schema):
    with pytest.raises(TableError, match=f"table.csv.*{message}"):
        read_table(write(content), schema, need_outcome=True)


@pytest.mark.parametrize(
    ("delimiter", "sugar", "cells", "high", "expected"),
    [
        (",", "90", ["1.234"], 3, [1.234]),
        (";", "90,5", ["1,234"], 3, [1.234]),
        (";", "90.5", ["1.234"], 3, [1.234]),
        (";", "90", ["1.234", "1.234,5"], 5000, [1234, 1234.5]),
        ("\t", "90", ["1,234", "1,234,567", "1 234"], 5000, [1234, 1234567, 1234]),
        (";", "90", ["1.234"], 3, None),
        ("\t", "90", ["1,234"], 5000, None),
        ("\t", "90", ["1,234", "0.5"], 3, None),
        (";", "90,5", ["1.234"], 3, None),
        (";", "90", ["1,234", "0,5", "0.5"], 3, None),
    ],
)
def test_a_thousands_separator_is_never_guessed(
    delimiter, sugar, cells, high, expected, write, edited_schema
):
    lines = [["glu", "Score", "Smoker"], *([sugar, cell, "no"] for cell in cells)]
    path = write("\n".join(map(delimiter.join, lines)))
    schema = edited_schema("[0, 3]", f"[0, {high}]")
    if expected is None:
        with pytest.raises(TableError, match=r"row 2.*decimal mark or a thousands separator"):
            read_table(path, schema)
    else:
        assert read_table(path, schema)["Score"].tolist() == expected


def test_a_heading_with_another_unit_is_converted(write, schema):
    rows = read_table(write("glu [mmol/L],Score,Smoker\n5.5,1,no\n0,1,no\n"), schema)
    np.testing.assert_array_equal(rows["Blood Sugar"], [99, np.nan])


def test_labels_that_look_alike_or_look_blank_stay_apart(write, edited_schema):
    schema = edited_schema("categories: [no, yes]", "categories: [no, yes, none, A+, A-, 1-2, 12, <5, '>5']")
    labels = ["none", "A-", "A+", "12", "1-2", ">5", "<5"]
    path = write("glu,Score,Smoker\n" + "".join(f"90,1,{label}\n" for label in labels))
    assert read_table(path, schema)["Smoker"].tolist() == labels


@pytest.mark.parametrize("suffix", ["csv.gz", "csv.bz2", "csv.xz", "zip", "xlsx", "parquet"])
def test_other_formats(suffix, tmp_path, schema):
    path, raw = tmp_path / f"table.{suffix}", pd.read_csv(io.StringIO(CLEAN))
    if suffix == "xlsx":
        with pd.ExcelWriter(path) as workbook:
            pd.DataFrame({"Score": ["what it means"]}).to_excel(workbook, sheet_name="notes")
            raw.assign(Score=[0.627, "1,25", 2.288]).to_excel(workbook, sheet_name="rows", startrow=3)
    elif suffix == "parquet":
        raw.astype({"Score": "float32", "Smoker": "category", "Outcome": bool}).set_index("Score").to_parquet(
            path
        )
    else:
        raw.to_csv(path)
    pd.testing.assert_frame_equal(read_table(path, schema), ROWS)


def test_two_sheets_of_rows_are_refused(tmp_path, schema):
    with pd.ExcelWriter(tmp_path / "table.xlsx") as workbook:
        ROWS.to_excel(workbook, sheet_name="north")
        ROWS.to_excel(workbook, sheet_name="south")
    with pytest.raises(TableError, match="'north', 'south'"):
        read_table(tmp_path / "table.xlsx", schema)


@pytest.mark.parametrize("name", ["cut.csv.gz", "cut.xlsx", "cut.parquet", "cut.zip"])
def test_a_damaged_file_is_one_line(name, write, schema):
    with pytest.raises(TableError, match=f"{name} cannot be read") as refusal:
        read_table(write(gzip.compress(CLEAN.encode())[:-12], name), schema)
    assert "\n" not in str(refusal.value)


def test_too_long_a_file_is_refused(write, schema, monkeypatch):
    monkeypatch.setattr("foiltalk.data.files.MAX_BYTES", len(CLEAN) - 1)
    with pytest.raises(TableError, match="over the limit"):
        read_table(write(CLEAN), schema)


def test_the_bundled_table(pima_rows):
    assert pima_rows["Outcome"].value_counts().to_dict() == {"no diabetes": 500, "diabetes": 268}
    assert pima_rows["Insulin"].isna().sum() == 374


@pytest.mark.parametrize("last_headings", ["diabetes,Age,test", "pedigree,Age,diabetes"])
def test_an_alias_that_also_names_a_class(last_headings, write, pima_schema, pima_rows):
    text = DEMO_TABLE.read_text().replace("DiabetesPedigreeFunction,Age,Outcome", last_headings)
    pd.testing.assert_frame_equal(read_table(write(text), pima_schema), pima_rows)


def test_an_outcome_is_not_taken_for_the_feature_that_shares_its_name(write, pima_schema):
    with pytest.raises(TableError, match="look like the outcome"):
        read_people(write("Glucose,Diabetes\n148,1\n85,0\n"), pima_schema, warn=print)


def test_people_may_lack_columns_unless_one_might_be_misspelt(write, schema):
    warnings = []
    people = read_people(write("id,glu,result\na,148,pending\n\nb,,\n"), schema, warn=warnings.append)
    assert people.index.tolist() == [2, 4]
    assert people.stack().dropna().to_dict() == {(2, "Blood Sugar"): 148}
    assert "no column for 'Score', 'Smoker'" in warnings[0]
    with pytest.raises(TableError, match="Not recognised: 'Skor'"):
        read_people(write("glu,Skor\n148,1\n"), schema, warn=warnings.append)


def test_warnings_of_a_repeated_person_and_an_empty_column(write, schema):
    warnings = []
    read_table(write(with_first_column("ID,", "7,", "8,", "9,")), schema, warn=warnings.append)
    assert not warnings
    read_table(write("Patient ID,glu,Score,Smoker\n7,90,,no\n7,95,,no\n"), schema, warn=warnings.append)
    repeated, empty = warnings
    assert "row 3 is also in an earlier row" in repeated
    assert "no row has a value for 'Score'" in empty


def test_a_frame_is_read_as_a_file_is_and_left_alone(schema):
    raw = pd.DataFrame(
        {"glu": [0, 5000], "Score": ["1,5", None], "Smoker": [True, False], "result": [1, 0], "other": 1},
        index=["a", "a"],
    )
    before, rows = raw.copy(), check_rows(raw, schema, need_outcome=True)
    pd.testing.assert_frame_equal(raw, before)
    np.testing.assert_array_equal(rows[["Blood Sugar", "Score"]], [[np.nan, 1.5], [5000, np.nan]])
    assert rows["Smoker"].cat.codes.tolist() == rows["Outcome"].cat.codes.tolist() == [1, 0]
    pd.testing.assert_frame_equal(check_rows(rows, schema), rows)
    assert check_rows(raw.head(0), schema).shape == (0, 4)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ROWS.to_numpy(), "must be a pandas DataFrame"),
        (ROWS.drop(columns="Score"), "no column for 'Score'"),
        (ROWS.assign(Score=np.inf), "not a finite number"),
        (ROWS.assign(Score=pd.Timestamp("2024-01-02")), "not a number"),
        (ROWS.assign(Score=[[1], [2], [3]]), "lists"),
        (ROWS.assign(Outcome=["ill", None, "well"]), "row 1: a blank"),
    ],
)
def test_a_wrong_frame_is_refused(rows, message, schema):
    with pytest.raises(TableError, match=message):
        check_rows(rows, schema, need_outcome=True)

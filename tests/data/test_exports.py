"""What Excel, REDCap, SPSS, Stata and R really write."""

import io
import tarfile
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from foiltalk.data import Schema, TableError, check_rows, read_table
from foiltalk.data.draft import draft_schema

AGE = {"name": "Age", "range": [20, 90]}
SMOKER = {"name": "Smoker", "categories": ["no", "yes"]}
WEIGHT = {"name": "Weight", "range": [500, 5000], "valid": [0, 7000]}
BMI = {"name": "BMI", "range": [15, 50]}


def schema_of(*features, **more):
    outcome = {"column": "y", "classes": [{"name": "a", "values": ["0"]}, {"name": "b", "values": ["1"]}]}
    plain = {"dataset": "t", "budget": {"epsilon": 1, "delta": 0}, "outcome": outcome, "features": features}
    return Schema.model_validate(plain | more)


def first_column(path, *features, **more):
    column = read_table(path, schema_of(*features, **more)).iloc[:, 0]
    return [None if pd.isna(cell) else cell for cell in column]


@pytest.fixture
def workbook(tmp_path):
    def save(heading, *cells, number_format="General"):
        book = openpyxl.Workbook()
        for row, cell in enumerate([heading, *cells], start=3):
            book.active.cell(row, 2, cell).number_format = number_format
        book.save(tmp_path / "table.xlsx")
        return tmp_path / "table.xlsx"

    return save


def test_one_decimal_comma_does_not_divide_the_other_weights(write):
    table = 'Weight,BMI\n"3,946",23.9\n"3,023",18\n'
    assert first_column(write(table), WEIGHT, BMI) == [3946, 3023]
    with pytest.raises(TableError, match=r"row 2.*`file\.decimal`"):
        first_column(write(table + '"3,25",24.0\n'), WEIGHT, BMI)


@pytest.mark.parametrize(("mark", "weight"), [(".", 3946), (",", 3.946)])
def test_the_schema_settles_a_decimal_mark_unless_the_cells_contradict_it(mark, weight, write):
    table = "Weight\tBMI\n3,946\t24\n"
    with pytest.raises(TableError, match=r"file\.decimal"):
        first_column(write(table), WEIGHT, BMI)
    assert first_column(write(table), WEIGHT, BMI, file={"decimal": mark}) == [weight]
    with pytest.raises(TableError, match="one decimal mark in every cell"):
        first_column(write(table + "1\t2.5\n1\t2,5\n"), WEIGHT, BMI, file={"decimal": mark})


def test_the_valid_range_settles_a_thousands_separator(write, workbook):
    platelets = {"name": "Platelets", "range": [100_000, 450_000], "valid": [5000, 1_000_000]}
    for path in (write('Platelets,y\n"391,000",0\n'), workbook("Platelets", "391,000")):
        assert first_column(path, platelets) == [391_000]


def test_a_small_value_with_three_decimals_is_not_taken_for_thousands(write):
    assert first_column(write("Weight,y\n1.234,0\n700.5,1\n"), WEIGHT) == [1.234, 700.5]


@pytest.mark.parametrize("ids", [(1, 2, 3), (1, 3, 4)])
def test_counting_ids_and_a_stray_delimiter_shift_no_column(ids, write):
    assert first_column(write("id,Age,y\n" + "".join(f"{it},50,0,\n" for it in ids)), AGE) == [50] * 3


@pytest.mark.parametrize("rows", ["1,50,\n2,60,\n", "1,50,0\n2,60,\n", "50,5,0\n60,5,1\n", "50,0,\n60,1\n"])
def test_a_spare_cell_that_could_be_at_either_end_is_refused(rows, write):
    with pytest.raises(TableError, match=r"row 2.*has 3 cell"):
        first_column(write("Age,y\n" + rows), AGE)


def test_a_true_cell_is_not_a_one(workbook):
    coded = SMOKER | {"category_aliases": {"no": ["1"], "yes": ["2"]}}
    assert first_column(workbook("Smoker", True, 1, 2), coded) == ["yes", "no", "yes"]
    assert first_column(workbook("Smoker", 1, True), coded) == ["no", "yes"]
    frame = pd.DataFrame({"Smoker": [True, 1, None]}, dtype=object)
    assert check_rows(frame, schema_of(coded))["Smoker"].cat.codes.tolist() == [1, 0, -1]
    with pytest.raises(TableError, match="'True' is not a number"):
        first_column(workbook("Age", 1, True), AGE)


@pytest.mark.parametrize(
    ("number_format", "feature", "expected"),
    [
        ("0%", {"unit": "%", "range": [15, 75]}, [55, 100]),
        ("0.0 %", {"range": [0, 100]}, [55, 100]),
        ("0%", {"range": [0, 1]}, [0.55, 1]),
        ('0.00"%"', {"unit": "%", "range": [0, 20]}, [0.55, 1]),
        ("General", {"unit": "%", "range": [0, 20]}, [0.55, 1]),
    ],
)
def test_a_percentage_is_read_in_the_schemas_scale(number_format, feature, expected, workbook):
    assert (
        first_column(workbook("EF", 0.55, 1, number_format=number_format), {"name": "EF", **feature})
        == expected
    )


def test_fractions_are_refused_where_the_workbook_hides_its_formats(workbook, monkeypatch):
    monkeypatch.setattr("foiltalk.data.workbook._WITH_READABLE_FORMATS", ())
    share = {"name": "EF", "unit": "%", "range": [15, 75]}
    assert first_column(workbook("EF", 0.5, 55.5), share) == [0.5, 55.5]
    with pytest.raises(TableError, match=r"percentage.*\.xlsx"):
        first_column(workbook("EF", 0.55, number_format="0%"), share)


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ","), ("utf-16", "\t")])
def test_excels_csv_and_unicode_text(encoding, delimiter, write):
    path = write("Age,Note,y\r\n50,café,0\r\n".replace(",", delimiter).encode(encoding))
    assert first_column(path, AGE) == [50]
    assert "name: Note" in draft_schema(path)


@pytest.mark.parametrize("table", ["Größe,y\nja,0\n", "Size,y\ngroß,0\n", "Size,id\nja,é\n"])
def test_undecoded_bytes_that_matter_name_the_key_that_reads_them(table, write):
    size = {"name": "Size", "aliases": ["Größe"], "categories": ["ja", "groß"]}
    path, person = write(table.encode("cp1252")), {"column": "id", "max_rows": 1}
    with pytest.raises(TableError, match=r"`file\.encoding`"):
        first_column(path, size, person=person)
    assert first_column(path, size, person=person, file={"encoding": "cp1252"}) in (["ja"], ["groß"])


def test_the_blanks_of_spss_stata_and_excel(write):
    table = "Age,Smoker,y\n" + "".join(f"{it},{it},0\n" for it in ("#NULL!", " ", ".a", ".Z", "#DIV/0!"))
    assert first_column(write(table), AGE) == first_column(write(table), SMOKER) == [None] * 5


@pytest.mark.parametrize("cells", ["N Y", "Unchecked Checked", "FALSE TRUE", "f t", "0 1", "No Yes"])
@pytest.mark.parametrize("categories", [["no", "yes"], ["N", "Y"], ["0", "1"]])
def test_the_usual_ways_of_saying_no_and_yes(cells, categories, write):
    path = write("\n".join(["Smoker?", *cells.split()]))
    assert first_column(path, SMOKER | {"categories": categories}) == categories


@pytest.mark.parametrize(
    ("categories", "cell"),
    [(["F", "M"], "no"), (["1", "2"], "TRUE"), (["0", "1", "2"], "yes"), (["no", "yes", "once"], "1")],
)
def test_a_word_that_could_be_another_label_is_refused(categories, cell, write):
    with pytest.raises(TableError, match="is not one of"):
        first_column(write(f"Smoker\n{cell}\n"), SMOKER | {"categories": categories})


def test_a_numeric_code_may_have_a_decimal_comma(write):
    stages = {"name": "Edema", "categories": ["0", "0.5", "1"]}
    assert first_column(write("Edema;y\n0,5;0\n1,0;1\n"), stages) == ["0.5", "1"]


def test_micro_may_be_typed_as_u(write):
    creatinine = {"name": "Creatinine", "unit": "µmol/L", "range": [40, 250]}
    assert first_column(write("Creatinine (umol/L),y\n97,0\n88 umol/l,1\n"), creatinine) == [97, 88]


def test_formats_that_are_not_read_are_named(write):
    arff = write("% made by Weka\n@relation t\n\n@attribute Age numeric\n@attribute y {0,1}\n@data\n50,0\n")
    with pytest.raises(TableError, match="ARFF"):
        draft_schema(arff)
    with pytest.raises(TableError, match=r"Stata's own format.*CSV"):
        first_column(write(b"<stata_dta>", "table.dta"), AGE)


@pytest.mark.parametrize("heading", ["ID", "record_id", "PAT_ID", "USUBJID", "patient_nbr"])
def test_a_repeated_identifier_points_to_person(heading, write):
    path, warnings = write(f"{heading},Age\n1,50\n01,51\n"), []
    read_table(path, schema_of(AGE, person={"column": heading, "max_rows": 2}), warn=warnings.append)
    assert not warnings
    read_table(path, schema_of(AGE), warn=warnings.append)
    assert f"person: {{column: '{heading}'" in warnings[0]


def test_a_later_header_does_not_take_over(write):
    with pytest.raises(TableError, match="rows 1 and 2 could each be the header"):
        first_column(write("Age,BMI,z\nBMI,Age,y\n50,30,0\n"), AGE, BMI)


@pytest.mark.parametrize("row", ['"a,50,0', 'a,"50,0', 'a,50,"0'])
def test_an_open_quotation_mark_does_not_merge_two_people(row, write):
    with pytest.raises(TableError):
        first_column(write(f'id,note,Age\r{row}\r"b","x","60"\r'), AGE)


def test_archives_of_one_table(tmp_path):
    content = b"Age\n50\n"
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as zipped:
        zipped.writestr("t.csv", content)
        zipped.writestr("__MACOSX/._t.csv", "")
    with tarfile.open(tmp_path / "t.tar.gz", "w:gz") as tar:
        member = tarfile.TarInfo("t.csv")
        member.size = len(content)
        tar.addfile(member, io.BytesIO(content))
    assert first_column(tmp_path / "t.zip", AGE) == first_column(tmp_path / "t.tar.gz", AGE) == [50]


def test_an_empty_parquet_row_does_not_round_identifiers(tmp_path):
    ids = pd.array([2**53 + 1, 2**53, None], dtype="Int64")
    pd.DataFrame({"id": ids, "Age": [50, 60, np.nan]}).to_parquet(tmp_path / "t.parquet")
    rows = read_table(tmp_path / "t.parquet", schema_of(AGE, person={"column": "id", "max_rows": 1}))
    assert rows["id"].nunique() == 2

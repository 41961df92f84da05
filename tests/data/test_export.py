import openpyxl
import pandas as pd
import pytest

from foiltalk.data import FoiltalkError, read_table, write_table
from foiltalk.data.export import replacing, table_as_csv

FORMULAS = pd.DataFrame({"=name": ["=1+1", "@SUM(A1)", " +cmd", "-2+3", "plain"], "number": -1.5})


def test_text_stays_text_in_a_csv():
    assert table_as_csv(FORMULAS).splitlines() == [
        "'=name,number",
        *(f"{cell},-1.5" for cell in ["'=1+1", "'@SUM(A1)", "' +cmd", "'-2+3", "plain"]),
    ]


def test_text_stays_text_in_a_workbook(tmp_path):
    write_table(FORMULAS.astype({"=name": "category"}), tmp_path / "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert sheet["B2"].value == -1.5


def test_a_label_that_looks_like_an_error_is_exported_as_text(tmp_path, edited_schema):
    rows = pd.DataFrame({"Blood Sugar": 90.0, "Score": 1.0, "Smoker": ["#N/A", "#DIV/0!"]})
    write_table(rows, tmp_path / "out.xlsx")
    assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "out.xlsx").active["C"]} == {"s"}
    schema = edited_schema("[no, yes]", "[no, yes, '#N/A', '#DIV/0!']")
    pd.testing.assert_frame_equal(read_table(tmp_path / "out.xlsx", schema), rows)


@pytest.mark.parametrize("name", ["out.csv", "out.tsv.gz", "out.xlsx", "out.XLSX", "out.parquet"])
def test_a_written_table_reads_back(name, tmp_path, edited_schema):
    schema = edited_schema("[no, yes]", "[no, yes, '=1+1', '-ve', '-1']")
    rows = pd.DataFrame({"Blood Sugar": [90.5, None, 70], "Score": -1.0, "Smoker": ["=1+1", "-ve", "-1"]})
    write_table(rows, tmp_path / name)
    pd.testing.assert_frame_equal(read_table(tmp_path / name, schema), rows)


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(write, tmp_path):
    path = write("earlier")
    with pytest.raises(FoiltalkError, match="No space left"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: "earlier"}


def test_a_private_file_stays_private(write):
    path = write("earlier")
    path.chmod(0o600)
    write_table(FORMULAS, path)
    assert path.stat().st_mode & 0o777 == 0o600

import pandas as pd
import pytest

from foiltalk.studies.report import SHOWN_ROWS, Report, ReportError


def test_a_page_is_self_contained_marked_and_escaped(tmp_path):
    report = Report("<b>Title</b>", ["<i>finding</i>"])
    report.listing("a <= 1")
    report.table(pd.DataFrame({"<th>": ["<script>"]}), name="cells", caption="Cells.")
    with report.plot('A "line".') as axes:
        axes.set_xlabel(r"$\unknown$")
    report.save(tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "Not private" in page
    assert "data:image/png;base64," in page
    assert "&lt;script&gt;" in page
    assert not any(markup in page for markup in ("<b>", "<i>", "<script>", "<th>", "http:", "https:"))
    assert (tmp_path / "page.html").stat().st_mode & 0o077 == 0


def test_the_csv_has_every_row_and_no_formula(tmp_path):
    report = Report("Title")
    count = SHOWN_ROWS + 5
    report.table(pd.DataFrame({"=name": ["=1+1"] * count, "amount": -1.5}), name="long", caption="Long.")
    report.save(tmp_path / "page.html")
    saved = pd.read_csv(tmp_path / "page-long.csv")
    assert saved.to_dict("records") == [{"'=name": "'=1+1", "amount": -1.5, "privacy": "not private"}] * count
    assert (tmp_path / "page.html").read_text().count("=1+1") == SHOWN_ROWS


def test_an_unwritable_place_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ReportError, match="--out"):
        Report("Title").save(tmp_path / "file" / "page.html")

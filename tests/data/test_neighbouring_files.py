"""The guarantee starts at the file: one row more or less is refused, or leaves every other row as it was."""

import random
from collections import Counter

import openpyxl
import pytest

from foiltalk.data import Schema, TableError, read_table

PLAIN = {
    "dataset": "neighbours",
    "budget": {"epsilon": 1, "delta": 0},
    "outcome": {"column": "y", "classes": [{"name": "a", "values": ["0"]}, {"name": "b", "values": ["1"]}]},
    "features": [
        {"name": "Weight", "unit": "g", "range": [500, 5000]},
        {"name": "Share", "unit": "%", "range": [0, 5000], "valid": [0, 9000]},
        {"name": "Smoker", "categories": ["no", "yes"], "category_aliases": {"no": ["1"], "yes": ["2"]}},
    ],
}
HEADER = ["id", "Weight", "Share", "Smoker", "y", "note"]
# A file keeps to a few of each column's forms, as real ones do, so that a single odd row could tip it.
NUMBERS = ["3946", "3,946", "3.946", "3,25", "3.25", "1,234.5", "1.234,5", "", "NA", "２．５"]
FORMS = [NUMBERS, NUMBERS, ["1", "2", "TRUE", "no", "Y", ""], ["0", "1", "FALSE"], ["", "x", "café", "a,\nb"]]
TYPED = [3946, 0.55, 1, 0, "3,946", "3.25", "3,25", "1", None]
TYPED_FORMS = [TYPED, TYPED, [1, 2, True, False, "1", None], [0, 1, True, False], [None, "x"]]
ODD_LINES = [
    ",".join(HEADER),
    "id,Share,Weight,Smoker,y,note",
    "# 9,3946,1,1,0,x",
    "# 9,3946,1,1,0,x,",
    ",g,%,,,",
    '"9,3946,1,1,0,x',
    '9,"3946,1,1,0,x',
    '9,3946,1,1,0,"x',
    '9,3946,1,1,0,x"',
    "9,3946,1,1,0,\udce9",
    "\ufeff9,3946,1,1,0,x",
    "",
]


def made_up_rows(chance, forms):
    habits = [chance.sample(column, 2) for column in forms]
    rows = [[number, *(chance.choice([it[0], *it]) for it in habits)] for number in range(1, 4)]
    rows.insert(chance.choice([0, 1, 3, 3]), [4, *map(chance.choice, forms)])
    return rows


def text_file(chance):
    """Its rows, and a function that saves some of them."""
    delimiter, ending = chance.choice(",,;\t"), chance.choice(["\n", "\r\n", "\r"])
    shape, quote_all = chance.choice(["plain"] * 4 + ["trailing", "numbered"]), chance.random() < 0.3
    header = delimiter.join(HEADER[1:] if shape == "numbered" else HEADER)
    header = chance.choice(["", "", "# ", "Title" + ending]) + header

    def line(row):
        cells = (f'"{it}"' if quote_all or {delimiter, "\n"} & set(str(it)) else str(it) for it in row)
        return delimiter.join(cells) + delimiter * (shape == "trailing")

    lines = [line(row) for row in made_up_rows(chance, FORMS)]
    if chance.random() < 0.4:
        lines[chance.randrange(4)] = chance.choice(ODD_LINES).replace(",", delimiter)

    def save(kept, folder):
        (folder / "t.csv").write_bytes(ending.join([header, *kept, ""]).encode(errors="surrogateescape"))
        return folder / "t.csv"

    return lines, save


def workbook(chance):
    def save(kept, folder):
        book = openpyxl.Workbook()
        book.active.append(HEADER)
        for at, (row, number_format) in enumerate(kept, start=2):
            book.active.append(row)
            book.active.cell(at, 3).number_format = number_format
        book.save(folder / "t.xlsx")
        return folder / "t.xlsx"

    return [(row, chance.choice(["General", "0%"])) for row in made_up_rows(chance, TYPED_FORMS)], save


def reading(path, schema):
    try:
        return Counter(map(repr, read_table(path, schema).itertuples(index=False)))
    except TableError:
        return None


@pytest.mark.parametrize(("make", "files"), [(text_file, 120), (workbook, 25)])
def test_a_row_more_or_less_is_refused_or_changes_no_other(make, files, tmp_path):
    compared = 0
    for seed in range(files):
        chance = random.Random(seed)
        schema = Schema.model_validate(PLAIN | {"file": {"decimal": chance.choice([None, None, ".", ","])}})
        rows, save = make(chance)
        if (whole := reading(save(rows, tmp_path), schema)) is None:
            continue
        for left_out, row in enumerate(rows):
            fewer = reading(save(rows[:left_out] + rows[left_out + 1 :], tmp_path), schema)
            if fewer is not None:
                assert not fewer - whole and (whole - fewer).total() <= 1, f"seed {seed}, without {row!r}"
                compared += 1
    assert compared > files  # refusing everything would pass otherwise

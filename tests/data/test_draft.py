import pytest
import yaml

from foiltalk.data import Schema, SchemaError, TableError, read_table
from foiltalk.data.draft import draft_schema

HEADER = 'Patient ID;Sugar (mg/dL);"odd: {name} #1";null;Class;Ward\n'


def test_the_draft_depends_on_the_header_alone(write):
    drafts = {
        draft_schema(write(top + HEADER + rows))
        for top, rows in [("", ""), ("Report; May\n\n", "1;148;x;1;ill;north\n"), ("", "2;9;y\n;;;;;;;\nend")]
    }
    (draft,) = drafts
    parsed = yaml.safe_load(draft)
    assert parsed["outcome"]["column"] == "Class"
    assert [feature["name"] for feature in parsed["features"]] == ["Sugar", "odd: {name} #1", "null", "Ward"]
    assert [feature["range"] for feature in parsed["features"]] == [[60, 250], None, None, None]
    assert "# person: {column: Patient ID, " in draft


def test_a_draft_is_refused_until_it_is_filled_in_and_then_reads_its_table(write):
    table = write("Sugar (g),ill,Age\n148,1,50\n")
    draft = draft_schema(table, outcome="ILL")
    with pytest.raises(SchemaError, match=r"features\[Sugar\]: give either"):
        Schema.load(write(draft, "schema.yml"))
    filled = draft.replace("range:\n", "range: [0, 200]\n")
    for label, name in enumerate(["no", "yes"]):
        filled = filled.replace("name:\n", f"name: {name}\n", 1).replace(
            "values: []", f"values: [{label}]", 1
        )
    rows = read_table(table, Schema.load(write(filled, "schema.yml")))
    assert rows.to_dict("records") == [{"Sugar": 148, "Age": 50, "ill": "yes"}]


def test_common_quantities_are_proposed_in_the_heading_s_unit(write):
    table = write("record_id,Gender,creatinine (umol/L),weight_lb,SBP,DBP,pH,y\n7,F,80,150,120,80,7.4,1\n")
    filled = draft_schema(table).replace("# person", "person")
    for label in "01":
        filled = filled.replace("name:\n", f"name: c{label}\n", 1).replace(
            "values: []", f"values: [{label}]", 1
        )
    schema = Schema.load(write(filled, "schema.yml"))
    assert (schema.model, schema.person.column) == ("additive", "record_id")
    assert [(it.quantity, it.unit, it.range) for it in schema.features[:3]] == [
        ("sex", None, None),
        ("creatinine", "umol/L", (35, 265)),
        ("weight", "lb", (99, 298)),
    ]
    assert read_table(table, schema).iloc[0].tolist() == ["female", 80, 150, 120, 80, 7.4, "c1", "7"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("148,yes,1\n90,no,0\n", "no header"),
        ("Report, May\n148,yes,1\n90,no,0\n", "no header"),
        ("red,small,yes\nred,large,no\nblue,small,no\n", "looks like a person"),
        ("Age,age,y\n", "Rename one"),
        ("@relation t\n@attribute Age numeric\n@attribute y {0,1}\n@data\n50,0\n", "ARFF"),
        ("id,y\n", "at least one for a feature"),
    ],
)
def test_no_draft_is_made_from_a_person_or_a_useless_header(text, message, write):
    with pytest.raises(TableError, match=message):
        draft_schema(write(text))


def test_an_unknown_outcome_column(write):
    with pytest.raises(TableError, match="no column 'z'"):
        draft_schema(write("x,y\n"), outcome="z")

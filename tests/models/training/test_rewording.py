from dataclasses import replace
from pathlib import Path

import pytest

from foiltalk.data import DEMO_SCHEMA, Schema, SchemaError
from foiltalk.explain import Explainer
from foiltalk.explain.groups import Cohort
from foiltalk.models import Release
from foiltalk.models.training.rewording import reword

FIXTURES = Path(__file__).parents[2] / "fixtures"


def edited(schema, path, value):
    plain = part = schema.model_dump(mode="json")
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return Schema.model_validate(plain)


def test_new_words_and_a_new_cutoff_leave_every_chance_as_it_was(clinic, clinic_release):
    schema = edited(clinic.schema, ("outcome", "cutoff"), 0.2)
    for path, value in [
        (("features", 0, "label"), "burden"),
        (("features", 0, "unit"), "kg"),
        (("features", 0, "healthy"), [5, 20]),
        (("features", 0, "alerts"), [{"at_least": 90, "message": "High."}]),
        (("features", 2, "category_aliases"), {"east": ["E"]}),
        (("outcome", "classes", 1, "label"), "a higher risk"),
    ]:
        schema = edited(schema, path, value)
    new, rows = Release.from_text(reword(clinic_release, schema).to_text()), clinic.rows(3000)
    assert (new.schema, new.guarantee) == (schema, clinic_release.guarantee)
    chances = clinic_release.predict_proba(rows)
    assert (new.predict_proba(rows) == chances).all()
    between = rows[(chances[:, 1] > 0.25) & (chances[:, 1] < 0.45)].drop(columns="State").iloc[0].to_dict()
    assert [Explainer(it).predict(between).fact for it in (clinic_release, new)] == ["well", "ill"]
    caught = (chances[rows.State == "ill", 1] > 0.2).mean()
    assert Cohort(new).performance().classes["ill"].sensitivity.value == pytest.approx(caught, abs=0.05)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("dataset",), "other", "dataset: it was 'made-up clinic'"),
        (("model",), "additive", "the release's is 'logistic'"),
        (("person",), {"column": "id", "max_rows": 3}, "person: it was not given"),
        (("outcome", "column"), "End", "outcome.column"),
        (("outcome", "classes", 0, "name"), "fine", r"were \[well, ill\]"),
        (
            ("outcome", "classes"),
            [{"name": "well", "values": [1]}, {"name": "ill", "values": [0]}],
            "'1' was read",
        ),
        (("features", 0, "name"), "Burden", "their names were"),
        (("features", 0, "range"), [0, 90], r"features\[Load\].range: it was \[0, 100\]"),
        (("features", 0, "missing"), [0], "missing"),
        (("features", 0, "valid"), [0, 100], "valid"),
        (("features", 2, "categories"), ["west", "east", "north"], "categories"),
        (("features", 2, "category_aliases"), {"east": ["unknown"]}, "'unknown' was read as a blank"),
    ],
)
def test_an_edit_that_training_depended_on_is_refused(clinic_release, path, value, message):
    with pytest.raises(SchemaError, match=message):
        reword(clinic_release, edited(clinic_release.schema, path, value))


def test_a_unit_stays_and_so_do_an_additive_model_s_directions(pima_release):
    with pytest.raises(SchemaError, match="unit: it was 'mm'"):
        reword(pima_release, edited(pima_release.schema, ("features", 3, "unit"), "cm"))
    additive = replace(pima_release, model_name="additive")
    for key, value in (("healthy", [70, 99]), ("effect", "falls")):
        with pytest.raises(SchemaError, match=key):
            reword(additive, edited(additive.schema, ("features", 1, key), value))


def test_the_command_gives_an_old_release_the_catalogue_s_words(run_cli, tmp_path):
    old = FIXTURES / "pima.release"
    schema = tmp_path / "schema.yml"
    schema.write_text(DEMO_SCHEMA.read_text().replace("model: additive\n", "").replace("0.5\n", "0.3\n"))
    status, printed, _ = run_cli("reword", old, "--schema", schema, "--out", tmp_path / "new")
    assert status == 0 and "No budget was spent" in printed
    assert Release.load(tmp_path / "new").schema == Schema.load(schema)
    assert run_cli("reword", tmp_path / "new", "--schema", schema, "--out", tmp_path / "new")[0] == 2

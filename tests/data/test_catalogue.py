from pathlib import Path

import pint
import pytest
import textstat
import yaml

from foiltalk.data import DEMO_SCHEMA, HEART_SCHEMA, Feature, Schema, SchemaError, check_rows
from foiltalk.data import catalogue as module
from foiltalk.data.catalogue import catalogue, entry_for
from foiltalk.data.conversion import in_unit
from foiltalk.data.spelling import name_key

WRITTEN_OUT = Path(__file__).parents[1] / "fixtures" / "schemas"  # as they were before the catalogue
TOP = """dataset: d
budget: {epsilon: 1, delta: 0}
outcome: {column: y, classes: [{name: a, values: [0]}, {name: b, values: [1]}]}
"""
GRAMS_A_MOLE = {
    **dict.fromkeys(["glucose", "fasting_glucose", "two_hour_glucose"], 180.16),
    **dict.fromkeys(["total_cholesterol", "hdl_cholesterol", "ldl_cholesterol"], 386.65),
    **{"triglycerides": 885.4, "creatinine": 113.12, "urea_nitrogen": 28.014, "urea": 60.06},
    **{"uric_acid": 168.11, "calcium": 40.078, "lactate": 90.08, "bilirubin": 584.66},
}


@pytest.fixture
def load(write):
    def loaded(*features, top=""):
        listed = "".join(f"  - {{{feature}}}\n" for feature in features)
        return Schema.load(write(f"{TOP}{top}features:\n{listed}", "schema.yml"))

    return loaded


def names(quantity):
    given = (quantity.name, quantity.label, getattr(quantity, "short_label", None), *quantity.aliases)
    return {name_key(name) for name in given if name}


def test_no_name_stands_for_two_entries():
    every = [name for entry in catalogue().values() for name in names(entry)]
    assert len(every) == len(set(every))


def test_entries_are_in_plain_words():
    for entry in catalogue().values():
        text = " ".join([entry.definition, entry.question, *(alert.message for alert in entry.alerts)])
        assert textstat.flesch_kincaid_grade(text) <= 8, entry.name


def test_factors_agree_with_pint_and_with_molar_masses():
    registry = pint.UnitRegistry()
    for key in (*GRAMS_A_MOLE, "height", "weight", "waist", "temperature", "albumin", "haemoglobin", "crp"):
        entry = catalogue()[key]
        molar_mass = GRAMS_A_MOLE.get(key, 1) * registry("g/mol")
        for other in entry.other_units:
            expected = registry.Quantity(7, other.unit).to(entry.unit, "chemistry", mw=molar_mass)
            assert other.to_schema_unit(7) == pytest.approx(expected.magnitude, rel=1e-3), (key, other.unit)


def test_every_entry_converts_to_each_of_its_units_and_keeps_the_others_true():
    for entry in catalogue().values():
        for unit in entry.other_units:
            restated = in_unit(entry, unit.unit)
            assert [unit.to_schema_unit(end) for end in restated.range] == pytest.approx(
                entry.range, rel=0.15
            )
            before = {it.unit: it.to_schema_unit(7) for it in entry.other_units} | {entry.unit: 7}
            for other in restated.other_units:
                assert unit.to_schema_unit(other.to_schema_unit(7)) == pytest.approx(before[other.unit])


def test_another_unit_gets_its_familiar_limits(load):
    sugar, a1c, heat = load(
        "name: s, quantity: two_hour_glucose, unit: mmol/l",
        "name: a, quantity: hba1c, unit: mmol/mol",
        "name: t, quantity: temperature, unit: F, range: [96, 103]",
    ).features
    assert [alert.below or alert.at_least for alert in sugar.alerts] == [3.0, 16.7, 11.1]
    assert a1c.alert_for(48) and not a1c.alert_for(47)
    assert (heat.range, heat.healthy, heat.unit) == ((96, 103), (97, 99.5), "F")


def test_own_keys_override_aliases_add_up_and_an_empty_list_drops(load):
    (pulse,) = load(
        "name: p, quantity: pulse, label: beat, aliases: hrt1, healthy: [], valid: [1, 400]"
    ).features
    assert (pulse.label, pulse.healthy, pulse.valid, pulse.loinc) == ("beat", None, (1, 400), ("8867-4",))
    assert {"hrt1", "hr", "pulse"} <= set(pulse.aliases)


def test_all_entries_fit_in_one_schema_and_a_vague_word_goes_to_the_best_claim(load):
    schema = load(*(f"name: x{key}, quantity: {key}" for key in reversed(list(catalogue()))))
    assert [each.quantity for each in schema.features if "bp" in each.aliases] == ["systolic_pressure"]
    assert not schema.feature("xsystolic_pressure").confusables
    lower, _ = load("name: low, quantity: diastolic_pressure", "name: Dia, range: [0, 1]").features
    assert "bp" in lower.aliases and "dia" not in lower.aliases


def test_categories_keep_their_words_under_a_table_s_own_names(load):
    (sex,) = load("name: s, quantity: sex, categories: [M, F, X], category_aliases: {M: [1]}").features
    assert [sex.checked(word, under="") for word in ("man", "female", "1")] == ["M", "F", "M"]
    assert sex.phrases["woman"] == "F"


def test_a_hospital_inherits_no_alerts(load):
    (pressure,) = load("name: p, quantity: systolic_pressure", top="setting: hospital\n").features
    assert not pressure.alerts and not pressure.confusables[0].alerts


@pytest.mark.parametrize(
    ("feature", "message"),
    [
        ("quantity: creatinin", "Did you mean `creatinine`"),
        ("quantity: [a]", "no `quantity`"),
        ("quantity: creatinine, unit: kg", "cannot be converted to 'kg'.*µmol/L"),
        ("quantity: bilirubin, unit: umol/L, range: [0.2, 5]", "`range` is in mg/dL"),
        ("quantity: ph, unit: kg", "has no unit"),
        ("quantity: age, categories: [a, b]", "use `threshold`"),
        ("quantity: age, aliases: {a: b}", "must be a list"),
        ("quantity: sex, range: [0, 1]", "`category_aliases`"),
        ("range: [0, 1], loinc: 12", "not a LOINC code"),
        ("range: [0, 1], threshold: {quantity: age, above: 9}", "needs two `categories`"),
        ("categories: [a, b], threshold: {quantity: glucose, above: 7}", "Give it in mg/dL"),
    ],
)
def test_mistakes_name_their_line(load, feature, message):
    with pytest.raises(SchemaError, match=rf"line 5, features\[x\].*{message}"):
        load(f"name: x, {feature}")


def test_a_stored_schema_never_asks_the_catalogue(load, monkeypatch):
    schema = load("name: x, quantity: bmi, healthy: []")
    monkeypatch.setattr(module, "_written", dict)
    assert Schema.model_validate(schema.model_dump(mode="json", exclude_defaults=True)) == schema


@pytest.mark.parametrize(
    ("feature", "key"),
    [
        ("name: AGE, range: [20, 80]", "age"),
        ("name: Age, range: [1, 13]", None),
        ("name: Age, unit: days, range: [20, 80]", None),
        ("name: Age, categories: [young, old]", None),
        ("name: Gender, categories: [M, F]", "sex"),
        ("name: Sex, range: [0, 1]", None),
        ("name: Weight, label: birth weight, unit: kg, range: [1, 5]", None),
        ("name: serum_albumin_level, unit: g/L, range: [20, 50]", "albumin"),
        ("name: z, quantity: pulse, range: [0, 1]", "pulse"),
    ],
)
def test_what_a_feature_plainly_is(feature, key):
    feature = Feature.model_validate(yaml.safe_load(f"{{{feature}}}"))
    entry = entry_for(feature)
    assert (entry and entry.name) == key
    assert not entry or feature.unit in (None, entry.unit)


@pytest.mark.parametrize("path", [DEMO_SCHEMA, HEART_SCHEMA])
def test_the_bundled_schemas_hold_all_that_they_did_when_written_out(path):
    given_up = {"heartrate", "ldlorhdlcholesterol"}  # now the resting pulse, and two confusables
    for old, new in zip(
        Schema.load(WRITTEN_OUT / path.name).features, Schema.load(path).features, strict=True
    ):
        for key in ("name", "range", "valid", "healthy", "missing", "unit", "categories"):
            assert getattr(old, key) == getattr(new, key)
        assert names(old) - given_up <= names(new) and set(old.alerts) <= set(new.alerts)
        assert (entry_for(old) and entry_for(old).name) == new.quantity
        parts = (*new.confusables, *new.derived_from)
        for part in (*old.confusables, *old.derived_from):
            heirs = [each for each in parts if names(each) & names(part)]
            assert names(part) - given_up <= set().union(*map(names, heirs))
            assert {it.message for it in part.alerts} <= {it.message for it in heirs[0].alerts}
            assert not any(names(heir) & names(new) for heir in heirs)


def test_heart_tells_a_resting_pulse_and_a_fasting_sugar():
    schema = Schema.load(HEART_SCHEMA)
    assert {"heartrate", "pulse"} <= names(schema.feature("PeakHeartRate").confusables[0])
    threshold = schema.feature("HighFastingSugar").threshold
    assert (threshold.above, threshold.unit, threshold.other_units[0].unit) == (120, "mg/dL", "mmol/L")


def test_pima_reads_a_heading_cut_short(pima_schema, pima_rows):
    renamed = pima_rows.rename(columns={"Glucose": "Plasma glucose concentration"})
    assert check_rows(renamed, pima_schema).Glucose.equals(pima_rows.Glucose)

import gzip
import json
from datetime import date
from pathlib import Path

import pytest
from made_up_records import (
    BMI,
    GLUCOSE,
    HDL,
    HEIGHT,
    RECENT,
    SNOMED,
    WEIGHT,
    bundle,
    concept,
    condition,
    measured,
    observed,
    patient,
    pressure,
    usual_record,
)

from foiltalk.data import HEART_SCHEMA, InvalidValueError, Schema
from foiltalk.demo import SCREENING_SCHEMA
from foiltalk.records.bundle import read_bundle, read_record_file
from foiltalk.records.fhir import MAX_RECORD_BYTES
from foiltalk.records.named import feature_values, tell_values

EARLIER = measured(GLUCOSE, 150, "mg/dL", "2020-01-01")


@pytest.fixture(scope="module")
def screening():
    return Schema.load(SCREENING_SCHEMA)


@pytest.fixture
def read(pima_schema):
    return lambda *resources, schema=pima_schema, **more: read_bundle(bundle(*resources), schema, **more)


def told(record):
    return {reading.quantity: reading.value for reading in record.tell.values}


def test_values_come_with_their_dates_and_old_ones_are_called_old(pima_schema):
    record = read_bundle(usual_record(), pima_schema)
    assert record.values == {"Glucose": 171.2, "BloodPressure": 84, "BMI": 34.1, "Age": 52}
    assert record.to_dict("patient")["old"] == ["BMI"]
    assert f"- 2-h glucose: 171.2 mg/dL ({RECENT})\n" in record.read_back("clinician")
    assert "- BMI: 34.1 kg/m² (2019-03-04, over a year old)\n" in record.read_back("clinician")


def test_a_schema_from_before_the_catalogue_reads_a_record_too(read):
    schema = Schema.load(Path(__file__).parents[1] / "fixtures" / "schemas" / "pima.yml")
    assert not any(feature.loinc for feature in schema.features)
    sizes = measured(WEIGHT, 176, "[lb_av]"), measured(HEIGHT, 160, "cm")
    record = read(patient(), EARLIER, measured("2339-0", 99, "mg/dL"), *sizes, schema=schema)
    assert record.values == {"Glucose": 150, "BMI": 31.2, "Age": 52}


def test_categories_and_both_pressures_are_read_by_code(read, screening):
    smoking = observed("72166-2", valueCodeableConcept={**concept(SNOMED, "8517006"), "text": "Never smoker"})
    hdl = measured("14646-4", 1.3, "mmol/L")
    record = read(patient("male"), pressure(151.86, 94.68), smoking, hdl, schema=screening)
    assert record.values == {
        "Age": 52,
        "Sex": "male",
        "Systolic": 152,
        "Diastolic": 95,
        "Smoking": "former",
        "HDL": 50.3,
    }


@pytest.mark.parametrize(("glucose", "side"), [(6.6, 0), (6.7, 1)])
def test_a_feature_with_a_threshold_takes_its_number(read, glucose, side):
    heart = Schema.load(HEART_SCHEMA)
    record = read(measured("14771-0", glucose, "mmol/L"), measured("8867-4", 72, "/min"), schema=heart)
    assert record.values == {"HighFastingSugar": heart.feature("HighFastingSugar").categories[side]}


@pytest.mark.parametrize(
    ("later", "note"),
    [
        ({"status": "entered-in-error"}, None),
        ({"status": "cancelled"}, None),
        ({"status": "voided"}, None),
        ({"code": {**concept("http://loinc.org", "2345-7"), "text": "2-hour glucose"}}, None),
        ({"code": concept("http://lab.example", GLUCOSE)}, None),
        ({"focus": [{"reference": "RelatedPerson/1"}]}, None),
        ({"effectiveDateTime": None}, None),
        ({"subject": {"reference": "Patient/other"}}, "another subject"),
        ({"subject": {"reference": "Group/mrn-4711"}}, "another subject"),
        ({"valueQuantity": {"value": 400, "comparator": ">", "code": "mg/dL"}}, "only a bound"),
        ({"valueQuantity": {"value": 190}}, "no unit"),
        ({"valueQuantity": {"value": 190, "code": "kg", "unit": "mg/dL"}}, "no unit"),
        ({"valueQuantity": {"value": 190, "code": "mmol/L", "unit": "mg/dL"}}, "not a possible value"),
        ({"valueQuantity": {"value": float("nan"), "code": "mg/dL"}}, "not a possible value"),
        ({"valueQuantity": None, "valueString": "190"}, "no plain value"),
        ({"dataAbsentReason": {"text": "haemolysed"}}, "no plain value"),
        ({"modifierExtension": [{"url": "http://lab.example/not-performed"}]}, "no plain value"),
        ({"effectiveDateTime": "2999-01-01"}, "in the future"),
    ],
    ids=str,
)
def test_an_unusable_result_gives_way_to_the_one_before(read, later, note):
    record = read(patient(), EARLIER, measured(GLUCOSE, 190, "mg/dL") | later)
    assert record.tell.values[0].value == 150
    assert record.tell.values[0].dated == date(2020, 1, 1)
    assert [note in each for each in record.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    "later",
    [
        {"effectiveDateTime": "2020-06-01T23:30:00-05:00"},
        {"effectiveDateTime": "2020-07"},
        {"effectiveDateTime": "2021"},
        {"effectiveDateTime": None, "effectivePeriod": {"start": "2020-06-03"}},
        {"effectiveDateTime": None, "effectiveInstant": "2020-06-02T01:00:00.001Z"},
        {"effectiveDateTime": "2020-06-02T01:00:00Z", "status": "corrected"},
        {"subject": {"reference": "https://records.example/fhir/Patient/mrn-4711/_history/2"}},
    ],
    ids=str,
)
def test_the_latest_result_counts_wherever_it_stands(read, later):
    rival = measured(GLUCOSE, 150, "mg/dL", "2020-06-02T01:00:00Z", issued="2024-01-01T00:00:00Z")
    latest = measured(GLUCOSE, 190, "mg/dL") | later
    assert read(patient(), rival, latest).values == read(latest, rival, patient()).values
    assert read(patient(), rival, latest).values["Glucose"] == 190


@pytest.mark.parametrize(
    ("weight", "height"),
    [((80, "kg"), (160, "cm")), ((80_000, "g"), (1.6, "m")), ((176.37, "[lb_av]"), (62.992, "[in_i]"))],
)
def test_a_bmi_is_derived_in_any_units(read, weight, height):
    record = read(measured(WEIGHT, *weight), measured(HEIGHT, *height, "2015-01-01"))
    assert told(record) == {"BMI": 31.2, "weight": 80, "height": 1.6}
    assert str(record.tell.values[0].dated) == RECENT


@pytest.mark.parametrize(
    ("bmi", "when", "kept"),
    [
        (25, "2019-01-01", {"BMI": 31.2, "weight": 80, "height": 1.6}),
        (31.3, "2020-01-01", {"BMI": 31.3, "weight": 80, "height": 1.6}),
        (25, "2021-01-01", {"BMI": 25}),
    ],
)
def test_of_a_bmi_and_a_weight_the_later_counts(read, bmi, when, kept):
    sizes = measured(WEIGHT, 80, "kg", "2020-01-01"), measured(HEIGHT, 160, "cm")
    assert told(read(measured(BMI, bmi, "kg/m2", when), *sizes)) == kept


@pytest.mark.parametrize(
    ("born", "age"),
    [
        ("1970-03-01", 55),
        ("1970-03-02", 54),
        ("1970-02", 55),
        ("1970", 54),
        ("2030-01-01", None),
        (None, None),
    ],
)
def test_age_is_todays(read, born, age):
    assert read(patient(birthDate=born), today=date(2025, 3, 1)).values.get("Age") == age


@pytest.mark.parametrize(
    ("resources", "caution"),
    [
        ([patient(), condition()], "known diabetes"),
        ([patient(), condition(clinical="relapse")], "known diabetes"),
        ([patient(), condition(clinical=None, verification=None)], "known diabetes"),
        ([patient(), condition(clinical=None, abatementDateTime="2020")], None),
        ([patient(), condition(clinical="resolved")], None),
        ([patient(), condition(verification="refuted")], None),
        ([patient(), condition(clinical=None, verification="entered-in-error")], None),
        ([patient(), condition("15777000")], None),
        ([patient(), condition(subject={"reference": "Patient/mother"})], None),
        ([patient("male")], "women only"),
        ([patient(age=17)], "age ≥ 21"),
    ],
)
def test_the_schemas_cautions_follow_the_record(read, resources, caution):
    assert [caution in each for each in read(*resources).cautions("clinician")] == ([True] if caution else [])


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "should be an object"),
        (patient(), "Bundle.resourceType"),
        ({"resourceType": "Bundle", "entry": [7]}, "Bundle.entry.0"),
        (bundle(measured(HDL, True, "mg/dL")), "Observation.valueQuantity.value"),
        (bundle(measured(HDL, 50, "mg/dL", "04/03/2019")), "effectiveDateTime: Input should be a date"),
        (bundle(patient(birthDate="1970-13")), "Patient.birthDate"),
        (bundle(*[{}] * 20_001), "limit of 20,000"),
        (bundle(patient(), patient(id="other")), "more than one person"),
        (bundle(EARLIER, condition(subject={"reference": "Patient/other"})), "more than one person"),
        (bundle(patient(modifierExtension=[{}])), "modifierExtension"),
    ],
)
def test_what_is_not_one_persons_bundle_is_refused(pima_schema, given, cause):
    with pytest.raises(InvalidValueError, match=cause):
        read_bundle(given, pima_schema)


@pytest.mark.parametrize(
    ("name", "encoding"), [("a.json", "utf-8-sig"), ("a.json", "utf-16"), ("a.json.gz", "utf-8")]
)
def test_a_file_reads_as_its_bundle_does(pima_schema, tmp_path, name, encoding):
    content = json.dumps(usual_record()).encode(encoding)
    (tmp_path / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
    assert read_record_file(tmp_path / name, pima_schema) == read_bundle(usual_record(), pima_schema)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{", "cannot be read"),
        (b"[" * 100_000, "cannot be read"),
        (b" " * (MAX_RECORD_BYTES + 1), "over the limit"),
    ],
    ids=["cut off", "deep", "large"],
)
def test_a_bad_file_is_refused(pima_schema, tmp_path, content, cause):
    (tmp_path / "a.json.gz").write_bytes(gzip.compress(content, compresslevel=1))
    with pytest.raises(InvalidValueError, match=cause):
        read_record_file(tmp_path / "a.json.gz", pima_schema)


def test_named_values_take_booleans_aliases_of_categories_and_ingredients(screening):
    tell = tell_values({"Exercise": False, "Sex": "F", "weight": 80, "height": 1.6}, screening)
    assert feature_values(tell, screening) == {"Sex": "female", "BMI": 31.2, "Exercise": "no"}

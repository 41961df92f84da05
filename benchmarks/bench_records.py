"""Whether four synthetic patients' records give the values that they hold, through both demos' schemas."""

from collections.abc import Iterator

from foiltalk.data import DEMO_SCHEMA, Schema
from foiltalk.demo import SCREENING_SCHEMA
from foiltalk.records.bundle import read_record_file

from .figure import Figure, Setting, Skipped

# Synthea patients from SMART's generated-sample-data: latest BMI and pressures, and known diabetes.
PATIENTS = {
    "liz": (27.2, 152, 95, False),
    "alfreda": (29.5, 168, 103, False),
    "patria": (30.3, 119, 74, True),
    "tom": (27.7, 127, 72, False),
}


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    pima, screening = Schema.load(DEMO_SCHEMA), Schema.load(SCREENING_SCHEMA)
    for name, (bmi, systolic, diastolic, has_diabetes) in PATIENTS.items():
        if (path := setting.table(f"fhir/{name}.json.gz")) is None:
            yield Skipped(name, f"needs fhir/{name}.json.gz in the folder given as TABLES")
            continue
        wrong = 0
        for schema, expected in (
            (pima, {"BMI": bmi, "BloodPressure": diastolic, "Glucose": None}),  # their glucose is untimed
            (screening, {"BMI": bmi, "Systolic": systolic, "Diastolic": diastolic}),
        ):
            record = read_record_file(path, schema)
            wrong += sum(record.values.get(feature) != value for feature, value in expected.items())
            wrong += any("known diabetes" in each for each in record.cautions("clinician")) != has_diabetes
        yield Figure(f"{name}: wrong values and cautions", wrong, at_most=0)

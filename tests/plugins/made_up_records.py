"""Builders of small FHIR resources about one made-up patient."""

from datetime import date, timedelta

LOINC, SNOMED, UCUM = "http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org"
RECENT = str(date.today() - timedelta(days=30))
SUBJECT = {"reference": "Patient/mrn-4711"}
IDENTIFYING = ("Quillfeather", "mrn-4711", "999-12-3456")
BMI, WEIGHT, HEIGHT, GLUCOSE, HDL = "39156-5", "29463-7", "8302-2", "1518-0", "2085-9"


def concept(system, code):
    return {"coding": [{"system": system, "code": code}]}


def patient(gender="female", age=52, **more):
    return {
        "resourceType": "Patient",
        "id": "mrn-4711",
        "name": [{"family": "Quillfeather"}],
        "identifier": [{"value": "999-12-3456"}],
        "gender": gender,
        "birthDate": f"{date.today().year - age}-01-01",
        **more,
    }


def result(code, value, unit):
    return {"code": concept(LOINC, code), "valueQuantity": {"value": value, "system": UCUM, "code": unit}}


def observed(code, when=RECENT, **more):
    known = {"status": "final", "subject": SUBJECT, "effectiveDateTime": when, "code": concept(LOINC, code)}
    return {"resourceType": "Observation", **known, **more}


def measured(code, value, unit, when=RECENT, **more):
    return {**observed(code, when), **result(code, value, unit), **more}


def pressure(systolic, diastolic, when=RECENT):
    parts = [result("8462-4", diastolic, "mm[Hg]"), result("8480-6", systolic, "mm[Hg]")]
    return observed("85354-9", when, component=parts)


def condition(code="44054006", clinical="active", verification="confirmed", **more):
    statuses = {"clinicalStatus": clinical, "verificationStatus": verification}
    given = {key: {"coding": [{"code": status}]} for key, status in statuses.items() if status}
    return {"resourceType": "Condition", "subject": SUBJECT, "code": concept(SNOMED, code), **given, **more}


def bundle(*resources):
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "entry": [{"resource": each} for each in resources],
    }


def usual_record(*more):
    glucose = measured(GLUCOSE, 9.5, "mmol/L")
    return bundle(patient(), glucose, measured(BMI, 34.1, "kg/m2", "2019-03-04"), pressure(132, 84), *more)

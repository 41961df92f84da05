import json

import pytest
from made_up_records import IDENTIFYING, RECENT, condition, usual_record

from foiltalk.explain import Explainer
from foiltalk.records.fhir import MAX_RECORD_BYTES
from foiltalk.wording import word_contrast

VALUES = {"Glucose": 171.2, "BloodPressure": 84, "BMI": 34.1, "Age": 52}


@pytest.mark.parametrize("given", [{"values": VALUES}, {"fhir": usual_record()}], ids=["values", "fhir"])
def test_an_explanation_is_the_librarys_and_needs_no_rasa(gateway, served_release, given):
    answer = gateway.post(
        "/api/explanations", json={**given, "audience": "clinician", "foil": "Low risk"}
    ).json()
    contrast = Explainer(served_release).contrast(VALUES, foil="no diabetes")
    assert answer["contrast"] == json.loads(json.dumps(contrast.to_dict()))
    assert answer["text"] == word_contrast(served_release, VALUES, contrast, "clinician")
    assert (answer["values"], answer["enough_values"]) == (VALUES, True)
    assert not gateway.rasa.requests


@pytest.mark.parametrize("values", [{}, {"Age": 17}])
def test_too_few_values_give_no_result(gateway, values):
    answer = gateway.post("/api/explanations", json={"values": values}).json()
    assert "Too few" in answer["text"]
    assert (answer["enough_values"], len(answer["cautions"])) == (False, len(values))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "either values or fhir"),
        ({"values": VALUES, "foil": "gout"}, "'gout' is not a class"),
        ({"values": {"BMI": 900}}, "BMI cannot be"),
        ({"fhir": {"resourceType": "Patient"}}, "not a FHIR R4 Bundle"),
    ],
)
def test_a_bad_request_names_the_cause(gateway, body, cause):
    response = gateway.post("/api/explanations", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_a_record_opens_a_conversation_and_nothing_else_of_it_is_kept(gateway, tmp_path):
    record = usual_record(condition(), {"resourceType": "Binary", "data": "A" * 2_000_000})
    assert gateway.post("/api/conversations", json={"fhir": record}).status_code == 201
    (sent,) = gateway.rasa.requests
    readings = sent["metadata"]["question"]["values"]
    assert {each["quantity"]: each["value"] for each in readings} == VALUES
    assert [each["dated"] for each in readings] == [RECENT, RECENT, "2019-03-04", None]
    kept = json.dumps(sent).encode() + b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert not [word for word in IDENTIFYING if word.encode() in kept]


@pytest.mark.parametrize("path", ["/api/conversations", "/api/explanations", "/cds-services/foiltalk"])
def test_a_record_past_the_limit_is_refused(gateway, path):
    response = gateway.post(path, content=b" " * (MAX_RECORD_BYTES + 1))
    assert response.status_code == 413
    assert "10,485,760 bytes" in response.json()["detail"]

import json

from live_service import FIXTURE_RELEASE
from made_up_records import IDENTIFYING, usual_record


def test_a_health_record_is_explained_with_its_dates(run_cli, tmp_path):
    (tmp_path / "record.json").write_text(json.dumps(usual_record()))
    command = ["explain", tmp_path / "record.json", "--release", FIXTURE_RELEASE]
    status, text, _ = run_cli(*command)
    assert status == 0
    assert "34.1 kg/m² (2019-03-04, over a year old)" in text
    assert not [word for word in IDENTIFYING if word in text]

    answer = json.loads(run_cli(*command, "--json", "--hold", "glucose")[1])
    assert answer["record"]["values"] == {"Glucose": 171.2, "BloodPressure": 84, "BMI": 34.1, "Age": 52}
    assert (answer["fact"], answer["held"]) == ("diabetes", ["Glucose"])

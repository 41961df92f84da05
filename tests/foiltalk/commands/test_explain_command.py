import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from foiltalk.commands import explain as command
from foiltalk.explain import Explainer
from foiltalk.models import Release

RELEASE = Path(__file__).parents[2] / "fixtures" / "pima.release"
PEOPLE = [{"Glucose": 178, "BMI": 36.1, "Age": 51}, {"Glucose": 85, "Age": 25}, {}]


@pytest.fixture
def people(tmp_path):
    path = tmp_path / "people.csv"
    path.write_text("id;plas;BMI;Age\na;178;36,1;51\n\nb;85;0;25\nc;;;\n")
    return path


def test_json_is_one_contrast_a_person(people, run_cli):
    options = ("--json", "--foil", "Low Risk", "--hold", "blood sugar", "--hold", "age")
    status, printed, warnings = run_cli("explain", people, "--release", RELEASE, *options)
    explainer = Explainer(Release.load(RELEASE))
    expected = [
        explainer.contrast(it, foil="no diabetes", hold=("Glucose", "Age")).to_dict() for it in PEOPLE
    ]
    assert (status, [json.loads(line) for line in printed.splitlines()]) == (0, expected)
    assert "no column for 'Pregnancies'" in warnings


def test_text_is_worded_for_the_audience(people, run_cli):
    patient = run_cli("explain", people, "--release", RELEASE)[1]
    clinician = run_cli("explain", people, "--release", RELEASE, "--audience", "clinician")[1]
    assert "Person 2 (row 4)" in patient
    assert "blood sugar" in patient
    assert "ε" in clinician
    assert "ε" not in patient


@pytest.mark.parametrize(
    ("options", "last_row", "message"),
    [
        (["--foil", "gout"], "", "The classes are 'no diabetes', 'diabetes'"),
        (["--hold", "height"], "", "'height' is not a feature"),
        ([], "d;high;;\n", "row 6: 'high' is not a number"),
    ],
)
def test_a_mistake_is_found_before_anybody_is_explained(options, last_row, message, people, run_cli):
    people.write_text(people.read_text() + last_row)
    status, printed, error = run_cli("explain", people, "--release", RELEASE, *options)
    assert (status, printed) == (2, "")
    assert message in error


def test_explain_and_card_load_nothing_of_the_custodians(people):
    script = f"""
import contextlib, sys
from foiltalk.cli import main
for command in (["explain", {str(people)!r}], ["card"]):
    with contextlib.suppress(SystemExit):
        main([*command, "--release", {str(RELEASE)!r}])
private = ("foiltalk.privacy", "foiltalk.models.training", "foiltalk.studies", "torch", "diffprivlib")
print([name for name in private if name in sys.modules])
"""
    printed = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True, check=True)
    assert "Person 3" in printed.stdout
    assert "Model card" in printed.stdout
    assert printed.stdout.endswith("\n[]\n")


def test_a_long_file_gets_the_same_answers_from_all_cores_and_a_log_gets_progress(
    tmp_path, run_cli, monkeypatch
):
    path = tmp_path / "many.csv"
    path.write_text("Glucose,BMI,Age\n" + "".join(f"{80 + 2 * row},{25 + row % 9},40\n" for row in range(60)))
    _, in_one_part, _ = run_cli("explain", path, "--release", RELEASE, "--json")
    monkeypatch.setattr(command, "VALUES_IN_A_PART", 0)
    monkeypatch.setattr(command, "SECONDS_WORTH_ALL_CORES", -1)
    status, printed, log = run_cli("explain", path, "--release", RELEASE, "--json")
    expected, found = ([json.loads(line) for line in each.splitlines()] for each in (in_one_part, printed))
    assert status == 0
    assert [it["foil_example"] for it in found] == [it["foil_example"] for it in expected]
    assert [it["evidence"] for it in found] == [pytest.approx(it["evidence"]) for it in expected]
    assert re.findall(r"Explained (\d+)% of 60", log) == ["30", "60", "100"]

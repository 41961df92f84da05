import pytest

from foiltalk.data import Schema, TableError
from foiltalk.demo import SCREENING_SCHEMA, Demo, demo_release_path, nhanes_adults
from foiltalk.explain import Explainer
from foiltalk.models import Release

NHANES = """\
ID,Gender,Age,BMI,BPSysAve,BPDiaAve,DirectChol,PhysActive,Smoke100,SmokeNow,Diabetes,DiabetesAge
1,male,34,32.2,113,85,1.29,No,Yes,No,No,NA
2,female,60,42.4,150,0,NA,Yes,Yes,Yes,Yes,58
3,female,20,21.0,110,70,2.0,Yes,No,NA,No,NA
4,male,19,22.0,109,59,1.5,Yes,NA,NA,No,NA
5,male,50,25.0,120,80,1.1,No,No,NA,NA,NA
"""


def test_the_bundled_release_is_private_and_of_the_bundled_schema():
    release, schema = Release.load(demo_release_path(Demo.SCREENING)), Schema.load(SCREENING_SCHEMA)
    assert (release.model_name, release.guarantee.epsilon, release.guarantee.private) == ("additive", 1, True)
    assert (release.schema.outcome, release.schema.exclusions) == (schema.outcome, schema.exclusions)
    assert release.schema.feature_names == schema.feature_names
    explainer = Explainer(release)
    assert explainer.contrast(schema.example).rule
    assert explainer.predict(schema.example).fact == "diabetes"
    assert explainer.predict({"Age": 25, "Sex": "female", "BMI": 22}).fact == "no diabetes"


def test_the_rows_are_the_adults_who_answered(tmp_path):
    (tmp_path / "nhanes.csv").write_text(NHANES)
    rows = nhanes_adults(tmp_path / "nhanes.csv", Schema.load(SCREENING_SCHEMA))
    assert list(rows["Smoking"]) == ["former", "current", "never"]
    assert rows["HDL"].iloc[0] == pytest.approx(49.9, abs=0.1)
    assert list(rows["Diastolic"].isna()) == [False, True, False]


def test_another_table_is_refused(tmp_path):
    (tmp_path / "other.csv").write_text("Age,BMI\n50,25\n")
    with pytest.raises(TableError, match="Smoke100"):
        nhanes_adults(tmp_path / "other.csv", Schema.load(SCREENING_SCHEMA))

import json
import math
import os
import pickle
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foiltalk.data import FoiltalkError
from foiltalk.models import Release, ReleaseError
from foiltalk.models.release import FORMAT_VERSION, MAX_BYTES, checksum

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST_FORMAT = (FIXTURES / "format-1.release").read_text()


def edited(path, value):
    """The first-format file with one entry replaced, and a checksum to match."""
    envelope = json.loads(FIRST_FORMAT)
    part = envelope["release"]
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(envelope | {"checksum": checksum(envelope["release"])})


def test_every_format_version_has_a_fixture_that_still_gives_its_chances():
    person = pd.DataFrame([{"Load": 70, "Visits": math.nan, "Ward": "north", "Rest": 6}])
    expected = {1: [0.07298, 0.41247, 0.51455]}
    for version in range(1, FORMAT_VERSION + 1):
        release = Release.load(FIXTURES / f"format-{version}.release")
        assert release.predict_proba(person)[0] == pytest.approx(expected[version], abs=1e-4)


def test_saving_and_loading_change_nothing(graded_release, tmp_path):
    graded_release.save(tmp_path / "a.release")
    loaded = Release.load(tmp_path / "a.release")
    assert loaded.to_text() == graded_release.to_text()
    assert loaded.schema == graded_release.schema
    assert list(tmp_path.iterdir()) == [tmp_path / "a.release"]


def test_a_release_without_privacy_is_still_strict_json_and_stays_marked(clinic):
    text = clinic.release(clinic.rows(100)).to_text()
    json.loads(text, parse_constant=pytest.fail)
    guarantee = Release.from_text(text).guarantee
    assert (guarantee.private, guarantee.epsilon) == (False, math.inf)


def test_a_failed_save_leaves_the_earlier_file(clinic_release, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.release"
    path.write_text("earlier")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FoiltalkError, match="No space left"):
        clinic_release.save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


REFUSED = {
    "empty": ("", "not valid JSON"),
    "cut short": (FIRST_FORMAT[:5000], "not valid JSON"),
    "a pickle": (pickle.dumps({"format": "foiltalk-release"}), "not valid JSON"),
    "nested without end": ("[" * 100_000, "not valid JSON"),
    "other JSON": ("[1, 2]", "not a Foiltalk release"),
    "one digit changed": (FIRST_FORMAT.replace('"epsilon":4.0', '"epsilon":1.0'), "checksum"),
    "newer": (FIRST_FORMAT.replace('"version":1', f'"version":{FORMAT_VERSION + 1}', 1), "Upgrade"),
    "NaN": (edited(["moments", "mean"], [math.nan] * 5), "moments.mean"),
    "NaN epsilon": (edited(["guarantee", "epsilon"], math.nan), "epsilon"),
    "too few slopes": (edited(["weights", "model", "slopes"], [[[0, 0]]]), "damaged"),
    "no variance": (edited(["moments", "covariance"], [[0] * 5] * 5), "positive definite"),
    "a module as the kind": (edited(["weights", "model", "kind"], "os"), "no predictor"),
    "an unknown key": (edited(["rows"], 5000), "rows"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_in_one_line_that_names_it(tmp_path, name):
    content, cause = REFUSED[name]
    path = tmp_path / "bad.release"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(ReleaseError, match=cause) as refusal:
        Release.load(path)
    assert str(path) in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_an_oversized_file_is_refused_without_being_read(tmp_path):
    with (tmp_path / "huge.release").open("wb") as file:
        file.truncate(100 * MAX_BYTES)
    with pytest.raises(ReleaseError, match="too large"):
        Release.load(tmp_path / "huge.release")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.release", tmp_path):
        with pytest.raises(ReleaseError, match="Cannot read"):
            Release.load(path)


def places(part, path=()):
    keys = part if isinstance(part, dict) else range(min(len(part), 1)) if isinstance(part, list) else ()
    for key in keys:
        yield (*path, key)
        yield from places(part[key], (*path, key))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(list(places(json.loads(FIRST_FORMAT)["release"]))),
    st.sampled_from(
        [None, "x", -1, 0, 1e308, True, [], [[]], {}, [1, [2]], {"kind": "linear"}, {"kind": []}]
    ),
)
def test_any_altered_entry_is_refused_cleanly_or_still_predicts(path, value):
    try:
        release = Release.from_text(edited(path, value))
    except ReleaseError:
        return
    classifier = release.classifier
    assert classifier.probabilities(classifier.typical_people(8)).sum() == pytest.approx(8)

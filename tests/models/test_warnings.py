import pytest

from foiltalk.models import release_warnings
from foiltalk.models.training import trial_release


def with_load_range(make_clinic, clinic, bounds):
    load, *others = clinic.schema.model_dump(exclude_defaults=True)["features"]
    return make_clinic(features=[load | {"range": bounds}, *others])


def test_sound_releases_have_no_warnings(clinic_release, graded_release, pima_release):
    assert [release_warnings(each) for each in (clinic_release, graded_release, pima_release)] == [()] * 3


@pytest.mark.parametrize(
    ("count", "settings", "warning"),
    [
        (300, {"epsilon": 0.2}, "Too few rows"),
        (60, {"epsilon": 8}, "Too few events"),
        (3000, {"epsilon": 2, "delta": 1e-3}, "Delta (0.001) is not below"),
        (3000, {}, "not private"),
    ],
)
def test_each_weakness_is_named(clinic, count, settings, warning):
    assert any(warning in text for text in release_warnings(clinic.release(clinic.rows(count), **settings)))


@pytest.mark.parametrize(("bounds", "warning"), [([0, 1000], "far too wide"), ([0, 40], "are clipped")])
def test_a_range_that_does_not_fit_is_named(make_clinic, clinic, bounds, warning):
    release = with_load_range(make_clinic, clinic, bounds).release(clinic.rows(3000), epsilon=2)
    (text,) = release_warnings(release)
    assert "Load" in text
    assert warning in text


def test_noise_alone_does_not_blame_a_range(clinic):
    rows = clinic.rows(300)
    texts = [
        text for seed in range(10) for text in release_warnings(clinic.release(rows, epsilon=0.3, seed=seed))
    ]
    assert not [text for text in texts if "range" in text]


def test_noise_that_hides_a_thin_tail_does_not_make_a_range_too_wide(pima_schema, pima_rows):
    for seed in range(12):
        release = trial_release(pima_rows, pima_schema, model="logistic", epsilon=0.7, seed=[seed])
        assert not [text for text in release_warnings(release) if "range" in text]

import json

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import InvalidValueError, SchemaError
from foiltalk.explain import Explainer


def written(contrast):
    """To nine digits, since another linear algebra library may round a larger product differently."""
    return json.loads(
        json.dumps(contrast.to_dict()), parse_float=lambda text: pytest.approx(float(text), abs=1e-9)
    )


@pytest.mark.parametrize(
    ("name", "question"),
    [("clinic_release", {}), ("clinic_release", {"hold": ["Load"]}), ("graded_release", {"foil": "well"})],
)
def test_many_people_get_the_answers_that_each_gets_alone(clinic, name, question, request):
    explainer, rows = Explainer(request.getfixturevalue(name)), clinic.rows(90, seed=2)
    rows = rows.mask(np.random.default_rng(0).random(rows.shape) < 0.1).set_axis(range(90, 0, -1))
    together = explainer.contrast_many(rows, **question)
    assert len({each.status for each in together}) > 1
    alone = [explainer.contrast(person, **question) for person in rows.to_dict("records")]
    assert [each.to_dict() for each in together] == [written(each) for each in alone]


def test_any_iterables_will_do_and_nobody_gives_nothing(clinic_release):
    explainer, people = Explainer(clinic_release), [{"Load": 80, "Rest": 5}, {}, {"Load": 20, "Visits": 1}]
    answers = explainer.contrast_many(iter(people), hold=iter(["Rest"]))
    assert [(each.fact, each.held) for each in answers] == [(it, ("Rest",)) for it in ("ill", "well", "well")]
    assert explainer.contrast_many([]) == explainer.contrast_many(pd.DataFrame(columns=["Load"])) == []


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([{"Load": 80}, {"Load": "high"}], "Row 2: Load must be a number"),
        (pd.DataFrame({"Height": [170]}), "Row 1: .*no feature 'Height'"),
        (pd.DataFrame([[1, 2]], columns=["Load", "Load"]), "Two columns"),
        ({"Load": 80}, "not a dict"),
        (np.ones((2, 4)), "Row 1: .*mapping"),
    ],
)
def test_a_mistake_is_refused_with_its_row(clinic_release, rows, cause):
    with pytest.raises((InvalidValueError, SchemaError), match=cause):
        Explainer(clinic_release).contrast_many(rows)


def test_a_result_shows_itself_in_a_notebook(clinic_release):
    page = Explainer(clinic_release).contrast({"Load": 80})._repr_html_()
    assert "<table" in page
    assert "Load" in page

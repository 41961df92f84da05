"""With `person` in the schema, all of one person's rows together are the unit of privacy."""

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema, TableError
from foiltalk.explain import Explainer
from foiltalk.models import Release
from foiltalk.models.training import MODELS, train, train_once
from foiltalk.models.training.bootstrap import without_replicas
from foiltalk.models.training.table import Table
from foiltalk.privacy import Ledger, _seam

FAR_OUT = {"Load": 500, "Visits": 50, "Ward": "north", "Rest": -99, "State": "well", "Id": "new"}


@pytest.fixture(scope="module")
def visited(make_clinic):
    clinic = make_clinic()
    keys = clinic.schema.model_dump(exclude_defaults=True) | {"person": {"column": "Id", "max_rows": 4}}
    clinic.schema = Schema.model_validate(keys)
    return clinic


def visits(clinic, people, each):
    rows = clinic.rows(people).assign(Id=[f"p{number}" for number in range(people)])
    return pd.concat([rows] * each, ignore_index=True)


@pytest.mark.parametrize("model", MODELS)
def test_a_person_with_many_rows_moves_no_mechanism_past_its_sensitivity(visited, model):
    def release_of(table):
        with without_replicas():
            return train(table, visited.schema, epsilon=8, model=model, ledger=Ledger.unlimited())

    rows = visited.rows(900).assign(Id=np.arange(900) // 3)
    added = pd.DataFrame([FAR_OUT | {"Load": 500 + visit} for visit in range(9)])
    with _seam.seeded(0), _seam.recorded() as first:
        without = release_of(rows)
    with _seam.seeded(0), _seam.replayed(first) as second:
        joined = release_of(pd.concat([added, rows]))
    moves = {}
    for one, other in zip(first, second, strict=True):
        move = np.linalg.norm(one.draw.exact - other.draw.exact) / one.draw.sensitivity
        moves[one.draw.mechanism] = max(move, moves.get(one.draw.mechanism, 0))
    if model.startswith("diffprivlib"):  # its own draws are not replayed, so the two models differ
        del moves["performance histograms"]
    else:
        assert joined.to_text() == without.to_text()
    assert max(moves.values()) == pytest.approx(1)


def test_a_model_that_cannot_weigh_rows_sees_one_of_each_person(visited):
    rows = visited.rows(90).assign(Id=np.arange(90) // 3)
    before, after = (
        Table.of(it, visited.schema).one_row_each()
        for it in (rows, pd.concat([rows, pd.DataFrame([FAR_OUT] * 9)]))
    )
    assert (len(before.labels), len(after.labels)) == (30, 31)
    assert (after.positions[:30] == before.positions).all()


def test_repeating_everybodys_rows_adds_neither_people_nor_certainty(visited):
    once, often = (visited.release(visits(visited, 400, each), epsilon=4) for each in (1, 6))
    assert often.statistics.people == pytest.approx(400, abs=15)
    totals = [Explainer(it).predict({"Load": 70}).probability.total for it in (once, often)]
    assert totals[1] == pytest.approx(totals[0], abs=1e-4)


def test_the_guarantee_names_its_unit(visited, clinic_release):
    guarantee = Release.from_text(visited.release(visits(visited, 30, 2), epsilon=1).to_text()).guarantee
    assert "at most 4" in guarantee.unit
    assert guarantee.neighbours.endswith("all the rows of one person")
    assert clinic_release.guarantee.neighbours.endswith("one row")


def test_the_same_rows_of_other_people_are_another_request(visited, tmp_path):
    rows, request = visits(visited, 30, 2), {"epsilon": 1, "ledger": Ledger.open(tmp_path / "ledger.db")}
    with _seam.seeded(0):
        with pytest.raises(TableError, match="'Id'"):
            train(rows.drop(columns="Id"), visited.schema, **request)
        tables = (rows, rows.iloc[::-1], rows.assign(Id=range(60)))
        assert [train_once(it, visited.schema, **request)[1] for it in tables] == [False, True, False]

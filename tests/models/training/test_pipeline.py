import math
import sys
from dataclasses import replace

import pytest

from foiltalk.data import FoiltalkError
from foiltalk.explain import Explainer
from foiltalk.models import release_warnings
from foiltalk.models.training import logistic, train, train_once
from foiltalk.privacy import BudgetError, Ledger, _seam


@pytest.fixture
def ledger(tmp_path):
    return Ledger.open(tmp_path / "ledger.db")


def test_the_charge_stands_before_the_first_draw(clinic, ledger):
    def crash(draw):
        raise KeyboardInterrupt

    with _seam.drawing_from(crash), pytest.raises(KeyboardInterrupt):
        train(clinic.rows(50), clinic.schema, epsilon=6, ledger=ledger)
    with _seam.recorded() as draws, pytest.raises(BudgetError):
        train(clinic.rows(50), clinic.schema, epsilon=5, ledger=ledger)
    assert draws == []


def test_the_same_request_on_the_same_people_is_free(clinic, ledger):
    rows = clinic.rows(200)
    first, reused = train_once(rows, clinic.schema, epsilon=10, ledger=ledger)
    assert not reused
    reshaped = rows.iloc[::-1, ::-1].assign(id=range(200), State=(rows.State == "ill").astype(int))
    second, reused = train_once(reshaped, clinic.schema, epsilon=10, ledger=ledger)
    assert reused
    assert second.to_text() == first.to_text()


def test_real_noise_differs_every_time(clinic):
    rows = clinic.rows(100)
    first, second = (train(rows, clinic.schema, epsilon=1, ledger=Ledger.unlimited()) for _ in range(2))
    assert first.id != second.id


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"epsilon": 0}, "Epsilon"),
        ({"epsilon": math.nan}, "Epsilon"),
        ({"epsilon": "1"}, "Epsilon"),
        ({"epsilon": math.inf}, "infinite"),
        ({"delta": 0}, "Delta"),
        ({"delta": 1}, "Delta"),
        ({"model": "forest"}, "logistic"),
        ({"rows": lambda rows: rows.drop(columns="State")}, "State"),
        ({"rows": lambda rows: rows.assign(State="fine")}, "fine"),
        ({"rows": lambda rows: rows.assign(Load=math.inf)}, "Load"),
        ({"rows": lambda rows: rows.to_numpy()}, "DataFrame"),
    ],
)
def test_a_mistake_is_named_and_costs_nothing(clinic, ledger, mistake, named):
    rows = clinic.rows(50)
    request = {"schema": clinic.schema, "epsilon": 10, "ledger": ledger}
    with _seam.seeded(0):
        with pytest.raises(FoiltalkError, match=named):
            train(**request | mistake | {"rows": mistake.get("rows", lambda same: same)(rows)})
        assert train(rows, **request).guarantee.epsilon == 10


AWKWARD = {
    "no rows": lambda rows: rows.head(0),
    "one row": lambda rows: rows.head(1),
    "one class": lambda rows: rows.assign(State="well"),
    "a blank column": lambda rows: rows.assign(Load=math.nan, Ward=None),
    "constant and far outside": lambda rows: rows.assign(Load=1e12, Visits=3),
}


@pytest.mark.parametrize("epsilon", [0.001, 1, math.inf])
@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("model", ["logistic", "additive"])
def test_no_table_makes_training_fail_since_a_failure_would_leak(clinic, model, name, epsilon):
    release = clinic.release(AWKWARD[name](clinic.rows(80)), epsilon, model=model)
    assert 0 <= Explainer(release).contrast({"Load": 70, "Ward": "east"}).probability.value <= 1
    assert release_warnings(release)


def test_progress_runs_through_each_stage(clinic):
    seen = []
    clinic.release(clinic.rows(50), progress=lambda stage, done: seen.append((stage, done)))
    training = [done for stage, done in seen if stage == "Training the model"]
    assert training == sorted(training)
    assert (training[0], training[-1], seen[-1][1]) == (0, 1, 1)


def test_a_missing_library_or_too_little_memory_costs_nothing(clinic, ledger, monkeypatch):
    monkeypatch.setitem(sys.modules, "diffprivlib", None)
    with pytest.raises(FoiltalkError, match="needs diffprivlib"):
        train(clinic.rows(50), clinic.schema, epsilon=1, model="diffprivlib-bayes", ledger=ledger)
    monkeypatch.setattr(logistic, "METHOD", replace(logistic.METHOD, table_copies=10**15))
    with pytest.raises(FoiltalkError, match="memory"):
        train(clinic.rows(50), clinic.schema, epsilon=1, ledger=ledger)
    assert not any(account.charges for account in ledger.accounts())

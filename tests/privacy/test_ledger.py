import math
import shutil
import sqlite3
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pandas as pd
import pytest

from foiltalk.data import InvalidValueError
from foiltalk.data.schema import Budget
from foiltalk.privacy import BudgetError, Cost, Ledger, LedgerError, Spent
from foiltalk.privacy.ledger_file import FORMAT_VERSION

FIXTURES = Path(__file__).parents[1] / "fixtures"
ROWS = pd.DataFrame({"x": [1.0, 2.0, None], "y": ["a", "b", "a"]})


@pytest.fixture
def ledger(tmp_path):
    return Ledger.open(tmp_path / "ledger.db")


@pytest.fixture
def spend(ledger, pima_schema):
    """Spend from a budget of 0.3. Each call is a new request, unless it names one."""
    numbers = iter(range(1000))

    def spend_once(epsilon=0.1, *, budget=0.3, dataset="pima", **changes):
        number = next(numbers)
        update = {"dataset": dataset, "budget": Budget(epsilon=budget, delta=3e-5)}
        usual = {"rows": ROWS, "request": {"number": number}, "compute": lambda: f"result {number}"}
        return ledger.spend(schema=pima_schema.model_copy(update=update), epsilon=epsilon, **usual | changes)

    return spend_once


def test_three_tenths_fit_and_a_fourth_does_not(spend, ledger):
    for _ in range(3):
        spend(0.1, delta=1e-5)
    with pytest.raises(BudgetError, match=r"Asked: epsilon 0.1, delta 0\. Left: epsilon 0, delta 0 "):
        spend(0.1, compute=pytest.fail)
    with pytest.raises(BudgetError):
        spend(1e-300)
    assert ledger.account("pima").spent == Cost(Fraction(3, 10), Fraction(3, 100_000))


def test_delta_is_a_budget_too(spend):
    with pytest.raises(BudgetError, match="delta 4e-05"):
        spend(delta=4e-5)


def test_the_charge_is_on_disk_before_the_work_and_stands_if_the_work_fails(spend, ledger):
    def fail():
        assert len(Ledger.open(ledger.path).account("pima").charges) == 1
        raise RuntimeError("after the noise was drawn")

    with pytest.raises(RuntimeError):
        spend(request={}, compute=fail)
    assert not spend(request={}).reused
    assert [charge.finished for charge in ledger.account("pima").charges] == [False, True]


def test_an_identical_request_on_identical_rows_is_free_even_with_nothing_left(spend, ledger):
    spend(0.3, request={"a": 1, "b": 2})
    reordered = ROWS.iloc[::-1, ::-1].astype({"y": "category"})
    again = spend(0.3, request={"b": 2, "a": 1}, rows=reordered, budget=5, compute=pytest.fail)
    assert again == Spent("result 0", reused=True)
    assert len(ledger.account("pima").charges) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"rows": ROWS.head(2)},
        {"rows": pd.concat([ROWS, ROWS.head(1), ROWS.head(1)])},
        {"rows": ROWS.assign(y=["b", "a", "a"])},
        {"rows": ROWS.assign(x=[1.0, 2.0, 0.0])},
        {"request": {"model": "other"}},
        {"epsilon": 0.2},
        {"delta": 1e-6},
        {"dataset": "other"},
    ],
)
def test_anything_else_is_charged(change, spend):
    spend(request={})
    assert spend(**{"request": {}} | change) == Spent("result 1", reused=False)


def test_another_schema_is_charged(ledger, pima_schema):
    for schema in (pima_schema, pima_schema.model_copy(update={"features": pima_schema.features[1:]})):
        assert not ledger.spend(schema=schema, rows=ROWS, request={}, epsilon=1, compute=str).reused


def test_a_schema_can_lower_the_budget_but_only_a_recorded_command_raises_it(spend, ledger):
    spend(0.1)
    for edit in ({"budget": 100}, {"budget": 100, "dataset": " PIMA"}):
        with pytest.raises(BudgetError, match="editing the schema does not raise it"):
            spend(0.3, **edit)
    with pytest.raises(BudgetError):
        spend(0.1, budget=0.15)
    account = ledger.set_limit("pima", epsilon=0.4, reason="agreed by the board")
    spend(0.3)
    assert [limit.reason for limit in account.limits][1:] == ["agreed by the board"]
    assert ledger.account("pima").left == Cost.of(0, 3e-5)


def test_an_allowance_binds_its_analyst_within_the_budget(spend, ledger):
    spend(0.1, analyst="Ana")
    ledger.set_limit("pima", epsilon=0.15, analyst="ana", reason="pilot")
    ledger.set_limit("pima", epsilon=9, analyst="ben", reason="more than there is")
    with pytest.raises(BudgetError, match=r"allowance of 'ana'.*Left: epsilon 0.05"):
        spend(0.1, analyst="ANA ")
    spend(0.2, analyst="ben")
    with pytest.raises(BudgetError, match="privacy budget"):
        spend(0.05, analyst="ben")


def test_data_sets_have_their_own_budgets_and_a_renamed_one_is_noticed(spend, ledger):
    spend(0.3)
    spend(0.3, dataset="renamed")
    spend(0.3, dataset="unrelated", rows=ROWS.head(1))
    assert [account.same_rows_as for account in ledger.accounts()] == [("renamed",), ("pima",), ()]


@pytest.mark.parametrize(
    "wrong",
    [{"epsilon": it} for it in (0, -1, math.nan, "1", True)]
    + [{"delta": it} for it in (-1e-9, 1, math.nan)]
    + [{"analyst": " "}],
)
def test_a_senseless_request_charges_nothing(wrong, spend, ledger):
    with pytest.raises(InvalidValueError):
        spend(**wrong, compute=pytest.fail)
    assert ledger.accounts() == ()


def test_only_the_unlimited_ledger_allows_no_privacy_and_it_remembers_nothing(spend, pima_schema):
    with pytest.raises(BudgetError, match="infinite"):
        spend(math.inf)
    public = Ledger.unlimited()
    for result in "ab":
        spent = public.spend(
            schema=pima_schema, rows=ROWS, request={}, epsilon=math.inf, compute=result.upper
        )
        assert spent == Spent(result.upper(), reused=False)


def test_every_file_is_for_its_owner_only(spend, ledger):
    ledger.path.chmod(0o644)
    Ledger.open(ledger.path)
    modes = spend(compute=lambda: str({oct(file.stat().st_mode) for file in ledger.path.parent.iterdir()}))
    assert modes.result == "{'0o100600'}"
    assert list(ledger.path.parent.iterdir()) == [ledger.path]


def test_the_default_ledger_does_not_depend_on_the_working_folder(tmp_path, monkeypatch):
    before = Ledger.default().path
    monkeypatch.chdir(tmp_path)
    assert Ledger.default().path == before


def test_a_ledger_that_vanishes_does_not_come_back_empty(spend, ledger):
    ledger.path.unlink()
    with pytest.raises(LedgerError):
        spend(compute=pytest.fail)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA application_id = 0", "not a Foiltalk ledger"),
        (f"PRAGMA user_version = {FORMAT_VERSION + 1}", "Upgrade Foiltalk"),
        ("UPDATE charges SET epsilon = 'x'", "damaged"),
        (None, "damaged"),
    ],
)
def test_a_foreign_newer_or_damaged_file_is_refused_and_left_alone(statement, message, spend, ledger):
    spend()
    if statement:
        with closing(sqlite3.connect(ledger.path, isolation_level=None)) as connection:
            connection.execute(statement)
    else:
        ledger.path.write_bytes(ledger.path.read_bytes()[:5000])
    before = ledger.path.read_bytes()
    with pytest.raises(LedgerError, match=message):
        Ledger.open(ledger.path).accounts()
    assert ledger.path.read_bytes() == before


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_ledger_of_each_format_still_works(version, tmp_path, pima_schema):
    ledger = Ledger.open(shutil.copy(FIXTURES / f"ledger-v{version}.db", tmp_path))
    account = ledger.account("fixture")
    assert (account.budget, account.spent) == (Cost.of(2, 1e-4), Cost.of(0.8, 1e-5))
    assert account.allowances == {"ana": Cost.of(0.5, 1e-4)}

    outcome = {"column": "y", "classes": [{"name": name, "values": [name]} for name in "ab"]}
    plain = {"dataset": "fixture", "budget": {"epsilon": 1, "delta": 1e-4}, "outcome": outcome}
    schema = pima_schema.model_validate(plain | {"features": [{"name": "x", "range": [0, 5]}]})
    asked = {"schema": schema, "rows": ROWS, "request": {"kind": "query"}, "compute": lambda: "new"}
    assert ledger.spend(epsilon=0.3, **asked) == Spent("stored", reused=True)
    assert ledger.spend(epsilon=1.2, **asked) == Spent("new", reused=False)

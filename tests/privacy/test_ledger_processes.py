"""Real processes that race for a budget, or are killed while they spend it."""

import itertools
import multiprocessing
import os
import signal
import sqlite3
import sys
from contextlib import closing
from fractions import Fraction

import pandas as pd
import pytest

from foiltalk.privacy import BudgetError, Ledger

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="forks, so that no child has to import pandas"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
ROWS = pd.DataFrame({"x": [1.0]})
RACERS, REFUSED = 8, 2


def exit_codes(work, arguments):
    children = [multiprocessing.get_context("fork").Process(target=work, args=[it]) for it in arguments]
    for child in children:
        child.start()
    for child in children:
        child.join()
    return [child.exitcode for child in children]


@pytest.mark.parametrize(("requests", "paid", "refused"), [(range(RACERS), 3, 5), ([0] * RACERS, 1, 0)])
def test_eight_racers_never_overspend_and_identical_ones_pay_once(
    requests, paid, refused, tmp_path, pima_schema
):
    start = multiprocessing.get_context("fork").Barrier(RACERS)

    def work():
        (tmp_path / f"{os.getpid()}.worked").touch()
        return "done"

    def race(number):
        start.wait(timeout=120)
        ledger = Ledger.open(tmp_path / "ledger.db")  # they race to create it, too
        start.wait(timeout=120)
        try:
            ledger.spend(schema=pima_schema, rows=ROWS, request={"number": number}, epsilon=3.3, compute=work)
        except BudgetError:
            sys.exit(REFUSED)

    assert sorted(exit_codes(race, requests)) == [0] * (RACERS - refused) + [REFUSED] * refused
    assert len(list(tmp_path.glob("*.worked"))) == paid
    assert Ledger.open(tmp_path / "ledger.db").account("pima").spent.epsilon == Fraction("3.3") * paid


def test_a_kill_before_any_statement_leaves_a_sound_ledger(tmp_path, pima_schema):
    def spend(step):
        def work():
            (tmp_path / f"{step}.worked").touch()
            return "done"

        ledger = Ledger.open(tmp_path / f"{step}.db")
        return ledger.spend(schema=pima_schema, rows=ROWS, request={}, epsilon=1, compute=work)

    def spend_until_killed(step):
        statements, connect = itertools.count(), sqlite3.connect

        def doomed(*arguments, **keywords):
            connection = connect(*arguments, **keywords)
            connection.set_trace_callback(
                lambda _: next(statements) == step and os.kill(os.getpid(), signal.SIGKILL)
            )
            return connection

        sqlite3.connect = doomed
        spend(step)

    states = set()
    for step in itertools.count():
        (code,) = exit_codes(spend_until_killed, [step])
        if code == 0:
            break
        assert code == -signal.SIGKILL
        account = Ledger.open(tmp_path / f"{step}.db").account("pima")
        states.add(((tmp_path / f"{step}.worked").exists(), len(account.charges) if account else 0))
        with closing(sqlite3.connect(tmp_path / f"{step}.db")) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert spend(step).result == "done"
    assert states == {(False, 0), (True, 1)}  # never work without its charge

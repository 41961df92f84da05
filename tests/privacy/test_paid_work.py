"""What can fail is tried before the charge, a paid result reaches the user, and a failure says its cost."""

import io
import sqlite3
import sys

import pandas as pd
import pytest

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE
from foiltalk.privacy import Ledger, LedgerError, Spent, noise, readiness
from foiltalk.privacy.ledger_file import Books
from foiltalk.privacy.readiness import NotReadyError

ROWS = pd.DataFrame({"x": [1.0]})


@pytest.fixture
def ledger(tmp_path):
    return Ledger.open(tmp_path / "ledger.db")


@pytest.fixture
def spend(ledger, pima_schema):
    usual = {"schema": pima_schema, "rows": ROWS, "request": {}, "epsilon": 1, "compute": pytest.fail}
    return lambda **changes: ledger.spend(**usual | changes)


@pytest.fixture
def fill_disk(ledger, monkeypatch):
    """Leave the ledger so many more bytes. SQLite then fails as it does on a full disk."""
    connect = sqlite3.connect

    def leave(size):
        pages = (ledger.path.stat().st_size + size) // 4096

        def limited(*arguments, **keywords):
            opened = connect(*arguments, **keywords)
            opened.execute(f"PRAGMA max_page_count = {pages}")
            return opened

        monkeypatch.setattr(sqlite3, "connect", limited)

    return leave


def raising(error):
    def fail(*arguments, **keywords):
        raise error

    return fail


def test_a_broken_sampler_costs_nothing(spend, ledger, monkeypatch):
    noise.try_samplers.cache_clear()
    monkeypatch.setattr("opendp.measurements.make_noisy_max", raising(AttributeError("too old")))
    with pytest.raises(NotReadyError, match=r"too old.*Nothing was charged"):
        spend()
    assert ledger.accounts() == ()


def test_too_little_memory_costs_nothing(spend, ledger, tmp_path, monkeypatch):
    with pytest.raises(NotReadyError, match="more memory"):
        spend(memory_bytes=1 << 60)
    (tmp_path / "memory.max").write_text("1000000\n")
    monkeypatch.setattr(readiness, "CONTAINER_MEMORY_LIMIT", tmp_path / "memory.max")
    with pytest.raises(NotReadyError, match="about 2 MB"):
        spend(memory_bytes=2_000_000)
    assert ledger.accounts() == ()
    assert spend(compute=str) == Spent("", reused=False)


def test_a_stored_result_needs_no_memory(spend):
    spend(compute=str)
    assert spend(memory_bytes=1 << 60).reused


def test_a_nearly_full_disk_costs_nothing(spend, ledger, fill_disk):
    fill_disk(48_000)
    with pytest.raises(LedgerError, match=r"Make room on its disk\. Nothing was charged"):
        spend()
    assert ledger.accounts() == ()


def test_the_room_for_a_result_is_kept_though_the_disk_fills(spend, fill_disk):
    spend(compute=lambda: fill_disk(0) or "x" * 200_000)
    assert spend().reused


def test_a_result_that_cannot_be_stored_is_returned(spend, fill_disk, caplog):
    assert spend(result_bytes=0, compute=lambda: fill_disk(0) or "x" * 200_000).result == "x" * 200_000
    assert "Keep this result. Spent from 'pima': epsilon 1" in caplog.text


def test_an_error_after_the_charge_notes_what_was_spent(spend):
    with pytest.raises(MemoryError, match="Spent from 'pima': epsilon 1, delta 0"):
        spend(compute=raising(MemoryError()))


@pytest.fixture
def count(run_cli, ledger):
    table = ("--table", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--ledger", ledger.path, "--epsilon", 0.5)
    return lambda name="n": run_cli("query", f'SELECT COUNT(*) AS "{name}" FROM pima', *table)


@pytest.mark.parametrize(
    ("error", "cause"),
    [(MemoryError(), "not enough memory"), (KeyboardInterrupt(), "Stopped"), (KeyError("x"), "KeyError")],
)
def test_a_command_that_fails_after_the_charge_says_so_in_one_line(error, cause, count, monkeypatch):
    monkeypatch.setattr(noise, "_release", raising(error))
    status, _, errors = count()
    (line,) = errors.strip().splitlines()
    assert status and cause in line
    assert line.endswith("epsilon 0.5, delta 0. The ledger has no result, so asking again is a new charge.")


@pytest.mark.parametrize("step", ["write", "flush"])
def test_an_answer_that_cannot_be_printed_is_free_the_next_time(step, count, ledger, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.StringIO())
        setattr(sys.stdout, step, raising(OSError(28, "No space left on device")))
        status, _, errors = count()
    assert status and "No space left" in errors and "asking again is free" in errors
    assert count()[0] == 0
    assert len(ledger.account("pima").charges) == 1


def test_a_release_that_neither_disk_takes_is_printed(run_cli, ledger, tmp_path, monkeypatch):
    from foiltalk.models import Release

    monkeypatch.setattr(Books, "add_result", raising(sqlite3.OperationalError("disk I/O error")))
    monkeypatch.setattr("os.fsync", raising(OSError(28, "No space left on device")))
    status, printed, errors = run_cli(
        *("train", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--epsilon", 1),
        *("--ledger", ledger.path, "--out", tmp_path / "out.release"),
    )
    assert status and "Its only copy has been printed" in errors
    assert Release.from_text(printed).guarantee.epsilon == 1

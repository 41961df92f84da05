import json
import multiprocessing
import os
import signal
import sys

import pytest

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE
from foiltalk.models import Release, ReleaseError
from foiltalk.privacy import Ledger


@pytest.fixture
def train(run_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(table=DEMO_TABLE, **changes):
        options = {"schema": DEMO_SCHEMA, "epsilon": 4, "out": "a.release", "ledger": "ledger.db"} | changes
        return run_cli("train", table, *(f"--{name}={value}" for name, value in options.items()))

    return run


def charges():
    return [charge for account in Ledger.open("ledger.db").accounts() for charge in account.charges]


def test_train_charges_once_then_refuses_what_does_not_fit(train, tmp_path):
    status, printed, progress = train(analyst="ana")
    assert status == 0
    assert Release.load("a.release").id in printed
    assert "Left for 'pima': epsilon 6, delta 9e-05" in printed
    assert "Training the model" in progress

    header, *lines = DEMO_TABLE.read_text().replace(",", ";").replace(".", ",").splitlines()
    (tmp_path / "saved.csv").write_text("\n".join(["Export", header, *reversed(lines)]))
    assert "nothing was charged" in train("saved.csv", out="b.release")[1]

    status, _, message = train(epsilon=6.5)
    assert status == 2
    assert "Asked: epsilon 6.5, delta 1e-05. Left: epsilon 6," in message
    assert (tmp_path / "a.release").read_bytes() == (tmp_path / "b.release").read_bytes()
    assert [charge.analyst for charge in charges()] == ["ana"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"table": "absent.csv"}, "no such file"),
        ({"table": DEMO_SCHEMA}, "pima.yml"),
        ({"schema": DEMO_TABLE}, "not a schema"),
        ({"model": "forest"}, "no model 'forest'"),
        ({"epsilon": "nan"}, "Epsilon"),
        ({"epsilon": -1}, "Epsilon"),
        ({"epsilon": "inf"}, "infinite"),
        ({"delta": 1}, "Delta"),
        ({"out": "absent/a.release"}, "does not exist"),
        ({"out": "."}, "not an ordinary file"),
        ({"out": "x" * 300}, "too long"),
        ({"out": "./ledger.db"}, "also reads it"),
        ({"table": "mine.csv", "out": "mine.csv"}, "also reads it"),
    ],
)
def test_a_mistake_costs_nothing(changes, message, train, tmp_path):
    status, printed, error = train(**changes)
    assert (status, printed) == (2, "")
    assert error.startswith("Error: ")
    assert error.count("\n") == 1
    assert message in error
    assert not charges()
    assert not (tmp_path / "a.release").exists()


def test_another_ledger_is_not_overwritten(train):
    other = Ledger.open("other.db")
    assert "is a database" in train(out=other.path)[2]
    assert other.accounts() == ()


def test_a_release_that_could_not_be_written_is_not_lost(train, monkeypatch):
    def full_disk(release, path):
        raise ReleaseError("No space left on device.")

    with monkeypatch.context() as patch:
        patch.setattr(Release, "save", full_disk)
        assert "asking again is free" in train()[2]
    assert train()[0] == 0
    assert len(charges()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="forks, so that the child has nothing to import")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_while_writing_leaves_the_earlier_release(train, tmp_path):
    train(epsilon=1)
    earlier = (tmp_path / "a.release").read_bytes()
    train(out="b.release")

    def write_until_killed():
        os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
        train()

    child = multiprocessing.get_context("fork").Process(target=write_until_killed)
    child.start()
    child.join()
    assert child.exitcode == -signal.SIGKILL
    assert (tmp_path / "a.release").read_bytes() == earlier
    assert train()[0] == 0
    assert Release.load("a.release").id == Release.load("b.release").id
    assert len(charges()) == 2


def test_warnings_are_printed(train, tmp_path):
    (tmp_path / "few.csv").write_text("".join(DEMO_TABLE.read_text().splitlines(True)[:41]))
    status, _, warnings = train("few.csv")
    assert status == 0
    assert "Warning: Too few events" in warnings


def test_the_ledger_command_lists_and_records(train, run_cli):
    ledger = ("ledger", "--ledger", "ledger.db")
    assert "There is no ledger" in run_cli(*ledger)[2]
    assert run_cli(*ledger, "allow", "Ana", "--schema", DEMO_SCHEMA, "--epsilon", 1)[0] == 0
    assert "allowance of 'ana'" in train(analyst="ana")[2]
    assert train()[0] == 0
    change = ("set-budget", "--epsilon", 12, "--reason", "board\x1b[2J minutes")
    assert "no data set 'pina'" in run_cli(*ledger, *change, "--dataset", "pina")[2]
    assert "Left: epsilon 8" in run_cli("ledger", *change, "--dataset", "pima", *ledger[1:])[1]

    text = run_cli(*ledger, "--group", 3)[1]
    for expected in ("train logistic", "board [2J minutes", "dp-accounting", "group of 3 people: epsilon 12"):
        assert expected in text
    data = json.loads(run_cli(*ledger, "--json")[1])
    assert [data[key]["epsilon"] for key in ("budget", "spent", "left")] == [12, 4, 8]
    assert data["tighter_total"]["epsilon"] < 4


def test_the_schema_command_drafts_checks_and_never_overwrites(run_cli, tmp_path):
    draft = tmp_path / "draft.yml"
    assert run_cli("schema", DEMO_TABLE, "--out", draft)[0] == 0
    assert run_cli("schema", DEMO_TABLE)[1] == draft.read_text()
    assert "exists already" in run_cli("schema", DEMO_TABLE, "--out", draft)[2]
    assert "features[DiabetesPedigreeFunction]" in run_cli("schema", DEMO_TABLE, "--check", draft)[2]
    assert "fits" in run_cli("schema", DEMO_TABLE, "--check", DEMO_SCHEMA)[1]

"""`foiltalk proxy` and `foiltalk ledger token`, as a custodian runs them."""

import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
import pytest
from running_proxy import WARD, serving

from foiltalk.client import ProxyError, RefusedError, connect
from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, HEART_SCHEMA
from foiltalk.privacy import Ledger
from foiltalk.privacy.access import Access

ROOT = Path(__file__).parents[3]
KILLED_AT_ITS_FIRST_NOISE = """
import os, signal
from foiltalk.cli import main
from foiltalk.privacy._seam import drawing_from
with drawing_from(lambda draw: os.kill(os.getpid(), signal.SIGKILL)):
    main()
"""


@contextmanager
def started(program, arguments):
    command = [sys.executable, "-P", *program, *arguments, "--port", "0", "--step", "0.01"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_the_example_in_the_manual_runs_against_a_real_proxy(run_cli, tmp_path, monkeypatch):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / "analysts.md").read_text(), re.DOTALL))
    commands = re.findall(r"foiltalk ([^)\n]*)", blocks["sh"])
    *setting_up, serve = (shlex.split(it.replace("data/", shlex.quote(f"{ROOT}/data/"))) for it in commands)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    replies = [run_cli(*arguments) for arguments in setting_up]
    assert [status for status, _, _ in replies] == [0, 0, 0]
    monkeypatch.setenv("TOKEN", replies[-1][1])

    with started(["-m", "foiltalk"], serve) as (process, url):
        exec(blocks["python"].replace("http://127.0.0.1:8100", url), made := {})
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    # Real noise misses each of these far less often than once in a billion runs.
    assert made["count"].value == pytest.approx(81, abs=50)
    assert isinstance(made["means"], pd.Series)
    assert made["means"]["diabetes"] == pytest.approx(34.5, abs=5)
    assert made["table"].to_numpy().sum() == pytest.approx(768, abs=90)
    assert made["model"].predict(pd.DataFrame({"Glucose": [70, 200], "Age": [21, 60]})).tolist() == [
        "no diabetes",
        "diabetes",
    ]
    assert Ledger.default().account("pima").spent_by("ana").epsilon == 4


def test_a_charge_outlives_a_kill_and_the_allowance_still_holds(tmp_path):
    sql = "SELECT COUNT(*) FROM ward_7"
    with serving(tmp_path) as proxy:
        token = proxy.token("ana", 1.5)
        files = ["--table", tmp_path / "t.csv", "--schema", tmp_path / "s.yml", "--ledger", proxy.ledger.path]
        with started(["-c", KILLED_AT_ITS_FIRST_NOISE], ["proxy", *files]) as (process, url):
            with connect(url, token) as doomed, pytest.raises(ProxyError, match="history"):
                doomed.dataset(WARD.dataset).sql(sql, epsilon=1)
            assert process.wait(60) == -signal.SIGKILL
        connection = proxy.connect(token)
        assert connection.history()[["epsilon", "finished"]].to_numpy().tolist() == [[1, False]]
        with pytest.raises(RefusedError, match=r"Left: epsilon 0\.5"):
            connection.dataset(WARD.dataset).sql(sql, epsilon=1)


def test_the_token_command_prints_only_the_token_and_can_revoke_it(run_cli, tmp_path):
    path = tmp_path / "ledger.db"
    status, printed, _ = run_cli("ledger", "--ledger", path, "token", "Ana")
    access, [token] = Access(Ledger.open(path)), printed.splitlines()
    assert (status, access.holder_of(token).name) == (0, "ana")
    assert "analyst's token" in run_cli("ledger", "token", "ana", "--custodian", "--ledger", path)[2]
    assert run_cli("ledger", "token", "ana", "--revoke", "--ledger", path)[:2] == (0, "")
    assert access.holder_of(token) is None
    assert run_cli("ledger", "token", "ana", "--revoke", "--ledger", path)[0] == 2


@pytest.mark.parametrize(
    ("more", "named"),
    [
        (["--table", DEMO_TABLE], "one --schema for each"),
        (["--table", DEMO_TABLE, "--schema", DEMO_SCHEMA], "twice"),
        (["--table", DEMO_TABLE, "--schema", HEART_SCHEMA], "no column"),
        (["--table-version", "pima"], "DATASET=N"),
        (["--table-version", "other=2"], "'other'"),
        (["--release", "ward.release"], "--release is for the data set"),
        (["--step", "0"], "--step"),
    ],
)
def test_a_mistake_in_the_options_is_named(run_cli, tmp_path, monkeypatch, ward_release, more, named):
    monkeypatch.chdir(tmp_path)
    ward_release.save("ward.release")
    usual = ["--table", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--ledger", "ledger.db", "--port", 0]
    status, printed, error = run_cli("proxy", *usual, *more)
    assert (status, printed, named in error) == (2, "", True), error

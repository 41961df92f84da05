"""An operator's mistakes are refused before anything slow is started."""

import math
import socket
import subprocess
import sys

import pytest
from live_service import FIXTURE_RELEASE

from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.runtime.server import free_port

POSTGRESQL, REDIS = "postgresql://foiltalk:hunter2@127.0.0.1:{port}/chat", "redis://:hunter2@127.0.0.1:{port}"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "70000"], "--port"),
        (["--host", ""], "--host"),
        (["--rate-limit", "-1"], "--rate-limit"),
        (["--max-messages", "0"], "--max-messages"),
        (["--max-conversations", "0"], "--max-conversations"),
        (["--expire-minutes", "nan"], "--expire-minutes"),
        (["--expire-minutes", "inf"], "--expire-minutes"),
        (["--allow-origin", "*"], "not an origin"),
        (["--allow-origin", "https://clinic.example/"], "not an origin"),
        (["--allow-origin", "https://a.example; script-src *"], "not an origin"),
        (["--trusted-proxy", "*"], "--trusted-proxy"),
        (["--database-url", "mysql://foiltalk:hunter2@127.0.0.1/chat"], "postgresql://"),
        (["--database-url", POSTGRESQL], "--redis-url"),
        (["--redis-url", REDIS], "--database-url"),
        (["--database-url", POSTGRESQL, "--redis-url", REDIS], "--release"),
        (["--database-url", POSTGRESQL, "--redis-url", REDIS, "--release", FIXTURE_RELEASE], "--redis-url"),
        (["--database-url", "sqlite:///:memory:", "--release", FIXTURE_RELEASE], "must name a file"),
        (["--demo", "screening", "--release", FIXTURE_RELEASE], "--demo or --release"),
        (["--public-url", "https://chat.example/"], "--public-url"),
        (["--cds-issuer", "https://records.example"], "ISSUER=FILE"),
        (["--cds-issuer", "https://records.example=keys.json"], "needs --public-url"),
        (["--release", "absent.release"], "absent.release"),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is_repeated(run_cli, arguments, cause):
    closed_port = str(free_port())
    status, _, error = run_cli(
        "serve", "--port", "0", *(str(a).replace("{port}", closed_port) for a in arguments)
    )
    assert status == 2
    assert cause in error
    assert "hunter2" not in error


def test_a_file_that_is_not_a_database_is_refused_and_left_alone(run_cli, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database\n" * 20)
    status, _, error = run_cli(
        "serve", "--port", 0, "--release", FIXTURE_RELEASE, "--database-url", f"sqlite:///{notes}"
    )
    assert (status, notes.read_text()) == (2, "not a database\n" * 20)
    assert "not a database" in error


def test_a_port_in_use_is_one_clear_message(run_cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, error = run_cli("serve", "--port", port)
    assert (status, error) == (
        2,
        f"Error: Port {port} is already in use. Free it, or choose another with --port.\n",
    )


def test_a_release_without_noise_is_not_chatted_about(run_cli, pima_rows, pima_schema, tmp_path):
    exact = tmp_path / "exact.release"
    train(pima_rows, pima_schema, epsilon=math.inf, ledger=Ledger.unlimited()).save(exact)
    for command in (["serve", "--port", "0"], ["shell"]):
        status, _, error = run_cli(*command, "--release", exact)
        assert status == 2
        assert "is not private" in error


def test_the_gateway_loads_nothing_that_reads_rows():
    script = (
        "import sys, foiltalk.cli, foiltalk.gateway.service as service; foiltalk.cli.build_app();"
        "service.load_private_release(sys.argv[1]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-P", "-c", script, FIXTURE_RELEASE], text=True).split()
    forbidden = {"foiltalk.privacy", "foiltalk.models.training", "foiltalk.studies", "torch", "diffprivlib"}
    assert not forbidden & set(loaded)

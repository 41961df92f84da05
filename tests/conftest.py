import sys
from pathlib import Path

import pytest

from foiltalk import data
from foiltalk.cli import main

sys.path.append(str(Path(__file__).with_name("plugins")))
pytest_plugins = [
    "live_service",
    "made_up_clinic",
    "running_proxy",
    "scripted_actions",
    "sleep_study",
    "without_service",
]


@pytest.fixture(scope="session", autouse=True)
def private_data_folder(tmp_path_factory):
    """No test may charge the ledger of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


@pytest.fixture(scope="session")
def pima_schema():
    return data.Schema.load(data.DEMO_SCHEMA)


@pytest.fixture
def pima_rows(pima_schema):
    return data.read_table(data.DEMO_TABLE, pima_schema)


@pytest.fixture
def run_cli(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return stop.value.code or 0, printed.out, printed.err

    return run

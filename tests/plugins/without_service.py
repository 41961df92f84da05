"""A pytest plugin: `--without-service` leaves out the tests that need Rasa or a browser."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
FOLDERS = (TESTS / "bot", TESTS / "foiltalk" / "service", TESTS / "foiltalk" / "widget")


def pytest_addoption(parser):
    parser.addoption("--without-service", action="store_true", help="skip what needs Rasa or a browser")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("without_service") and collection_path in FOLDERS) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("without_service"):
        config.hook.pytest_deselected(items=[it for it in items if "start_service" in it.fixturenames])
        items[:] = [it for it in items if "start_service" not in it.fixturenames]

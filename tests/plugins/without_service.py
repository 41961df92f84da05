"""A pytest plugin: `--without-service` leaves out the tests that need Rasa or a browser."""

from pathlib import Path

TESTS = Path(__file__).parents[1]
NEEDING = ("bot", "foiltalk/service", "foiltalk/widget", "foiltalk/proxy/test_page.py")


def pytest_addoption(parser):
    parser.addoption("--without-service", action="store_true", help="skip what needs Rasa or a browser")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("without_service") and collection_path in map(TESTS.joinpath, NEEDING)) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("without_service"):
        config.hook.pytest_deselected(items=[it for it in items if "start_service" in it.fixturenames])
        items[:] = [it for it in items if "start_service" not in it.fixturenames]

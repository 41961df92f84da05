import logging
import warnings

import pytest

from foiltalk.bot.serving.logs import SERVICE_LOGGER, withhold_text_from_logs


@pytest.fixture(autouse=True)
def withheld():
    factory = logging.getLogRecordFactory()
    withhold_text_from_logs()
    yield
    logging.setLogRecordFactory(factory)
    logging.captureWarnings(False)
    logging.getLogger("py.warnings").disabled = False


@pytest.mark.parametrize("logger", ["rasa.core.processor", SERVICE_LOGGER])
def test_a_failure_is_logged_by_its_types_and_places_alone(caplog, logger):
    text = "187." + "4321"
    try:
        try:
            raise KeyError(text)
        except KeyError as error:
            raise ValueError(text) from error
    except ValueError:
        logging.getLogger(logger).exception("A turn failed, 100% of it.")
    assert text not in caplog.text
    assert all(clue in caplog.text for clue in ("KeyError", "ValueError", "test_logs.py"))


def test_only_the_services_own_messages_are_kept(caplog):
    logging.getLogger("rasa").warning("Cannot parse %s", "glucose 187")
    warnings.showwarning("Cannot parse glucose 187", UserWarning, "rasa.py", 1)
    logging.getLogger(SERVICE_LOGGER).warning("Rasa stopped with status %d.", -9)
    assert "187" not in "".join(caplog.messages)
    assert caplog.messages[-1] == "Rasa stopped with status -9."

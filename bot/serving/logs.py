"""Logs that say what failed and where, but never what a person wrote."""

import logging
import traceback
from pathlib import Path
from typing import Any

# The one logger whose messages are kept. Nothing that comes from a conversation is passed to it.
SERVICE_LOGGER = "foiltalk.service"
LOG_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"


def withhold_text_from_logs() -> None:
    """Rasa, its SDK and exceptions all quote their input, so keep only where each record came from."""
    make_record = logging.getLogRecordFactory()

    def make_textless_record(*arguments: Any, **keywords: Any) -> logging.LogRecord:
        record = make_record(*arguments, **keywords)
        if record.name != SERVICE_LOGGER:
            record.msg = f"at {Path(record.pathname).name}:{record.lineno} (text withheld)"
            record.args = ()
        if record.exc_info:
            record.msg = f"{record.getMessage()}{_without_messages(record.exc_info[1])}"
            record.args, record.exc_info = (), None
        return record

    logging.setLogRecordFactory(make_textless_record)
    silence_warnings()


def silence_warnings() -> None:
    """They may quote input, and Rasa's dependencies undo any filter to print pages of deprecations."""
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True


def _without_messages(error: BaseException | None) -> str:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return "".join(
        f"\n{''.join(traceback.format_tb(link.__traceback__))}{type(link).__name__}"
        for link in reversed(chain)
    )

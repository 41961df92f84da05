"""`python -m serving rasa ARGUMENTS` is Rasa's own command line, for running a trained model."""

import logging
import sys

from .shortcuts import compile_reply_schema_once, leave_tensorflow_unloaded


def main() -> None:
    # Rasa's dependencies turn warnings back on, and print pages of deprecations that no user can act on.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True
    leave_tensorflow_unloaded()
    compile_reply_schema_once()
    from rasa.__main__ import main as rasa_main

    del sys.argv[0]
    rasa_main()


if __name__ == "__main__":
    main()

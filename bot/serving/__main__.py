"""`python -m serving rasa ARGUMENTS` is Rasa's own command line, for running a trained model."""

import sys

from .logs import silence_warnings
from .shortcuts import compile_reply_schema_once, leave_tensorflow_unloaded


def main() -> None:
    silence_warnings()
    leave_tensorflow_unloaded()
    compile_reply_schema_once()
    from rasa.__main__ import main as rasa_main

    del sys.argv[0]
    rasa_main()


if __name__ == "__main__":
    main()

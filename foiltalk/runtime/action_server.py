"""`python -m foiltalk.runtime.action_server PORT FOLDER`: rasa-sdk's server, alone and on loopback only."""

import gc
import logging
import sys

from rasa_sdk.endpoint import create_app
from rasa_sdk.executor import ActionExecutor

from ..actions.served import load_served
from ..bot.serving.lifeline import exit_with_parent
from ..bot.serving.logs import LOG_FORMAT, withhold_text_from_logs
from .server import LOOPBACK


def main(port: int, temporary_folder: str) -> None:
    exit_with_parent(removing=temporary_folder)
    logging.basicConfig(format=LOG_FORMAT)
    load_served()  # now, rather than during the first message
    executor = ActionExecutor()
    executor.register_package("foiltalk.actions")
    app = create_app(executor, cors_origins=[])
    withhold_text_from_logs()
    gc.freeze()
    app.run(host=LOOPBACK, port=port, single_process=True, access_log=False, motd=False)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])

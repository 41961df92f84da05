"""Rasa's REST channel, as the gateway's private door."""

import gc
import os
from typing import Any

from rasa.core.channels.rest import RestInput

from .lifeline import exit_with_parent
from .logs import withhold_text_from_logs


class GatewayInput(RestInput):  # type: ignore[misc]
    def blueprint(self, on_new_message: Any) -> Any:
        exit_with_parent()
        routes = super().blueprint(on_new_message)
        routes.listener("after_server_start")(_begin_serving)
        return routes


def _begin_serving(app: Any, _loop: object) -> None:
    if not app.ctx.agent.is_ready():
        os._exit(1)  # Rasa has logged why, and would go on to answer every message with nothing
    withhold_text_from_logs()
    gc.freeze()  # the collector need not walk the loaded model during turns

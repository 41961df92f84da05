"""The yardstick for the service: stock Rasa with one rule, whose custom action does nothing."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from foiltalk.runtime import RasaRuntime
from foiltalk.runtime.server import LOOPBACK, free_port

PROJECT = {
    "config.yml": """
recipe: default.v1
assistant_id: bare
language: en
pipeline: [{name: WhitespaceTokenizer}, {name: CountVectorsFeaturizer}, {name: LogisticRegressionClassifier}]
policies: [{name: RulePolicy}]
""",
    "domain.yml": """
version: "3.1"
intents: [why, other]
actions: [action_empty]
""",
    "data/examples.yml": """
version: "3.1"
nlu:
  - {intent: why, examples: "- why\\n- why diabetes instead of no diabetes\\n"}
  - {intent: other, examples: "- hello\\n- thank you\\n"}
rules:
  - {rule: why, steps: [{intent: why}, {action: action_empty}]}
""",
    "empty.py": """
from rasa_sdk import Action

class ActionEmpty(Action):
    def name(self):
        return "action_empty"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="ok")
        return []
""",
}


class BareRasa:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._runtime = RasaRuntime.install()
        self._action_port = free_port()
        endpoints = f"action_endpoint: {{url: 'http://{LOOPBACK}:{self._action_port}/webhook'}}"
        for name, content in {**PROJECT, "endpoints.yml": endpoints}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(content)
        with self._started(self._runtime.python, "-m", "rasa", "train") as training:
            if training.wait():
                raise RuntimeError(f"The bare bot could not be trained:\n{self._log()}")

    @contextmanager
    def action_server(self) -> Iterator[None]:
        port = str(self._action_port)
        with self._started(sys.executable, "-m", "rasa_sdk", "--actions", "empty", "--port", port) as server:
            self._wait_for(server, f"http://{LOOPBACK}:{port}/health")
            yield

    @contextmanager
    def server(self) -> Iterator[str]:
        """Gives its URL once it answers."""
        port = str(free_port())
        with self._started(self._runtime.python, "-m", "rasa", "run", "-i", LOOPBACK, "-p", port) as server:
            self._wait_for(server, f"http://{LOOPBACK}:{port}")
            yield f"http://{LOOPBACK}:{port}"

    @contextmanager
    def _started(self, *command: str | Path) -> Iterator[subprocess.Popen[bytes]]:
        environment = self._runtime.environment({"SANIC_HOST": LOOPBACK})
        with (
            (self._folder / "log").open("ab") as log,
            # In a session of its own like the service's servers, since Linux shares the cores out by session.
            subprocess.Popen(
                command, cwd=self._folder, env=environment, stdout=log, stderr=log, start_new_session=True
            ) as process,
        ):
            try:
                yield process
            finally:
                process.terminate()

    def _wait_for(self, server: subprocess.Popen[bytes], url: str) -> None:
        with httpx.Client(trust_env=False) as client:
            while server.poll() is None:
                with suppress(httpx.HTTPError):
                    client.get(url).raise_for_status()
                    return
                time.sleep(0.05)
        raise RuntimeError(f"The bare bot did not start:\n{self._log()}")

    def _log(self) -> str:
        return (self._folder / "log").read_text()[-2000:]

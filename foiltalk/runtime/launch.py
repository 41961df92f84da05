"""The bot for one release: everything that Rasa and the action server are started with."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from sqlalchemy import URL

from ..bot.lexicon import write_lexicon
from ..bot.serving.database import URL_VARIABLE, packed
from ..cache import LaunchError
from ..demo import demo_release_path
from ..models import Release
from .environment import BOT_FOLDER, ONE_THREAD, RasaRuntime
from .server import LOOPBACK, WatchedServer, free_port

EXPIRY_SETTING = "FOILTALK_EXPIRE_MINUTES"


class Stopped(KeyboardInterrupt):
    """After a plain KeyboardInterrupt inside `exec`, even a caught one, Python exits as if killed."""


def _stop(_signal: int, _frame: object) -> None:
    raise Stopped


def load_private_release(path: Path | None) -> Release:
    release = Release.load(path or demo_release_path())
    if not release.guarantee.private:
        raise LaunchError(
            f"{path} is not private: it was trained without noise, for comparisons, and a chat would "
            "reveal its rows. Train a release with a finite epsilon."
        )
    return release


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C, SIGTERM and a closed terminal all end the block in the same tidy way."""
    stops = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        stops.append(signal.SIGHUP)
    before = {stop: signal.signal(stop, _stop) for stop in stops}
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


@dataclass(frozen=True)
class Bot:
    runtime: RasaRuntime
    model: Path
    folder: Path  # this run's own files, none of which holds anything of a conversation
    actions: WatchedServer

    def server(self, *, database_url: URL, redis_url: str | None) -> WatchedServer:
        stores = {"tracker_store": {"type": "serving.stores.DraftTrackerStore"}}
        settings = {URL_VARIABLE: packed(database_url)}
        if redis_url:
            stores["lock_store"] = {"type": "serving.stores.RedisLockStore"}
            settings["FOILTALK_REDIS_URL"] = redis_url
        port = free_port()
        command = [*self._command("run", port, stores), "--connector", "serving.channel.GatewayInput"]
        return WatchedServer(
            "Rasa",
            command,
            port=port,
            health_path="/webhooks/rest/",
            cwd=BOT_FOLDER,
            env=self._environment(settings),
        )

    def shell(self) -> int:
        command = self._command("shell", free_port(), stores={})
        return subprocess.run(command, cwd=BOT_FOLDER, env=self._environment({})).returncode

    def _command(self, verb: str, port: int, stores: dict[str, dict[str, str]]) -> list[str | Path]:
        endpoints = self.folder / "endpoints.yml"
        endpoints.write_text(
            yaml.safe_dump({"action_endpoint": {"url": f"{self.actions.url}/webhook"}, **stores})
        )
        return [
            *(self.runtime.python, "-m", "serving", "rasa", verb, "--quiet"),
            *("--model", self.model, "--endpoints", endpoints, "--interface", LOOPBACK, "--port", str(port)),
        ]

    def _environment(self, settings: dict[str, str]) -> dict[str, str]:
        lexicon = str(self.folder / "lexicon.json")
        return self.runtime.environment({"FOILTALK_LEXICON": lexicon, "SANIC_WORKERS": "1", **settings})


@contextmanager
def prepared_bot(
    release: Release, *, emergency_contacts: str | None, expire_minutes: float | None = None
) -> Iterator[Bot]:
    """Install and train what is missing, and start the action server. Rasa is the caller's to start."""
    runtime = RasaRuntime.install()
    model = runtime.trained_model()
    with TemporaryDirectory(prefix="foiltalk-") as scratch:
        folder = Path(scratch)
        write_lexicon(release.schema, folder / "lexicon.json")
        # A copy, so that a restarted action server has the same release even if the file was replaced.
        release.save(folder / "served.release")
        settings = {**os.environ, **ONE_THREAD, "FOILTALK_RELEASE": str(folder / "served.release")}
        if emergency_contacts:
            settings["FOILTALK_EMERGENCY_CONTACTS"] = emergency_contacts
        settings.pop(EXPIRY_SETTING, None)  # the bot quotes it, so it must never be a stray one
        if expire_minutes is not None:
            settings[EXPIRY_SETTING] = f"{expire_minutes:.12g}"
        port = free_port()
        command = [sys.executable, "-P", "-m", "foiltalk.runtime.action_server", str(port), scratch]
        with WatchedServer(
            "The action server", command, port=port, health_path="/health", cwd=folder, env=settings
        ) as actions:
            yield Bot(runtime, model, folder, actions)

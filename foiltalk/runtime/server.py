"""A server in a child process, which is started again whenever it dies."""

import logging
import socket
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx

from ..bot.serving.logs import SERVICE_LOGGER
from ..cache import LaunchError

LOOPBACK = "127.0.0.1"
POLL_SECONDS = 0.05
RESTART_PAUSE_SECONDS = 1.0  # keeps a server that cannot start from taking a whole core


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


class WatchedServer:
    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        *,
        port: int,
        health_path: str,
        cwd: Path,
        env: Mapping[str, str],
    ) -> None:
        self.name = name
        self.url = f"http://{LOOPBACK}:{port}"
        self.health_url = self.url + health_path
        self._command, self._cwd, self._env = command, cwd, env
        self._stopping = threading.Event()
        self._replacing = threading.Lock()

    def __enter__(self) -> Self:
        self._process = self._spawn()
        return self

    def __exit__(self, *_error: object) -> None:
        with self._replacing:
            self._stopping.set()
            # It holds nothing that is not already in the store, so there is nothing to wait for.
            self._process.kill()
            self._reap()

    def watch_once_ready(self) -> None:
        """Wait for the first start. If that fails, another would fail too, so it is the user's to see."""
        with httpx.Client(trust_env=False) as client:
            while self._process.poll() is None:
                with suppress(httpx.HTTPError):
                    client.get(self.health_url).raise_for_status()
                    threading.Thread(target=self._restart_when_dead, daemon=True).start()
                    return
                time.sleep(POLL_SECONDS)
        raise LaunchError(f"{self.name} could not start. Its own message is above.")

    def _restart_when_dead(self) -> None:
        while True:
            status = self._process.wait()
            if self._stopping.wait(RESTART_PAUSE_SECONDS):
                return
            with self._replacing:
                if not self._stopping.is_set():
                    logging.getLogger(SERVICE_LOGGER).warning(
                        "%s stopped with status %d, and is being started again.", self.name, status
                    )
                    self._reap()
                    self._process = self._spawn()

    def _spawn(self) -> subprocess.Popen[bytes]:
        # The pipe is the child's lifeline. In its own session, it leaves Ctrl-C for this process to handle.
        return subprocess.Popen(
            self._command, cwd=self._cwd, env=self._env, stdin=subprocess.PIPE, start_new_session=True
        )

    def _reap(self) -> None:
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()

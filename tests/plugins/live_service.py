"""A pytest plugin that runs the real `foiltalk serve`, with Rasa and the action server behind it."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

FIXTURE_RELEASE = Path(__file__).parents[1] / "fixtures" / "pima.release"
START_SECONDS = 1200  # the first start installs Rasa and trains its model


class Service:
    """One `foiltalk serve`. Its `folder` holds everything that it stores and logs."""

    def __init__(self, folder, release, *arguments):
        self.folder = folder
        self.log = folder / "service.log"
        command = [sys.executable, "-P", "-m", "foiltalk", "serve", "--release", Path(release).absolute()]
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.endswith(("DATABASE_URL", "REDIS_URL"))
        }
        with self.log.open("wb") as log:
            self.process = psutil.Popen(
                [*command, "--port", "0", "--rate-limit", "0", *map(str, arguments)],
                env={**inherited, "FOILTALK_DATABASE_URL": f"sqlite:///{folder}/conversations.db"},
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def url(self):
        """Waits until the service is ready."""
        deadline = time.monotonic() + START_SECONDS
        while not (ready := re.search(r"ready at (\S+) ", self.log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"foiltalk serve did not start:\n{self.log.read_text()}")
            time.sleep(0.1)
        return ready[1]

    def child(self, word):
        """The child process with this word in its command."""
        (found,) = (child for child in self.process.children() if word in child.cmdline())
        return found

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.wait(30)


@pytest.fixture(scope="session")
def start_service(tmp_path_factory):
    """`start_service(release, *arguments)` gives a new `Service`, for a test that stops or harms it."""
    with ExitStack() as running:

        def start(release=FIXTURE_RELEASE, *arguments):
            return running.enter_context(Service(tmp_path_factory.mktemp("service"), release, *arguments))

        yield start


@pytest.fixture(scope="session")
def shared_service(start_service):
    """`shared_service(release, *arguments)` gives the one `Service` with those arguments."""
    services = {}

    def get(release=FIXTURE_RELEASE, *arguments):
        key = (Path(release).resolve(), *map(str, arguments))
        if key not in services:
            services[key] = start_service(release, *arguments)
        return services[key]

    return get


@pytest.fixture(scope="session")
def serve(shared_service):
    """`serve(release, *arguments)` gives the base URL of a shared service. The rate limit is off."""
    return lambda *release_and_arguments: shared_service(*release_and_arguments).url

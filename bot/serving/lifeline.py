"""A server that is started for the gateway must not outlive it, even if the gateway is killed outright."""

import os
import shutil
import sys
import threading


def exit_with_parent(*, removing: str | None = None) -> None:
    """The parent holds our standard input open and never writes to it, so its end means the parent's.

    A parent that is killed cannot remove its temporary folder, so one child does.
    """

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        if removing:
            shutil.rmtree(removing, ignore_errors=True)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()

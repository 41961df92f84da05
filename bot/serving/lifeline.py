"""A server that is started for the gateway must not outlive it, even if the gateway is killed outright."""

import os
import sys
import threading


def exit_with_parent() -> None:
    """The parent holds our standard input open and never writes to it, so its end means the parent's."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()

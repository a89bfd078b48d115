"""Runs a command that ends with its parent, even if the parent is killed outright."""

import os
import signal
import sys
import threading

from memorium.cli import main


def stop_with_parent() -> None:
    # The parent holds the other end of this pipe and never writes, so the read ends when it does.
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


def watch_parent() -> None:
    threading.Thread(target=stop_with_parent, daemon=True).start()


if __name__ == "__main__":
    watch_parent()
    main()

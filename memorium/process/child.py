"""A supervised process's side: it shows that it is alive, and ends when its parent does.

Run as a module, it does that for a `memorium` command.
"""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from memorium.cli import main
from memorium.process.supervisor import BEAT_EVERY, HEARTBEAT


def watch_parent() -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()


def beat() -> None:
    with suppress(KeyError, OSError):
        Path(os.environ[HEARTBEAT]).touch()


def keep_beating() -> None:
    threading.Thread(target=_beat_for_ever, daemon=True).start()


def _stop_with_parent() -> None:
    # The parent holds the other end of this pipe and never writes, so the read ends when it does.
    os.read(sys.stdin.fileno(), 1)
    Path(os.environ.pop(HEARTBEAT)).unlink(missing_ok=True)
    os.kill(os.getpid(), signal.SIGTERM)


def _beat_for_ever() -> None:
    while True:
        beat()
        time.sleep(BEAT_EVERY)


if __name__ == "__main__":
    watch_parent()
    keep_beating()
    main()

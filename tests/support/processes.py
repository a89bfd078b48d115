"""Starts and stops the real programs that tests talk to, always on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import pytest

PATIENCE = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}.")
        time.sleep(0.05)
    return value


def program(name, *folders):
    """The program's path. Without it the test is skipped, which fails in CI."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, folders)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


class Process:
    """A program with a log file. It can be stopped or killed, and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_path, port=None, **popen):
        self.command = [str(word) for word in command]
        self.log_path, self.port, self.popen = log_path, port, popen
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self.process.pid

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self, wait=True):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen,
            )
        return self.wait_ready() if wait else self

    def wait_ready(self):
        try:
            wait_until(lambda: not self.running or self.ready(), f"{self.command[0]} to start")
            assert self.running, f"{self.command} ended as it started:\n{self.log}"
        except BaseException:
            self.kill()
            raise
        return self

    def ready(self):
        if self.port is None:
            return True
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """Asks it to end, as an operator would, and returns its exit status."""
        if self.running:
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(45)
            self.kill()
        return self.process and self.process.returncode

    def kill(self):
        """Ends it and its children without warning."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

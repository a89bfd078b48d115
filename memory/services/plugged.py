"""A strategist of one's own: a Python function that is asked in a model's place.

It runs in a process of its own, since a thread that hangs cannot be stopped. That is no sandbox.
"""

from __future__ import annotations

import json
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from django.conf import settings

from memory.services import plugged_process
from memory.services.deadline import within
from memory.services.faults import Fault, ServiceError

LOAD_SECONDS = 120
LONGEST_ANSWER = 100_000
CHOSEN_BY_NAME = ("stance", "reads", "lessons", "ideas")
NAMING = (
    "Name it as package.module:function, with no .py. The module must be installed or in the "
    "working folder, and the function must take one argument."
)


class PluggedStrategist:
    """Answers one prompt at a time. After a hang or a crash, the next prompt loads it again."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.RLock()

    def load(self) -> None:
        with self._turn:
            if self._process and self._process.poll() is None:
                return
            self.close()
            command = [sys.executable, "-P", "-u", plugged_process.__file__, self.name]
            # A buffered pipe cannot be closed while a late read is still waiting on it.
            self._process = subprocess.Popen(
                command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            try:
                self._exchange(b"", LOAD_SECONDS)
            except ServiceError as error:
                self.close()
                detail = f"Loading {error.detail}"
                raise ServiceError("model", Fault.UNREACHABLE, detail) from None

    def ask(self, instructions: str, question: str, schema: dict[str, Any]) -> object:
        fields = {name: rule.get("items", rule) for name, rule in schema["properties"].items()}
        offered = {name: fields.get(name, {}).get("enum", []) for name in CHOSEN_BY_NAME}
        prompt = {
            "player": json.loads(question),
            "offered": offered,
            "instructions": instructions,
            "schema": schema,
        }
        with self._turn:
            self.load()
            return self._exchange(f"{json.dumps(prompt)}\n".encode(), settings.LLM_TIMEOUT)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, and waits for the process.
            with suppress(OSError), process:
                process.kill()

    def _exchange(self, line: bytes, seconds: float) -> object:
        process = self._process

        def talk() -> bytes:
            assert process and process.stdin and process.stdout
            process.stdin.write(line)
            return process.stdout.readline(LONGEST_ANSWER)

        try:
            said = within(seconds, talk)
        except TimeoutError:
            raise self._stopped(Fault.TIMEOUT, f"it took over {seconds:g} s") from None
        except OSError:
            said = b""
        if len(said) == LONGEST_ANSWER:
            raise self._stopped(Fault.NONSENSE, f"its answer is over {LONGEST_ANSWER:,} bytes")
        if not said.endswith(b"\n"):
            raise self._stopped(Fault.BROKEN, "its process ended")
        reply = json.loads(said)
        if "error" in reply:
            raise ServiceError("model", Fault.BROKEN, f"{self.name} failed: {reply['error']}.")
        return reply.get("answer")

    def _stopped(self, fault: Fault, cause: str) -> ServiceError:
        self.close()
        return ServiceError("model", fault, f"{self.name} failed: {cause}.")

"""The program that runs a plugged-in strategist. It needs nothing but the standard library.

It writes one line of JSON once the function is loaded, and one for each prompt that it reads.
"""

from __future__ import annotations

import asyncio
import inspect
import json
import os
import signal
import sys
import threading
from pathlib import Path
from pkgutil import resolve_name
from queue import SimpleQueue
from traceback import extract_tb
from typing import Any, TextIO


def main(name: str) -> None:
    # Whoever started this process decides what Ctrl+C means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The strategist's own `input` and `print` must not touch the pipes.
    incoming, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    prompts: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, prompts), daemon=True).start()
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = resolve_name(name)
        inspect.signature(function).bind("prompt")
    except (Exception, SystemExit) as error:
        print(_failure(error), file=replies)
        return
    print("{}", file=replies)
    while True:
        print(_reply(function, json.loads(prompts.get())), file=replies)


def _listen(incoming: TextIO, prompts: SimpleQueue[str]) -> None:
    for line in incoming:
        prompts.put(line)
    # The other end has gone, and even a strategist that hangs must not outlive it.
    os._exit(0)


def _reply(function: Any, prompt: object) -> str:
    try:
        answer = function(prompt)
        if inspect.iscoroutine(answer):
            answer = asyncio.run(answer)
        return json.dumps({"answer": answer}, allow_nan=False)
    except (Exception, SystemExit) as error:
        return _failure(error)


def _failure(error: BaseException) -> str:
    """The error, and the last line that led to it in the working folder, if any did."""
    frames = [one for one in extract_tb(error.__traceback__) if _is_own(Path(one.filename))]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return json.dumps({"error": f"{type(error).__name__}: {str(error)[:300]}{where}"})


def _is_own(file: Path) -> bool:
    installed = file == Path(__file__) or file.is_relative_to(sys.prefix)
    return file.is_relative_to(Path.cwd()) and not installed


if __name__ == "__main__":
    main(sys.argv[1])

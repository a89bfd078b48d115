"""Running the code in a bot's file. This is no sandbox: it keeps mistakes apart, not malice."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from traceback import extract_tb, format_exception_only
from types import ModuleType
from typing import Any, TypeVar

Returned = TypeVar("Returned")

MODULE_NAME = "__bot__"


class BotError(ValueError):
    """A bot that cannot be played. The message names the file and the cause."""


class BotCode:
    """A bot's file and the modules beside it, which can be imported only while the bot runs.

    So two bots in different folders may each have a `legs.py`, and neither hides a module of ours.
    """

    def __init__(self, path: Path, label: str) -> None:
        self.path, self.label = path, label
        self._folder = path.parent
        self._modules: dict[str, ModuleType] = {}

    def error(self, cause: str) -> BotError:
        return BotError(f"{self.label}: {cause}")

    def run_file(self) -> ModuleType:
        try:
            source = self.path.read_bytes()
        except FileNotFoundError:
            raise self.error("no such file.") from None
        except OSError as error:
            raise self.error(f"cannot be read: {error.strerror}.") from error
        # A dataclass looks its own module up by name.
        module = self._modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__file__ = str(self.path)
        code = self.call("loading", lambda: compile(source, self.path, "exec", dont_inherit=True))
        self.call("loading", exec, code, vars(module))
        return module

    def call(self, what: str, function: Callable[..., Returned], *arguments: Any) -> Returned:
        """Call into the bot. What it prints goes to standard error, and so spoils no JSON."""
        folder, before = str(self._folder), len(sys.modules)
        sys.path.insert(0, folder)
        sys.modules.update(self._modules)
        try:
            with redirect_stdout(sys.stderr):
                return function(*arguments)
        except (Exception, SystemExit) as error:
            raise self.error(f"{what} failed. {self._account_of(error)}") from error
        finally:
            sys.path.remove(folder)
            if len(sys.modules) > before + len(self._modules):
                self._adopt(list(sys.modules)[before:])
            for name in self._modules:
                sys.modules.pop(name, None)

    def _adopt(self, imported: list[str]) -> None:
        """Of the modules imported in a call, keep those that were found in the bot's folder."""
        for name in imported:
            top = name.partition(".")[0]
            if top in imported and self._is_beside(sys.modules[top]):
                self._modules[name] = sys.modules[name]

    def _is_beside(self, module: ModuleType) -> bool:
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
        return any(place and Path(place).parent == self._folder for place in places)

    def _account_of(self, error: BaseException) -> str:
        """The error, and then the last of the bot's own lines that led to it."""
        cause = "".join(format_exception_only(error)).strip()
        lines = [
            (frame.filename, frame.lineno, frame.line)
            for frame in extract_tb(error.__traceback__)
            if self._is_own(Path(frame.filename))
        ]
        if isinstance(error, SyntaxError):
            cause = f"{type(error).__name__}: {error.msg}"
            if error.filename and error.lineno and self._is_own(Path(error.filename)):
                lines.append((error.filename, error.lineno, (error.text or "").strip()))
        if not lines:
            return cause
        file, number, text = lines[-1]
        return f"{cause}\n  {Path(file).relative_to(self._folder)}, line {number}: {text}"

    def _is_own(self, file: Path) -> bool:
        """Files further down may be those of the game or of a virtual environment."""
        modules = (getattr(module, "__file__", None) for module in self._modules.values())
        return file.parent == self._folder or str(file) in modules

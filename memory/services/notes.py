"""Notes on one exchange with a service: what was said, and what the checks made of it.

Text loses its keys and sealed words, and is cut to size, as it is noted.
"""

from __future__ import annotations

import json
import logging
import re
from dataclasses import dataclass, field
from time import monotonic

from memory.services.keys import without_keys
from memory.telling.sealing import ANY_CALL, BLANK
from memory.telling.trace import Ruling, Step, StrategyNode
from memory.telling.wording import one_line

logger = logging.getLogger(__name__)

LONGEST_TEXT = 12_000
LONGEST_VALUE = 500
MOST_RULINGS = 60


@dataclass
class Notes:
    by: str
    sealed: re.Pattern[str] = ANY_CALL
    """The words to blank in an answer, and in what is dropped from it."""
    instructions: str = ""
    question: str = ""
    answer: str = ""
    rulings: list[Ruling] = field(default_factory=list)
    began: float = field(default_factory=monotonic)

    def asked(self, instructions: str, question: object) -> None:
        self.instructions, self.question = _cut(instructions), _cut(_written(question, indent=2))
        self.began = monotonic()

    def answered(self, answer: object) -> None:
        lines = self._blanked(_written(answer, indent=2)).splitlines()
        printable = ("".join(filter(str.isprintable, line)) for line in lines)
        self.answer = _cut("\n".join(printable))

    def keep(self, name: str, value: object) -> None:
        self._add(Ruling(name, _brief(without_keys(_written(value))), kept=True))

    def drop(self, name: str, value: object, why: str) -> None:
        shown = _brief(self._blanked(_written(value)))
        logger.debug("Dropped %s from %s: %s %r", name, self.by, why, shown)
        self._add(Ruling(name, shown, kept=False, why=why))

    def step(self, node: StrategyNode, gist: str, *, failed: bool = False) -> Step:
        exchange = self.instructions, self.question, self.answer
        seconds = monotonic() - self.began
        return Step(node, self.by, seconds, gist, tuple(self.rulings), *exchange, failed=failed)

    def _add(self, ruling: Ruling) -> None:
        if len(self.rulings) < MOST_RULINGS:
            self.rulings.append(ruling)

    def _blanked(self, text: str) -> str:
        return self.sealed.sub(BLANK, without_keys(text))


def _written(value: object, indent: int | None = None) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)


def _brief(text: str) -> str:
    return _cut(one_line(text), LONGEST_VALUE)


def _cut(text: str, most: int = LONGEST_TEXT) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"

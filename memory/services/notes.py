"""Notes on one exchange with a service: what was said, and what the checks made of it.

Text loses its keys and sealed words, and is cut to size, as it is noted.
"""

from __future__ import annotations

import json
import logging
import re
from dataclasses import dataclass, field

from memory.services.keys import without_keys
from memory.telling.sealing import ANY_CALL, BLANK
from memory.telling.trace import Ruling
from memory.telling.wording import one_line

logger = logging.getLogger(__name__)

LONGEST_TEXT = 12_000
LONGEST_VALUE = 300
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

    def asked(self, instructions: str, question: str) -> None:
        self.instructions, self.question = _cut(instructions), _cut(question)

    def answered(self, answer: object) -> None:
        lines = self._blanked(_written(answer, indent=2)).splitlines()
        printable = ("".join(filter(str.isprintable, line)) for line in lines)
        self.answer = _cut("\n".join(printable))

    def keep(self, name: str, value: object) -> None:
        self._rule(name, without_keys(_written(value)))

    def drop(self, name: str, value: object, why: str) -> None:
        if ruling := self._rule(name, self._blanked(_written(value)), why):
            logger.debug("Dropped %s from %s: %s %r", name, self.by, why, ruling.value)

    def _rule(self, name: str, value: str, why: str = "") -> Ruling | None:
        if len(self.rulings) >= MOST_RULINGS:
            return None
        self.rulings.append(Ruling(name, _cut(one_line(value), LONGEST_VALUE), not why, why))
        return self.rulings[-1]

    def _blanked(self, text: str) -> str:
        return self.sealed.sub(BLANK, without_keys(text))


def _written(value: object, indent: int | None = None) -> str:
    if isinstance(value, str):
        return value
    try:
        return json.dumps(value, ensure_ascii=False, indent=indent, default=repr)
    except (TypeError, ValueError):
        # A plugged-in strategist may answer with what JSON cannot hold.
        return repr(value)


def _cut(text: str, most: int = LONGEST_TEXT) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"

"""The lines, read from one TOML file for each occasion. docs/voice.md gives the format."""

from __future__ import annotations

import hashlib
import operator
import re
import string
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from memory.telling.wording import count, ordinal, times

Occasion = Literal[
    "briefing",
    "showdown",  # The briefing, when the run will be a showdown.
    "return",  # The briefing, after days away.
    "pick",  # Before the player picks a weapon.
    "reveal",
    "ambush",  # A read has proved right, or it has struck first from hiding.
    "misread",  # A read has proved wrong, or a con has worked.
    "seen_through",  # A con has failed.
    "phase",  # The player has won a phase of the Reckoning.
    "kill",  # The player has killed the enemy.
    "death",  # The player has died.
    "objective",  # The player has won a level without a kill.
    "timeout",
    "debrief",
    "erase",
    "epitaph",  # About the player, to other people.
]
OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)
WRITTEN_OCCASIONS: tuple[Occasion, ...] = (
    "briefing",
    "ambush",
    "misread",
    "kill",
    "death",
    "debrief",
)
"""Those for which a model may write a line ahead of the run."""
LONGEST_LINE = 160

Value = int | str
Facts = Mapping[str, Value]

TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
}
GUARDS = ("tone", "own_goal")
"""Facts that rule a line in or out, but make it no more specific."""
MILESTONES = ("deaths", "kills", "misreads", "victories", "this_run", "new_level", "traded")
"""A line that asks for one value of these has only one chance to be said, so it comes first."""
MILESTONE_BONUS = 10
SMALL_NUMBERS = dict(
    enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
)
SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


@dataclass(frozen=True)
class Said:
    id: str
    occasion: Occasion
    text: str


class Condition(NamedTuple):
    fact: str
    test: str
    value: Value


@dataclass(frozen=True)
class Line:
    id: str
    occasion: Occasion
    template: str
    conditions: tuple[Condition, ...]
    needs: frozenset[str]
    """Every fact that it tests or quotes."""
    specificity: int

    def fits(self, facts: Facts) -> bool:
        return self.needs <= facts.keys() and all(
            TESTS[test](facts[fact], value) for fact, test, value in self.conditions
        )

    def say(self, facts: Facts) -> Said:
        text = _Wording().vformat(self.template, (), facts)
        return Said(self.id, self.occasion, SENTENCE_START.sub(lambda m: m[0].upper(), text))


class _Wording(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """For 2: `{n}` two, `{n:d}` 2, `{n:times}` twice, `{n:th}` second, `{n:run}` two runs."""
        if isinstance(value, str) or format_spec == "d":
            return str(value)
        wordings: dict[str, Callable[[int], str]] = {"": str, "times": times, "th": ordinal}
        text = (
            wordings[format_spec](value) if format_spec in wordings else count(value, format_spec)
        )
        return re.sub(r"^\d+\b", SMALL_NUMBERS.get(value, str(value)), text)


def line_id(template: str) -> str:
    """Made from the words, so that a rewritten line counts as a new one."""
    return hashlib.blake2b(template.encode(), digest_size=3).hexdigest()


def _read(occasion: Occasion) -> Iterator[Line]:
    path = Path(__file__).parent / "said_at" / f"{occasion}.toml"
    for when, templates in tomllib.loads(path.read_text(encoding="utf-8")).items():
        terms = [term for term in when.split(", ") if term != "always"]
        conditions = tuple(_condition(term) for term in terms if " " in term)
        asked = {term.split()[0] for term in terms}
        once = any(fact in MILESTONES and test == "=" for fact, test, _ in conditions)
        specificity = len(asked.difference(GUARDS)) + MILESTONE_BONUS * once
        for template in templates:
            quoted = {name for _, name, _, _ in string.Formatter().parse(template) if name}
            needs = frozenset(quoted | asked)
            yield Line(line_id(template), occasion, template, conditions, needs, specificity)


def _condition(text: str) -> Condition:
    parts = text.split(maxsplit=2)
    if len(parts) != 3 or parts[1] not in TESTS:
        raise ValueError(f"{text!r} should be a fact, one of {' '.join(TESTS)} and a value.")
    fact, test, value = parts
    return Condition(fact, test, int(value) if value.isdigit() else value)


LINES: dict[Occasion, tuple[Line, ...]] = {
    occasion: tuple(_read(occasion)) for occasion in OCCASIONS
}

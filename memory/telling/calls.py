"""The enemy's guesses at the player's next choices, which stay sealed until the pick."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from arena.plan import Plan
from memory.habits.career import Career
from memory.habits.guessing import Guess, Subject
from memory.strategy.calling import Expected, expecting, guesses_for, wants_a_change
from memory.telling.theories import account_of

COUNTS = re.compile(r"the last \d+ times|last time|\d+")


@dataclass(frozen=True)
class Call:
    subject: Subject
    expected: str | None
    """A weapon or a side. None when it drew at random."""
    text: str
    """Why, as a short sentence. Empty if that would be no news."""
    matching: bool = False
    """Whether it takes the weapon that it expects, in place of the one that beats it."""


LEFT_EARLY = Call("weapon", None, "You left after a reveal, so it drew at random.")
SIDE_SEEN = Call("lane", None, "It drew its side at random too.")


def calls_for(career: Career, level: int | None, map_id: str | None) -> tuple[Call, ...]:
    """The calls that matter in one level, or in a whole run when none is named."""
    guesses = guesses_for(career, level, map_id)
    return tuple(_call(career, subject, guess) for subject, guess in guesses.items())


def expected_by(calls: Sequence[Call]) -> Expected:
    choices: dict[str, str | None] = {call.subject: call.expected for call in calls}
    return Expected(choices, any(call.matching for call in calls))


def with_calls(plan: Plan, calls: Sequence[Call]) -> Plan:
    return expecting(plan, expected_by(calls))


def unrepeated(calls: Sequence[Call], earlier: Sequence[Call]) -> tuple[Call, ...]:
    """A reveal gives the weapon's reason. That is left out if, counts aside, it gave it last."""
    weapon, *others = calls
    repeats = COUNTS.sub("", weapon.text) == COUNTS.sub("", earlier[0].text)
    return (replace(weapon, text="") if repeats else weapon), *others


def _call(career: Career, subject: Subject, guess: Guess | None) -> Call:
    if guess is None:
        return Call(subject, None, "It had nothing to go by.")
    if guess.out_guessed:
        return Call(subject, None, "You keep out-guessing it, so it drew at random.")
    if guess.subject != subject:
        return Call(subject, guess.expected, f"It expects the {subject} in your lane.")
    if wants_a_change(career, guess.expected):
        text = "For a change, it tried to match your weapon."
        return Call(subject, guess.expected, text, matching=True)
    return Call(subject, guess.expected, account_of(guess, career.guessers[subject].choices))

"""The enemy's guesses at the player's next choices, which stay sealed until the pick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from arena.plan import Plan
from memory.habits.career import Career
from memory.habits.guessing import Guess, Subject
from memory.strategy.calling import Expected, expecting, guesses_for, wants_a_change
from memory.telling.theories import TITLES, claim
from memory.telling.wording import count


@dataclass(frozen=True)
class Call:
    subject: Subject
    expected: str | None
    """A weapon or a side. None when it drew at random."""
    text: str
    """Why, as a whole sentence: "After a death you take the rifle: 9 times in the last 11."."""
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


def _call(career: Career, subject: Subject, guess: Guess | None) -> Call:
    if guess is None:
        text = f"It had nothing to go by on your {TITLES[subject]}, so it drew at random."
        return Call(subject, None, text)
    if guess.out_guessed:
        text = f"You have been out-guessing it on your {TITLES[subject]}, so it drew at random."
        return Call(subject, None, text)
    if guess.subject != subject:
        text = f"It has yet to see your {TITLES[subject]}, so it expects the one in that lane."
        return Call(subject, guess.expected, text)
    if wants_a_change(career, guess.expected):
        carried = f"{career.carried_for} fights with the {career.enemy_weapon}"
        text = f"After {carried}, it set out to match your weapon for a change."
        return Call(subject, guess.expected, text, matching=True)
    return Call(subject, guess.expected, f"{claim(guess)}: {_evidence(guess)}.")


def _evidence(guess: Guess) -> str:
    """The longest stretch, up to now, in which the claim held more often than not."""
    steps, step = guess.opinion.steps, str(guess.step)
    stretches = (steps[start:] for start in range(len(steps)))
    stretch = next((one for one in stretches if 2 * one.count(step) > len(one)), steps)
    times, total = stretch.count(step), len(stretch)
    if times == total:
        return "you did last time" if total == 1 else f"{total} times running"
    return f"{count(times, 'time')} in the last {total}"

"""The enemy's guesses at the player's next choices, which stay sealed until the pick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap

from arena.plan import Plan
from memory.habits.career import Career
from memory.habits.guessing import Guess, Subject
from memory.strategy.calling import expecting, guesses_for
from memory.telling.theories import TITLES, claim
from memory.telling.wording import count


@dataclass(frozen=True)
class Call:
    subject: Subject
    expected: str | None
    """A weapon or a side. None when it drew at random."""
    text: str
    """Why, as a whole sentence: "After a death you take the rifle: 9 times in the last 11."."""


LEFT_EARLY = Call("weapon", None, "You left after a reveal, so it drew at random.")
SIDE_SEEN = Call("lane", None, "It drew its side at random too.")


def calls_for(career: Career, level: int | None, map_id: str | None) -> tuple[Call, ...]:
    """The calls that matter in one level, or in a whole run when none is named."""
    return tuple(starmap(_call, guesses_for(career, level, map_id).items()))


def with_calls(plan: Plan, calls: Sequence[Call]) -> Plan:
    return expecting(plan, {call.subject: call.expected for call in calls})


def _call(subject: Subject, guess: Guess | None) -> Call:
    if guess is None:
        text = f"It had nothing to go by on your {TITLES[subject]}, so it drew at random."
        return Call(subject, None, text)
    if guess.out_guessed:
        text = f"You have been out-guessing it on your {TITLES[subject]}, so it drew at random."
        return Call(subject, None, text)
    if guess.subject != subject:
        text = f"It has yet to see your {TITLES[subject]}, so it expects the one in that lane."
        return Call(subject, guess.expected, text)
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

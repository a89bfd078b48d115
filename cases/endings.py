"""What the enemy says as a case closes. docs/voice.md describes its voice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arena.rules import LIVES
from cases.totals import CaseTotals
from memory.telling.wording import con_name, count, times

CLEAR_LEAD = 5
OFTEN = 5


@dataclass(frozen=True)
class Ending:
    title: str
    fits: Callable[[CaseTotals], bool]
    """It must hold all that the words claim."""
    words: Callable[[CaseTotals], str]


def _favourite_con(case: CaseTotals) -> str:
    [(con, worked)] = case.cons.most_common(1)
    return f"I fell for {con_name(con)} {times(worked)}."


ENDINGS = (
    Ending(
        "The clean sheet",
        lambda case: case.wins == case.runs,
        lambda case: (
            f"{case.runs} runs, and you won every one. I took careful notes throughout, and they "
            "read like fan mail. I am keeping them anyway."
        ),
    ),
    Ending(
        "The long way round",
        lambda case: case.showdowns >= 4,
        lambda case: (
            f"It took you {case.showdowns} showdowns. I had a page for everything you do, and "
            "never thought to start one for coming back. It goes first in the next file."
        ),
    ),
    Ending(
        "The one that counted",
        lambda case: case.wins == 1,
        lambda case: (
            f"You won one run in {case.runs}, and it was the one that mattered. I would like to "
            "think you planned that. I shall be up all night finding out."
        ),
    ),
    Ending(
        "The long con",
        lambda case: max(case.cons.values(), default=0) >= OFTEN,
        lambda case: (
            f"{_favourite_con(case)} I thought I was writing a file on you, and it turns out you "
            "were dictating. Next time I check my sources."
        ),
    ),
    Ending(
        "By a thread",
        lambda case: case.lives == 1,
        lambda _: (
            "You were on your last life, and I had the closing line ready. It was a good one. "
            "I wore your own moves and you still got past me. I shall save the line."
        ),
    ),
    Ending(
        "The wrong suspect",
        lambda case: case.picks.wrong >= case.picks.right + CLEAR_LEAD,
        lambda case: (
            f"You out-picked me {case.picks.wrong} to {case.picks.right}. I have a thick file on "
            "somebody, and I would love to meet them. Shall we start again, with you?"
        ),
    ),
    Ending(
        "The open book",
        lambda case: case.picks.right >= case.picks.wrong + CLEAR_LEAD,
        lambda case: (
            f"I out-picked you {case.picks.right} to {case.picks.wrong}. I knew what was coming, "
            "and it came anyway. Nobody warned me that being right would be so little use."
        ),
    ),
    Ending(
        "No contest",
        lambda case: case.lives == LIVES,
        lambda _: (
            "I brought everything I knew, and then I brought you. It did not cost you one life. "
            "I am going to sit quietly with the file for a while."
        ),
    ),
    Ending(
        "The better likeness",
        lambda _: True,
        lambda case: (
            f"I studied you for {count(case.runs, 'run')}, until I could be you. Then you beat "
            "that too. So the file is out of date, and I find I am glad. Same time tomorrow?"
        ),
    ),
)
"""The rarest first."""


def ending_for(case: CaseTotals, earlier: Sequence[str]) -> Ending:
    """The first that is true and new to the player, or else the one that they heard longest ago."""
    heard = {title: place for place, title in enumerate(earlier)}
    fitting = (ending for ending in ENDINGS if ending.fits(case))
    return min(fitting, key=lambda ending: heard.get(ending.title, -1))

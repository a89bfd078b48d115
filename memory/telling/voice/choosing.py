"""Choosing a line: one not yet heard, then the most specific, then by lot."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from arena.dice import derive_seed
from arena.terms import SIDES, WEAPON_NAMES
from memory.habits.chronicle import Chronicle
from memory.strategy.pipeline import WrittenLine
from memory.telling.voice.lines import LINES, Facts, Occasion, Said, line_id

REST = 6
"""For this many runs after saying a line, it would rather keep quiet than say it again."""
BEFORE_A_PICK: tuple[Occasion, ...] = ("briefing", "kill", "death")
"""Of the occasions that a model writes for, those whose line is on show during a pick."""
SEALED = re.compile(rf"\b({'|'.join((*WEAPON_NAMES, *SIDES, 'center', 'middle'))})", re.IGNORECASE)
"""Words that a model's line may not use there, since they would read as the enemy's sealed call."""
ONCE_A_RUN = {
    fact: frozenset(line.id for lines in LINES.values() for line in lines if fact in line.needs)
    for fact in ("perk", "lives", "died_here_in")
}
"""The lines on each subject that stays true for several fights, and so bears only one remark."""


@dataclass(frozen=True)
class Repertoire:
    """What the player has heard, and so what is left to say."""

    seed: int = 0
    rested: tuple[str, ...] = ()
    """The ids of lines said long enough ago to be said again, oldest first."""
    resting: tuple[str, ...] = ()
    """Those said since, before this run, oldest first."""
    said: tuple[str, ...] = ()
    """Those said in this run."""
    written: tuple[WrittenLine, ...] = ()

    def choose(self, occasion: Occasion, facts: Facts, *, insist: bool = False) -> Said | None:
        """To insist is to take a resting line, if need be. None is said twice in a run."""
        heard = (*self.rested, *self.resting)
        for written in self.written:
            said = Said(line_id(written.text), occasion, written.text)
            if written.occasion == occasion and said.id not in (*heard, *self.said):
                return said
        barred = {*self.said, *(() if insist else self.resting)}
        barred.update(*(ids for ids in ONCE_A_RUN.values() if not ids.isdisjoint(self.said)))
        age = {line: index for index, line in enumerate(heard)}
        best = min(
            (line for line in LINES[occasion] if line.id not in barred and line.fits(facts)),
            key=lambda line: (
                age.get(line.id, -1),
                -line.specificity,
                derive_seed(self.seed, line.id),
            ),
            default=None,
        )
        return best.say(facts) if best else None

    def after(self, *lines: Said | None) -> Repertoire:
        return replace(self, said=(*self.said, *(line.id for line in lines if line)))

    def after_news(self, *news: str) -> Repertoire:
        return replace(self, said=(*self.said, *map(line_id, news)))

    def is_new(self, line: Said) -> bool:
        return line.id not in (*self.rested, *self.resting)


def writer_of(speech: str, written: tuple[WrittenLine, ...]) -> str:
    """The model that wrote the line with which it ends. Empty for a built-in line."""
    return next((line.by for line in written if speech.endswith(line.text)), "")


def repertoire(chronicle: Chronicle, written: tuple[WrittenLine, ...] = ()) -> Repertoire:
    """As it stands at the start of a run."""
    heard = sorted(chronicle.said, key=lambda line: (chronicle.said[line], line))
    rested = sum(chronicle.runs - run >= REST for run in chronicle.said.values())
    return Repertoire(
        seed=chronicle.moments[-1].run_id if chronicle.moments else 0,
        rested=tuple(heard[:rested]),
        resting=tuple(heard[rested:]),
        written=written,
    )

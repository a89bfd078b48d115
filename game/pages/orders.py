"""What the briefing's forms ask for.

Each names the `latest` run that its page knew of, so that sent again it spares any later one.
"""

from __future__ import annotations

from dataclasses import dataclass

from django.db import transaction

from accounts.models import Player
from arena.terms import Difficulty
from game import clerk, lifecycle
from game.difficulty import latest_scored
from game.models import Run
from memory import facade as memory


@dataclass(frozen=True)
class Launch:
    map: str
    difficulty: Difficulty
    version: int | None
    """Of the briefing that was shown."""
    latest: int | None

    def is_met_by(self, run: Run) -> bool:
        return (run.map_id, run.difficulty) == (self.map, self.difficulty)

    def carry_out(self, player: Player) -> Run:
        """A new run, unless the open one is what an earlier sending of this form began."""
        # With nothing to remember first it is quick, and a class that starts together does not
        # queue for the write lock behind the clerk, which yields the processor to everything.
        theirs = Run.objects.runs().filter(player=player)
        if (theirs.open() | theirs.filter(missed_by_memory=True)).exists():
            return clerk.call(self._start, player)
        return self._start(player)

    @transaction.atomic
    def _start(self, player: Player) -> Run:
        lifecycle.lock_player(player)
        run = lifecycle.open_run(player)
        if run and _is_later(run, self.latest):
            return run
        if run and self.latest is None and self.is_met_by(run) and not run.attempts.exists():
            return run
        shown = memory.current_briefing(player, self.version)
        return lifecycle.start_run(player, self.map, shown, difficulty=self.difficulty)


@transaction.atomic
def erase_unless_played_since(player: Player, latest: int | None) -> str | None:
    """The enemy's last words, or None if nothing was erased."""
    lifecycle.lock_player(player)
    if _is_later(latest_scored(player), latest):
        return None
    return lifecycle.erase_memory(player, by_player=True)


def _is_later(run: Run | None, latest: int | None) -> bool:
    return run is not None and latest is not None and run.pk > latest

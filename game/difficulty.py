"""Which difficulty a player is on, and when they are invited to the next."""

from __future__ import annotations

from typing import cast

from accounts.models import Player
from arena.terms import DIFFICULTIES, Difficulty
from game.models import Run


def latest_run(player: Player) -> Run | None:
    return Run.objects.runs().filter(player=player).order_by("pk").last()


def latest_scored(player: Player) -> Run | None:
    """Their latest run or daily run."""
    return Run.objects.scored().filter(player=player).order_by("pk").last()


def usual_difficulty(player: Player) -> Difficulty:
    """That of their latest run. A newcomer starts on the easiest."""
    run = latest_run(player)
    return cast(Difficulty, run.difficulty) if run else DIFFICULTIES[0]


def invitation_after(run: Run | None) -> Difficulty | None:
    """The next difficulty up, if the run was won and there is one."""
    if run is None or (run.kind, run.outcome) != (Run.Kind.RUN, Run.Outcome.WON):
        return None
    return next(iter(DIFFICULTIES[DIFFICULTIES.index(run.difficulty) + 1 :]), None)

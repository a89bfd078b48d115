"""Playing a run with a scripted player: the real match and lifecycle, on a made-up clock."""

from __future__ import annotations

from pydantic_core import to_json

from arena.play.entrants import Entrant
from game import saves
from game.live.match import TICK
from game.live.messages import parse_message
from game.live.pilot import Pilot
from game.models import Attempt, Run


def play_run(run: Run, entrant: Entrant, runs_played: int = 0) -> None:
    """Play an open run or fight to its end. A persona's lists carry on from earlier runs."""
    earlier = Attempt.objects.filter(run__player=run.player, run__kind=run.kind, run__lt=run)
    pilot = Pilot(entrant, run.seed, runs_played, earlier.count())
    ticket, match = saves.claim(run.player_id, run.pk)
    now = 0.0
    replies = pilot.hear(match.drain())
    while pilot.phase != "over":
        now += TICK
        for message in filter(None, [*replies, pilot.next_input()]):
            match.handle(parse_message(to_json(message)), now)
        # Half a tick on, so that rounding never holds a due tick back.
        match.advance(now + TICK / 2)
        if match.unsettled:
            saves.settle(ticket, match, lambda: now)  # noqa: B023
        replies = pilot.hear(match.drain())
    run.refresh_from_db()

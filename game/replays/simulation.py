"""Playing an attempt again from its inputs, and what its viewers may see of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import mind_view, snapshot
from arena.world.command import Command
from arena.world.views import Snapshot
from game.live.frames import Frame, FrameWriter

_TELLS_OF_READS = frozenset({"read", "misread", "jam", "seen_through"})


def play_again(setup: Setup, commands: list[Command]) -> Iterator[Level]:
    """The one level, as it stands before the first command and after each."""
    level = start_level(setup)
    yield level
    for command in commands:
        if level.outcome:
            return
        step(level, command)
        yield level


def frames(ticks: Iterable[Level], *, for_owner: bool) -> list[Frame]:
    writer = FrameWriter()
    view = _owners_view if for_owner else _public_view
    return [writer.write(view(level)) for level in ticks]


def _owners_view(level: Level) -> dict[str, Any]:
    return {**snapshot(level), "mind": mind_view(level)}


def _public_view(level: Level) -> Snapshot:
    """What the enemy knows about a player is that player's own business."""
    view = snapshot(level)
    return {
        **view,
        "belief": None,
        "laser": None,
        "bullets": [(id_, x, y, aim, min(whose, 1)) for id_, x, y, aim, whose in view["bullets"]],
        "events": [
            {**event, "amount": 0} if event["kind"] == "beam" else event
            for event in view["events"]
            if event["kind"] not in _TELLS_OF_READS
        ],
    }

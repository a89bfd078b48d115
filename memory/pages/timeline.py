"""Moments as pages show them: told in a sentence, with a link into the replay."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from django.urls import reverse

from arena.levels.definitions import level_name
from arena.maps import MAPS, map_name
from memory.habits.moments import KeptMoment
from memory.telling.moments import tell, title_of

THEIRS = ("death", "ambush", "timeout", "quit")
NOBODYS = ("wait", "left")


@dataclass(frozen=True)
class Told:
    title: str
    text: str
    level: str
    """Its name, since levels come in a drawn order."""
    favours: str
    """Whose moment it was: "player", "enemy" or "neither"."""
    replay: str
    """Empty if the game no longer has the map."""


@dataclass(frozen=True)
class Chapter:
    run: int
    map: str
    moments: list[Told]


def told(moment: KeptMoment) -> Told:
    query = {"attempt": moment.attempt, "tick": moment.replay_tick}
    replay = reverse("replay", args=[moment.run_id], query=query) if moment.map_id in MAPS else ""
    favours = (
        "enemy" if moment.kind in THEIRS else "neither" if moment.kind in NOBODYS else "player"
    )
    return Told(title_of(moment), tell(moment), level_name(moment.level), favours, replay)


def timeline(moments: Iterable[KeptMoment]) -> list[Chapter]:
    """One chapter for each run, newest first."""
    runs = groupby(moments, key=lambda moment: (moment.run, map_name(moment.map_id)))
    return [Chapter(run, arena, list(map(told, kept))) for (run, arena), kept in runs][::-1]

"""How far each sound carries, the same for both sides. Walls do not muffle it."""

from __future__ import annotations

from math import inf

from arena.maps.grid import distance
from arena.world.state import Body, Event
from arena.world.views import EventKind

EARSHOT: dict[EventKind, float] = {
    "step": 380,
    "dash": 500,
    "reload": 600,
    "heal": 650,
    "cancel": 400,
    "charge": 700,
    "throw": 400,
    "swap": 700,
    "shot": 1100,
    "decoy": 1100,
    "beacon": 1100,
    "blast": 1400,
    "hack": 1500,
    "task": inf,
    "core": inf,
    "extract": inf,
    "ping": inf,
}


def hears(body: Body, event: Event) -> bool:
    earshot = EARSHOT.get(event.kind)
    return earshot is not None and distance(body.x, body.y, event.x, event.y) <= earshot

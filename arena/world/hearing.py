"""How far each sound carries, the same for both sides. Walls do not muffle it."""

from __future__ import annotations

from math import inf

from arena.maps.grid import distance
from arena.terms import Point
from arena.world.state import Body, Event
from arena.world.views import EventKind

EARSHOT: dict[EventKind, float] = {
    "dash": 500,
    "reload": 600,
    "click": 600,
    "heal": 650,
    "cancel": 400,
    "charge": 700,
    "throw": 400,
    "swap": 700,
    "shot": 1100,
    "decoy": 1100,
    "beacon": 1100,
    "blast": 1400,
    "bell": 1400,
    "hack": 1500,
    "task": inf,
    "core": inf,
    "extract": inf,
    "ping": inf,
}


def hears(body: Body, event: Event) -> bool:
    """A bell close by drowns all but itself, and what is heard over the whole map."""
    earshot = body.step_earshot if event.kind == "step" else EARSHOT.get(event.kind)
    if not earshot or (body.deaf and earshot < inf and event.kind != "bell"):
        return False
    return distance(body.x, body.y, *source_of(event)) <= earshot


def source_of(event: Event) -> Point:
    return event.sounds_at or (event.x, event.y)

"""What a record's track says: the lane that the player chose, their waits and their footwork."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from arena.maps import MAPS, lane_of
from arena.maps.grid import between
from arena.records.counting import majority
from arena.records.incidents import place_id
from arena.records.level_record import TRACK_EVERY, LevelRecord
from arena.rules import EXIT_RADIUS, WORLD_WIDTH, seconds
from arena.terms import Side, Style

HOME_DEPTH = 350
HOME_HALF_WIDTH = WORLD_WIDTH / 6
GRACE = 3
"""Points of the track after first contact that still show where the player was going."""
FIRST_STRIDES = 3
"""Points of the track after leaving home that show the lane."""
SETTLING = 10
"""A wait that begins within this many points of leaving home was where the player was going."""
MOSTLY = 0.6
"""So was a later wait, in a lane that holds this share of the track."""
CAMP_RADIUS = 45
CAMP_TICKS = seconds(2)
CAMP_AFTER_CONTACT_TICKS = seconds(6)
"""Once the fighting has begun, everyone stands still now and then."""
CAMP_AT_SPAWN_TICKS = seconds(12)
"""People pause at the spawn to get their bearings; only a long stay there is camping."""
ENOUGH_FOOTWORK = 8


@dataclass(frozen=True)
class Wait:
    spot: tuple[int, int]
    place: str
    """The id of the named place."""
    tick: int
    """When the player reached the spot."""


def opening_lane(record: LevelRecord) -> Side | None:
    """The lane that the player chose: where they first waited, or else where they set off to.

    Everyone starts in the centre, so it counts only for a player who goes up it or stays there.
    """
    if record.map_id not in MAPS:
        return None
    home_x, home_y = MAPS[record.map_id].player_spawn
    lanes = [lane_of(x) for x, _ in record.track]
    away = (abs(x - home_x) > HOME_HALF_WIDTH or home_y - y > HOME_DEPTH for x, y in record.track)
    set_off = next((index for index, gone in enumerate(away) if gone), len(lanes))
    if set_off == len(lanes):
        return "centre" if record.of("contact") else None

    since = next((since for since, _ in _waits(record) if since >= set_off), None)
    if since is not None:
        lived_there = lanes.count(lanes[since]) >= MOSTLY * len(lanes)
        if lived_there or since <= set_off + SETTLING:
            return lanes[since]
    if set_off >= _met(record) // TRACK_EVERY + GRACE:
        # Found at home, so the fight moved them before they chose: go by where they spent it.
        return majority(lanes) or "centre"
    return majority(lanes[set_off : set_off + FIRST_STRIDES]) or lanes[set_off]


def first_wait(record: LevelRecord) -> Wait | None:
    """The first place where the player waited with nothing there to do."""
    for _, spot in _waits(record):
        return Wait(spot, place_id(record.map_id, *spot), record.track.index(spot) * TRACK_EVERY)
    return None


def _waits(record: LevelRecord) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each point of the track at which the player had been waiting, and since which point."""
    arena = MAPS.get(record.map_id)
    if arena is None:
        return
    duties = [*arena.terminals.values(), *arena.exits.values()]
    busy = [m.tick // TRACK_EVERY for m in record.moments if m.kind in ("heal", "kill")]
    met = _met(record)
    start = 0
    for index, point in enumerate(record.track):
        spot = record.track[start]
        needed = CAMP_TICKS if start * TRACK_EVERY < met else CAMP_AFTER_CONTACT_TICKS
        needed = needed if start else CAMP_AT_SPAWN_TICKS
        if between(spot, point) > CAMP_RADIUS or index in busy:
            start = index
        elif (index - start) * TRACK_EVERY >= needed and all(
            between(point, duty) > EXIT_RADIUS + 10 for duty in duties
        ):
            yield start, point


def footwork(record: LevelRecord) -> Style | None:
    if record.advancing + record.retreating < ENOUGH_FOOTWORK:
        return None
    return "rush" if record.advancing > record.retreating else "kite"


def _met(record: LevelRecord) -> int:
    """The tick of first contact, or the end of the track if there was none."""
    return next((moment.tick for moment in record.of("contact")), len(record.track) * TRACK_EVERY)

"""What a record's track says: the lane that the player chose, their waits and their footwork."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from arena.maps import MAPS, lane_of
from arena.maps.grid import between
from arena.records.counting import majority
from arena.records.incidents import place_id
from arena.records.level_record import TRACK_EVERY, LevelRecord
from arena.records.writer import CHASE_TICKS, NEW_CONTACT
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
"""Once the fighting has begun, everyone takes cover now and then."""
CAMP_AT_SPAWN_TICKS = seconds(12)
"""People pause at the spawn to get their bearings; only a long stay there is camping."""
SPRINGING = seconds(1)
"""A wait goes on for this long into the first contact, if the player holds the spot."""
BUSY = ("heal", "kill")
"""Whoever stands still for one of these is not waiting."""
FIGHTING = ("contact", "chase", "dodge", "kill")
"""The two were in each other's sight at, or just before, each of these."""
CLEAR_WAY = 2
"""How many times as long the player must go one way, in or out, as the other."""
FEWEST_TICKS, LEAST_SHARE = 12, 0.1
"""By how long that way must lead, and by what share of the time in sight. Strafing does neither."""


@dataclass(frozen=True)
class Wait:
    spot: tuple[int, int]
    place: str
    """The id of the named place."""
    tick: int
    """When the player reached the spot."""
    ticks: int
    """For how long they kept to it."""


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

    since = next((since for since, _ in _stands(record) if since >= set_off), None)
    if since is not None:
        lived_there = lanes.count(lanes[since]) >= MOSTLY * len(lanes)
        if lived_there or since <= set_off + SETTLING:
            return lanes[since]
    if set_off >= _met(record) // TRACK_EVERY + GRACE:
        # Found at home, so the fight moved them before they chose: go by where they spent it.
        return majority(lanes) or "centre"
    return majority(lanes[set_off : set_off + FIRST_STRIDES]) or lanes[set_off]


def first_wait(record: LevelRecord) -> Wait | None:
    """The first place where the player kept still out of its sight, with nothing to do there."""
    stands = list(_stands(record, exposed=_exposed(record)))
    if not stands:
        return None
    since, first = stands[0]
    last = max(index for start, index in stands if start == since)
    spot = record.track[first]
    place = place_id(record.map_id, *spot)
    return Wait(spot, place, since * TRACK_EVERY, (last - since) * TRACK_EVERY)


def _stands(record: LevelRecord, exposed: Collection[int] = ()) -> Iterator[tuple[int, int]]:
    """Since which point of the track the player had been standing idle, at each such point."""
    arena = MAPS.get(record.map_id)
    if arena is None:
        return
    duties = [*arena.terminals.values(), *arena.exits.values()]
    busy = {m.tick // TRACK_EVERY for m in record.moments if m.kind in BUSY}.union(exposed)
    met = _met(record)
    start = 0
    for index, point in enumerate(record.track):
        needed = CAMP_TICKS if start * TRACK_EVERY < met else CAMP_AFTER_CONTACT_TICKS
        needed = needed if start else CAMP_AT_SPAWN_TICKS
        if (
            between(record.track[start], point) > CAMP_RADIUS
            or index in busy
            or any(between(point, duty) <= EXIT_RADIUS + 10 for duty in duties)
        ):
            start = index
        elif (index - start) * TRACK_EVERY >= needed:
            yield start, index


def _exposed(record: LevelRecord) -> set[int]:
    """The points of the track at which the enemy may have been in sight.

    A record says only when sight began afresh, so it is taken to last from the first contact on,
    but for the lull before each later one.
    """
    points = set(range((_met(record) + SPRINGING) // TRACK_EVERY + 1, len(record.track)))
    fighting = (moment for moment in record.moments if moment.kind in FIGHTING)
    for last, contact in pairwise(fighting):
        if contact.kind == "contact":
            parted = {"chase": last.tick - CHASE_TICKS, "kill": last.tick}
            lull = parted.get(last.kind, contact.tick - NEW_CONTACT)
            points -= set(range(lull // TRACK_EVERY + 1, contact.tick // TRACK_EVERY + 1))
    return points


def footwork(record: LevelRecord) -> Style | None:
    """None for a player who stood, strafed, or went in and out alike."""
    less, more = sorted((record.advancing, record.retreating))
    enough = max(FEWEST_TICKS, LEAST_SHARE * len(record.ranges) * TRACK_EVERY)
    if more < CLEAR_WAY * less or more - less < enough:
        return None
    return "rush" if more == record.advancing else "kite"


def _met(record: LevelRecord) -> int:
    """The tick of first contact, or the end of the track if there was none."""
    return next((moment.tick for moment in record.of("contact")), len(record.track) * TRACK_EVERY)

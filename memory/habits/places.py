"""Where in a level things happened, as the ids of the map's named places."""

from __future__ import annotations

from arena.maps import MAPS
from arena.records.behaviour import camping_spot
from arena.records.level_record import TRACK_EVERY, LevelRecord, Moment


def place_id(map_id: str, x: float, y: float) -> str:
    """Old records may name a map that the game no longer has, and so no place."""
    return MAPS[map_id].place_at(x, y).id if map_id in MAPS else ""


def place_of(record: LevelRecord, event: Moment) -> str:
    return place_id(record.map_id, event.x, event.y)


def last_place(record: LevelRecord) -> str:
    """Where the player was when the attempt ended."""
    if record.moments and record.moments[-1].tick >= (len(record.track) - 1) * TRACK_EVERY:
        return place_of(record, record.moments[-1])
    return place_id(record.map_id, *record.track[-1]) if record.track else ""


def waiting_place(record: LevelRecord) -> tuple[str, int] | None:
    """The first place where the player lay in wait, and the tick at which they reached it."""
    spot = camping_spot(record) if record.map_id in MAPS else None
    if spot is None:
        return None
    return place_id(record.map_id, *spot), record.track.index(spot) * TRACK_EVERY

"""Level records written out event by event, at the Foundry's named places."""

from arena.maps import MAPS
from arena.records.level_record import LevelRecord, Moment
from arena.rules import seconds

FOUNDRY = MAPS["foundry"]


def at(place, second, kind, note="", amount=0):
    spot = FOUNDRY.place(place)
    return Moment(seconds(second), kind, spot.x, spot.y, note, amount)


def attempt(outcome, *events, level=1, weapon="rifle", enemy_weapon="shotgun", **fields):
    """It ends at its last event, unless `ticks` says otherwise."""
    deaths = [event.note for event in events if event.kind == "death"]
    defaults = {
        "map_id": "foundry",
        "ticks": events[-1].tick if events else 2,
        "damage_taken": 40 if events else 0,
        "lowest_hp": 60,
        "killed_by": deaths[0] if deaths else None,
        "track": [(1000, 1200)],
        "rules": 2,
    }
    return LevelRecord(
        level=level,
        weapon=weapon,
        enemy_weapon=enemy_weapon,
        outcome=outcome,
        moments=list(events),
        **defaults | fields,
    )


def died(place="west-furnace", *before, **fields):
    return attempt("died", *before, at(place, 20, "death", "shotgun"), **fields)


def won(place="gantry", *before, **fields):
    return attempt("won", *before, at(place, 20, "kill", "rifle"), **fields)


def lost_run(place="west-furnace"):
    return [died(place) for _ in range(3)]


def won_run():
    return [won(level=level) for level in range(1, 6)]

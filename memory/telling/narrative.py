"""A run in plain language, from both sides. It holds no typed text.

It tells what happened and draws no conclusion: finding what has worked, where, and what has
changed is left to whoever recalls it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from arena.levels.definitions import level_name
from arena.maps import MAPS
from arena.plan import Plan
from arena.records.behaviour import opening_lane, style_of
from arena.records.cons import cons_of
from arena.records.level_record import LevelRecord, Moment
from arena.rules import TICK_RATE
from arena.terms import Outcome, Style
from memory.habits.highlights import is_own_goal, progress_of
from memory.habits.places import place_of, waiting_place
from memory.telling.wording import con_name, count, listed, map_name, place_name, read_title, times

STYLE_VERBS: dict[Style, str] = {"camp": "camped", "rush": "rushed", "kite": "kited"}
ENDINGS: dict[Outcome, str] = {
    "won": "won",
    "died": "died",
    "timeout": "ran out of time",
    "abandoned": "gave up",
}
VERDICTS = {"confirmed": "right", "misread": "wrong"}


def narrate(
    number: int,
    records: Sequence[LevelRecord],
    earlier: Sequence[Sequence[LevelRecord]] = (),
    plans: Sequence[Plan] = (),
) -> str:
    """`plans` holds the plan of each record, where that is known. `earlier` is not read.

    Every line names its run, so that a fact cut out of the text can still be dated. The number
    also keeps two like runs from being one text, which Cognee would store once.
    """
    lines = list(_summary(records))
    for index, record in enumerate(records):
        plan = plans[index] if index < len(plans) else Plan()
        lines.append(narrate_attempt(record))
        told = (_enemy(record, plan), *_reads(record, plan), *_events(record))
        lines += [f"In level {record.level}, {sentence}" for sentence in told]
    return "\n".join(f"Run {number}: {line}" for line in lines)


def narrate_attempt(record: LevelRecord) -> str:
    """The player's side of one attempt."""
    deeds = [f"carried the {record.weapon}"]
    if record.map_id in MAPS:
        if lane := opening_lane(record):
            deeds.append(f"took the {lane} side")
        if waited := waiting_place(record):
            deeds.append(f"camped at {place_name(record.map_id, waited[0])}")
        elif style := style_of(record):
            deeds.append(STYLE_VERBS[style])
    if heals := record.of("heal"):
        deeds.append(f"reached for a medkit at {heals[0].amount} HP")
    deeds.append(f"{ENDINGS[record.outcome]} after {count(record.ticks // TICK_RATE, 'second')}")
    return f"In level {record.level}, {level_name(record.level)}, the player {listed(deeds)}."


def _summary(records: Sequence[LevelRecord]) -> Iterator[str]:
    progress = progress_of(records)
    where = f" on the map {map_name(records[0].map_id)}" if records else ""
    yield (
        f"The player {progress.outcome or 'left'} the run{where}, "
        f"with {count(progress.won, 'level')} won."
    )
    shots, hits = sum(r.shots for r in records), sum(r.hits for r in records)
    totals = [
        count(sum(record.kills for record in records), "kill"),
        count(sum(record.deaths for record in records), "death"),
        f"{count(sum(record.heals for record in records), 'medkit')} used",
        f"{count(sum(record.tasks for record in records), 'task')} finished",
    ]
    aim = f"had {hits / shots:.0%} accuracy" if shots else "never fired"
    yield f"The player {aim}, with {listed(totals)}."


def _enemy(record: LevelRecord, plan: Plan) -> str:
    deeds = [f"carried the {record.enemy_weapon}"]
    if stance := record.enemy_stance or plan.stance:
        deeds.append(f"took the stance {stance}")
    if place := record.map_id in MAPS and MAPS[record.map_id].place(plan.search_first):
        deeds.append(f"meant to search {place.name} first")
    elif side := record.enemy_side or plan.side:
        deeds.append(f"meant to search the {side} side first")
    deeds.append(f"dealt {record.damage_taken} damage for {record.damage_dealt} taken")
    return f"the enemy {listed(deeds)}."


def _reads(record: LevelRecord, plan: Plan) -> Iterator[str]:
    played = [event for event in record.moments if event.kind in ("read", *VERDICTS)]
    for kind in dict.fromkeys([*(read.kind for read in plan.reads), *(e.note for e in played)]):
        fates = []
        for verdict, word in VERDICTS.items():
            if events := [e for e in played if (e.kind, e.note) == (verdict, kind)]:
                places = listed(list(dict.fromkeys(_place(record, event) for event in events)))
                fates.append(f"proved {word} {times(len(events))} at {places}")
        fate = listed(fates) if fates else "was not put to the test"
        yield f'the enemy\'s read "{read_title(kind)}" {fate}.'


def _events(record: LevelRecord) -> Iterator[str]:
    kinds = ("ambush", "seen_through", "kill", "death", "exit")
    events = [*cons_of(record), *(event for event in record.moments if event.kind in kinds)]
    told = (_event(record, event) for event in sorted(events, key=lambda event: event.tick))
    return iter(dict.fromkeys(told))


def _event(record: LevelRecord, event: Moment) -> str:
    place, cause = _place(record, event), event.note
    match event.kind:
        case "ambush":
            return f"the enemy ambushed the player at {place}."
        case "con":
            return f"the player fooled the enemy with {con_name(cause)} at {place}."
        case "seen_through":
            return f"the enemy saw through {con_name(cause)} at {place}."
        case "exit":
            return f"the player carried the core to the exit at {place}."
        case "kill" if is_own_goal(cause):
            return f"the enemy died to its {cause} while the player was at {place}."
        case "kill":
            return f"the player killed the enemy from {place} with the {cause or record.weapon}."
        case _ if is_own_goal(cause):
            return f"the player died to their {cause} at {place}."
        case _:
            return f"the enemy killed the player at {place} with the {cause}."


def _place(record: LevelRecord, event: Moment) -> str:
    return place_name(record.map_id, place_of(record, event))

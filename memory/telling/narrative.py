"""A run in plain language, from both sides. It holds no typed text.

It tells what happened and draws no conclusion: finding what has worked, where, and what has
changed is left to whoever recalls it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.levels.definitions import level_name
from arena.maps import MAPS, map_name
from arena.plan import Plan
from arena.records.incidents import Incident, is_own_goal
from arena.records.level_record import LevelRecord, MomentKind
from arena.records.observation import Observation
from arena.rules import TICK_RATE
from arena.technique import lessons_in
from arena.terms import Outcome, Style
from memory.observing import ObservedRun
from memory.telling.footwork import rhythm_of
from memory.telling.wording import con_name, count, listed, place_name, read_title, times

STYLE_VERBS: dict[Style, str] = {"camp": "camped", "rush": "rushed", "kite": "kited"}
ENDINGS: dict[Outcome, str] = {
    "won": "won",
    "died": "died",
    "timeout": "ran out of time",
    "abandoned": "gave up",
}
VERDICTS: dict[MomentKind, str] = {"confirmed": "right", "misread": "wrong"}


def narrate(number: int, run: ObservedRun, plans: Sequence[Plan] = ()) -> str:
    """`plans` holds the plan of each attempt, where that is known.

    Every line names its run, so that a fact cut out of the text can still be dated. The number
    also keeps two like runs from being one text, which Cognee would store once.
    """
    lines = list(_summary(run))
    for index, seen in enumerate(run.attempts):
        plan = plans[index] if index < len(plans) else Plan()
        lines.append(narrate_attempt(seen))
        told = (
            *_footwork(seen.record),
            _enemy(seen.record, plan),
            *_lessons(plan),
            *_reads(seen, plan),
            *_incidents(seen),
        )
        lines += [f"In level {seen.record.level}, {sentence}" for sentence in told]
    return "\n".join(f"Run {number}: {line}" for line in lines)


def narrate_attempt(seen: Observation) -> str:
    """The player's side of one attempt."""
    record = seen.record
    deeds = [f"carried the {record.weapon}"]
    if seen.lane:
        deeds.append(f"took the {seen.lane} side")
    if seen.wait:
        deeds.append(f"camped at {place_name(record.map_id, seen.wait.place)}")
    elif seen.style:
        deeds.append(STYLE_VERBS[seen.style])
    if seen.healed_at is not None:
        deeds.append(f"reached for a medkit at {seen.healed_at} HP")
    deeds.append(f"{ENDINGS[record.outcome]} after {count(record.ticks // TICK_RATE, 'second')}")
    return f"In level {record.level}, {level_name(record.level)}, the player {listed(deeds)}."


def _summary(run: ObservedRun) -> Iterator[str]:
    records, progress, totals = run.records, run.progress, run.totals
    where = f" on the map {map_name(records[0].map_id)}" if records else ""
    yield (
        f"The player {progress.outcome or 'left'} the run{where}, "
        f"with {count(progress.won, 'level')} won."
    )
    counts = [
        count(totals.kills, "kill"),
        count(totals.deaths, "death"),
        f"{count(totals.heals, 'medkit')} used",
        f"{count(totals.tasks, 'task')} finished",
    ]
    aim = f"had {totals.accuracy:.0%} accuracy" if totals.shots else "never fired"
    yield f"The player {aim}, with {listed(counts)}."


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


def _footwork(record: LevelRecord) -> Iterator[str]:
    if rhythm := rhythm_of(learn(Footwork(), record.spells)):
        yield f"the player {rhythm.past}."


def _lessons(plan: Plan) -> Iterator[str]:
    for lesson in lessons_in(plan.technique):
        yield f'the enemy brought the lesson "{lesson.deed}" from rehearsal.'


def _reads(seen: Observation, plan: Plan) -> Iterator[str]:
    played = seen.notes("read", *VERDICTS)
    for kind in dict.fromkeys([*(read.kind for read in plan.reads), *played]):
        fates = []
        for verdict, word in VERDICTS.items():
            if places := [_place(seen, one) for one in seen.of(verdict) if one.note == kind]:
                where = listed(list(dict.fromkeys(places)))
                fates.append(f"proved {word} {times(len(places))} at {where}")
        fate = listed(fates) if fates else "was not put to the test"
        yield f'the enemy\'s read "{read_title(kind)}" {fate}.'


def _incidents(seen: Observation) -> Iterator[str]:
    incidents = seen.of("ambush", "con", "seen_through", "kill", "death", "exit")
    return iter(dict.fromkeys(_incident(seen, incident) for incident in incidents))


def _incident(seen: Observation, incident: Incident) -> str:
    place, cause = _place(seen, incident), incident.note
    match incident.kind:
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
            weapon = cause or seen.record.weapon
            return f"the player killed the enemy from {place} with the {weapon}."
        case _ if is_own_goal(cause):
            return f"the player died to their {cause} at {place}."
        case _:
            return f"the enemy killed the player at {place} with the {cause}."


def _place(seen: Observation, incident: Incident) -> str:
    return place_name(seen.record.map_id, incident.place)

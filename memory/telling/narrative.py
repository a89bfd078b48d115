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
from arena.perks import PERKS
from arena.plan import Plan
from arena.records.incidents import Incident, IncidentKind, is_own_goal
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import TICK_RATE
from arena.technique import lessons_in
from arena.terms import Outcome, Style
from arena.twists import TWISTS
from memory.observing import ObservedRun
from memory.telling.footwork import rhythm_of
from memory.telling.wording import con_name, count, listed, means, place_name, read_title, times

STYLE_VERBS: dict[Style, str] = {"camp": "camped", "rush": "rushed", "kite": "kited"}
ENDINGS: dict[Outcome, str] = {
    "won": "won",
    "died": "died",
    "timeout": "ran out of time",
    "abandoned": "gave up",
}
VERDICTS: dict[IncidentKind, str] = {"confirmed": "right", "misread": "wrong"}


def narrate(number: int, run: ObservedRun, plans: Sequence[Plan] = ()) -> str:
    """`plans` holds the plan of each attempt, where that is known.

    Every line names its run, so that a fact cut out of the text can still be dated. The number
    also keeps two like runs from being one text, which Cognee would store once.
    """
    lines = list(_summary(run))
    for index, (stage, seen) in enumerate(zip(run.stages, run.attempts, strict=True)):
        plan = plans[index] if index < len(plans) else Plan()
        told = (
            f"{level_name(seen.record.level)}, {_player(seen)}",
            *_kit(seen.record, plan),
            *_footwork(seen.record),
            _enemy(seen.record, plan),
            *_lessons(plan),
            *_reads(seen, plan),
            *_incidents(seen),
        )
        lines += [f"In level {stage}, {sentence}" for sentence in told]
    return "\n".join(f"Run {number}: {line}" for line in lines)


def narrate_attempt(seen: Observation) -> str:
    """The player's side of one attempt."""
    return f"In {level_name(seen.record.level)}, {_player(seen)}"


def _player(seen: Observation) -> str:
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
    ending = "died in the instant of winning" if seen.traded else ENDINGS[record.outcome]
    deeds.append(f"{ending} after {count(record.ticks // TICK_RATE, 'second')}")
    return f"the player {listed(deeds)}."


def _kit(record: LevelRecord, plan: Plan) -> Iterator[str]:
    if record.twist in TWISTS:
        yield f'both played under the twist "{TWISTS[record.twist].title}".'
    for perk in (PERKS[name] for name in record.perks if name in PERKS):
        if perk.name in record.perks_used:
            yield f'the player used the perk "{perk.title}".'
        else:
            yield f'the player carried the perk "{perk.title}" and did not use it.'
        if perk.name in plan.ready_for:
            yield f'the enemy was ready for the perk "{perk.title}".'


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
    if plan.puzzled:
        yield "the enemy hesitated, puzzled because the player had stopped moving as they used to."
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
            return f"the enemy died to {means(cause, 'its')} while the player was at {place}."
        case "kill":
            weapon = means(cause or seen.record.weapon, "the")
            return f"the player killed the enemy from {place} with {weapon}."
        case _ if is_own_goal(cause):
            return f"the player died to {means(cause, 'their')} at {place}."
        case _:
            return f"the enemy killed the player at {place} with {means(cause, 'the')}."


def _place(seen: Observation, incident: Incident) -> str:
    return place_name(seen.record.map_id, incident.place)

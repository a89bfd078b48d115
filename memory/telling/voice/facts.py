"""The facts that lines ask for, as they stand between levels. `script.py` adds those of play."""

from __future__ import annotations

from collections.abc import Sequence

from arena.levels.definitions import LEVELS, level_name
from arena.perks import PERKS
from arena.plan import Plan
from arena.records.incidents import is_own_goal
from arena.rules import TICK_RATE
from arena.technique import lessons_in
from memory.habits.chronicle import Chronicle, commonest
from memory.habits.moments import KeptMoment
from memory.observing import ObservedRun
from memory.telling.voice.character import tone_of
from memory.telling.voice.lines import Value
from memory.telling.wording import con_name, habit_name, place_name

ECHOES = {
    "death": "died_here_in",
    "kill": "killed_here_in",
    "flawless": "killed_here_in",
    "wait": "waited_here_in",
}


def standing_facts(chronicle: Chronicle) -> dict[str, Value]:
    """Those that no level changes."""
    return {
        "tone": tone_of(chronicle),
        "runs": chronicle.runs,  # Finished.
        "this_run": chronicle.runs + 1,
        "victories": chronicle.victories,
    }


def career_facts(chronicle: Chronicle) -> dict[str, Value]:
    facts = standing_facts(chronicle) | {
        "deaths": chronicle.deaths,
        "kills": chronicle.kills,
        "misreads": sum(chronicle.misreads.values()),
        "streak": chronicle.streak,  # Levels won in a row.
        "same_weapon": chronicle.same_weapon,  # Picks in a row.
    }
    for deaths, map_id, place in commonest(chronicle.deaths_at)[:1]:
        facts |= {"deaths_there": deaths, "deadliest_place": place_name(map_id, place)}
    return facts


def moment_facts(chronicle: Chronicle, moment: KeptMoment) -> dict[str, Value]:
    def here(counts: dict[str, dict[str, int]]) -> int:
        return counts.get(moment.map_id, {}).get(moment.place, 0)

    facts: dict[str, Value] = {
        "moment": moment.kind,
        "place": place_name(moment.map_id, moment.place),
        "level_name": level_name(moment.level),
        "run": moment.run,
        "then": "last run" if moment.run == chronicle.runs else f"in run {moment.run}",
        "seconds": moment.tick // TICK_RATE,
        "amount": moment.amount,  # HP, levels or lives, by the moment's kind.
        "deaths_here": here(chronicle.deaths_at),
        "kills_here": here(chronicle.kills_at),
        "waits_here": here(chronicle.waits_at),
    }
    if moment.kind == "ambush":
        return facts | about_read(moment.note)
    return facts | (about_con(moment.note) if moment.kind == "con" else about_cause(moment.note))


def about_read(kind: str) -> dict[str, Value]:
    return {"read": kind, "habit": habit_name(kind)} if kind else {}


def about_con(con: str) -> dict[str, Value]:
    return {"con": con, "trick": con_name(con)}


def about_cause(cause: str) -> dict[str, Value]:
    return {"cause": cause, "own_goal": int(is_own_goal(cause))} if cause else {}


def read_facts(plan: Plan) -> dict[str, Value]:
    """The plan's reads are on the briefing. Its weapon and side are sealed, and are never facts."""
    return about_read(plan.reads[0].kind if plan.reads else "") | {"reads": len(plan.reads)}


def lesson_facts(plan: Plan, runs: int) -> dict[str, Value]:
    """The plan's lessons take turns, run by run, at being the one that it speaks of."""
    lessons = lessons_in(plan.technique)
    named: dict[str, Value] = {"lesson": lessons[runs % len(lessons)].name} if lessons else {}
    return named | {"lessons": len(lessons)}


def perk_facts(perks: Sequence[str], turn: int) -> dict[str, Value]:
    """Like lessons, perks take turns at being the one that it speaks of."""
    titles = [PERKS[name].title for name in perks if name in PERKS]
    return {"perk": titles[turn % len(titles)]} if titles else {}


def level_facts(before: Chronicle, so_far: ObservedRun, level: int) -> dict[str, Value]:
    """For the coming level, given the chronicle from before this run and its attempts so far."""
    career, records = before.counting(so_far), so_far.records
    stage, tries = so_far.progress.stage, 1 + sum(record.level == level for record in records)
    facts = standing_facts(career) | {
        "level": stage,  # Its place in the run, which says nothing of its goal.
        "level_name": level_name(level),
        "goal": LEVELS[level].kind,
        "lives": so_far.progress.lives,
        "tries": tries,  # At this level, counting the coming one.
        "streak": career.streak,
        "new_level": int(stage > before.best_level and tries == 1),  # Never reached before.
    }
    if career.weapon:
        facts["last_weapon"] = career.weapon
    if records:
        facts["last_outcome"] = records[-1].outcome
        if records[-1].outcome == "died" and records[-1].killed_by:
            facts["last_killer"] = records[-1].killed_by
    return facts


def level_counts(career: Chronicle, map_id: str) -> dict[str, int]:
    """What the events of the coming level add to."""
    tables = {
        "deaths_here": career.deaths_at.get(map_id, {}),
        "kills_here": career.kills_at.get(map_id, {}),
        "waits_here": career.waits_at.get(map_id, {}),
        "deaths_by_cause": career.killed_by,
        "read_right": career.ambushes,
        "read_wrong": career.misreads,
    }
    return {
        "deaths": career.deaths,
        "kills": career.kills,
        "misreads": sum(career.misreads.values()),
        "same_weapon": career.same_weapon,
        "outpicked": career.outpicked,
        **{f"{name} {key}": n for name, table in tables.items() for key, n in table.items()},
        **{
            f"{ECHOES[moment.kind]} {moment.place}": moment.run
            for moment in career.moments
            if moment.map_id == map_id and moment.kind in ECHOES
            if moment.kind != "kill" or not is_own_goal(moment.note)
        },
    }


def run_facts(before: Chronicle, run: ObservedRun) -> dict[str, Value]:
    """For a run that has just ended."""
    progress, totals = run.progress, run.totals
    return {
        "outcome": progress.outcome or "left",
        "level": progress.stage,
        "new_level": int(0 < before.best_level < progress.stage),
        "lives": progress.lives,
        "levels_won": progress.won,
        "fights": len(run.fights),
        "weapons": len({record.weapon for record in run.records}),
        "run_shots": totals.shots,
        "run_ambushes": sum(len(seen.of("confirmed")) for seen in run.attempts),
        "run_misreads": sum(len(seen.of("misread")) for seen in run.attempts),
    }

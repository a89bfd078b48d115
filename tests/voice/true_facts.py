"""The facts behind a line, counted afresh from every record of a career.

Nothing here reads the chronicle's counts or a script, so the two can be held against each other.
"""

from itertools import takewhile

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.reads import READS
from arena.records.observation import observe
from arena.terms import CON_NAMES

BEATS = {"rifle": "railgun", "railgun": "shotgun", "shotgun": "rifle"}
TEN_SECONDS = 300


def place(record, x, y):
    return MAPS[record.map_id].place_at(x, y).name


def trailing(records, holds):
    return len(list(takewhile(holds, reversed(records))))


def won(records):
    return sum(record.outcome == "won" for record in records)


def lives(records):
    return 3 - sum(record.outcome in ("died", "timeout") for record in records)


def furthest(runs):
    return max((min(won(run) + 1, 5) for run in runs), default=0)


def events(records, kind, until=None):
    """Each as its map, its place and its note. `until` is a tick of the last record."""
    return [
        (record.map_id, place(record, event.x, event.y), event.note)
        for record in records
        for event in record.moments
        if event.kind == kind
        and not (kind == "kill" and event.note.startswith("own"))
        and not (record is records[-1] and until is not None and event.tick > until)
    ]


def waits(records):
    spots = ((record, wait.spot) for record in records if (wait := observe(record).wait))
    return [(record.map_id, place(record, *spot), "") for record, spot in spots]


def here(found, map_id, name):
    return sum(event[:2] == (map_id, name) for event in found)


def about(kind, note):
    if not note:
        return {}
    if kind in ("con", "seen_through"):
        return {"con": note, "trick": CON_NAMES[note]}
    if kind in ("kill", "death", "flawless"):
        return {"cause": note, "own_goal": int(note.startswith("own"))}
    return {"read": note, "habit": READS[note].habit}


def between_levels(runs, this_run=()):
    records = [record for run in (*runs, this_run) for record in run]
    deaths, kills = events(records, "death"), events(records, "kill")
    victories = sum(won(run) == 5 for run in runs)
    rival = victories or len(runs) >= 6 or len(kills) >= 15
    facts = {
        "tone": "stranger" if not runs else "rival" if rival else "student",
        "runs": len(runs),
        "this_run": len(runs) + 1,
        "victories": victories,
        "deaths": len(deaths),
        "kills": len(kills),
        "misreads": len(events(records, "misread")),
        "streak": trailing(records, lambda record: record.outcome == "won"),
        "same_weapon": trailing(records, lambda record: record.weapon == records[-1].weapon),
    }
    if deaths:
        worst = max((here(deaths, map_id, name), map_id, name) for map_id, name, _ in deaths)
        facts["deaths_there"], _, facts["deadliest_place"] = worst
    return facts


def of_moment(runs, moment):
    """Fails unless the moment's own record bears it out."""
    records = [record for run in runs for record in run]
    run = runs[moment.run - 1]
    record, name = run[moment.attempt - 1], MAPS[moment.map_id].place(moment.place).name
    then = [e for e in record.moments if e.tick == moment.tick and place(record, e.x, e.y) == name]
    seen = {(event.kind, event.note) for event in then}
    so_far = records[: next(i for i, one in enumerate(records) if one is record) + 1]
    ended_there = bool(then) or name == place(record, *record.track[-1])
    victory = won(run) == 5 and moment.amount == lives(run)
    first = not any(won(earlier) == 5 for earlier in runs[: moment.run - 1])
    assert (moment.level, moment.map_id) == (record.level, record.map_id)
    assert {
        "death": ("death", moment.note) in seen,
        "kill": ("kill", moment.note) in seen,
        "flawless": ("kill", moment.note) in seen and not record.damage_taken,
        "con": ("con", moment.note) in seen,
        "ambush": seen & {("ambush", moment.note), ("confirmed", moment.note)}
        and any(0 <= death.tick - moment.tick <= TEN_SECONDS for death in record.of("death")),
        "wait": here(waits([record]), record.map_id, name),
        "comeback": ended_there and (record.outcome, record.lowest_hp) == ("won", moment.amount),
        "escape": ended_there and (record.outcome, record.level) == ("won", 4),
        "breach": ended_there and (record.outcome, record.level) == ("won", 2),
        "streak": ended_there and moment.amount == trailing(so_far, lambda r: r.outcome == "won"),
        "first_win": ended_there and victory and first,
        "win": ended_there and victory and not first,
        "timeout": ended_there and record.outcome == "timeout",
        "quit": ended_there and lives(run) and record is run[-1] and record.outcome != "won",
        "left": ended_there and lives(run) and record is run[-1],
    }[moment.kind], moment
    return about(moment.kind, moment.note) | {
        "moment": moment.kind,
        "place": name,
        "level_name": LEVELS[record.level].name,
        "run": moment.run,
        "then": "last run" if moment.run == len(runs) else f"in run {moment.run}",
        "seconds": moment.tick // 30,
        "amount": moment.amount,
        "deaths_here": here(events(records, "death"), record.map_id, name),
        "kills_here": here(events(records, "kill"), record.map_id, name),
        "waits_here": here(waits(records), record.map_id, name),
    }


def at_reveal(runs, this_run):
    """The last record of `this_run` is the level in question."""
    *before, record = this_run
    earlier = [one for run in (*runs, before) for one in run]
    tries = sum(one.level == record.level for one in this_run)
    mine, theirs = record.weapon, record.enemy_weapon

    def outpicked(one):
        return BEATS[one.enemy_weapon] == one.weapon

    facts = between_levels(runs, before) | {
        "level": won(before) + 1,
        "level_name": LEVELS[record.level].name,
        "goal": LEVELS[record.level].kind,
        "lives": lives(before),
        "tries": tries,
        "new_level": int(tries == 1 and won(before) + 1 > furthest(runs)),
        "weapon": mine,
        "enemy_weapon": theirs,
        "edge": "even" if mine == theirs else "mine" if outpicked(record) else "yours",
        "same_weapon": trailing([*earlier, record], lambda one: one.weapon == mine),
        "outpicked": trailing([*earlier, record], outpicked),
        "outpicked_before": trailing(earlier, outpicked),
        "borrowed": int(bool(before) and before[-1].killed_by == mine),
    }
    facts |= {"last_weapon": earlier[-1].weapon} if earlier else {}
    return facts | ({"last_outcome": before[-1].outcome} if before else {})


def at_event(runs, this_run, event):
    """With no event, at the end of the level."""
    record = this_run[-1]
    records = [one for run in (*runs, this_run) for one in run]
    tick = event.tick if event else record.ticks
    name = place(record, *((event.x, event.y) if event else record.track[-1]))
    deaths, kills, right, wrong = (
        events(records, kind, tick) for kind in ("death", "kill", "confirmed", "misread")
    )
    lately = [one for one in record.moments if 0 <= tick - one.tick <= TEN_SECONDS]
    facts = at_reveal(runs, this_run) | {
        "place": name,
        "seconds": tick // 30,
        "final": int(tick == record.ticks),
        "deaths": len(deaths),
        "kills": len(kills),
        "misreads": len(wrong),
        "deaths_here": here(deaths, record.map_id, name),
        "kills_here": here(kills, record.map_id, name),
        "waits_here": here(waits(records[:-1]), record.map_id, name),
        "conned": int(any(one.kind in ("con", "misread") for one in lately)),
    }
    if tick == record.ticks:
        facts |= {"shots": record.shots, "hits": record.hits, "misses": record.shots - record.hits}
        facts |= {"dealt": record.damage_dealt, "taken": record.damage_taken}
        facts |= {"lowest_hp": record.lowest_hp, "downed": len(record.of("kill"))}
        armed = any(one.note != "decoy" for one in record.of("throw"))
        facts["attacked"] = int(bool(record.shots or armed))
        facts["traded"] = int(record.outcome == "won" and bool(record.of("death")))
    if event is None or event.kind == "task":
        return facts
    if event.kind == "death":
        caught = [one.note for one in lately if one.kind in ("confirmed", "ambush")]
        facts |= about("confirmed", caught[-1] if caught else "")
    return (
        facts
        | about(event.kind, event.note)
        | {
            "hidden": int(event.kind == "ambush"),
            "phase": event.amount,
            "deaths_by_cause": sum(note == event.note for *_, note in deaths),
            "read_right": sum(note == event.note for *_, note in right),
            "read_wrong": sum(note == event.note for *_, note in wrong),
        }
    )


def echoes(runs, map_id, name):
    """For each earlier run, which of "you did that here in run N, too" hold of it."""
    for number, run in enumerate(runs, 1):
        found = {
            "died_here_in": events(run, "death"),
            "killed_here_in": events(run, "kill"),
            "waited_here_in": waits(run),
        }
        yield {fact: number for fact, where in found.items() if here(where, map_id, name)}


def at_debrief(runs, run):
    outcome = "won" if won(run) == 5 else "left" if lives(run) else "lost"
    return between_levels([*runs, run]) | {
        "this_run": len(runs) + 1,
        "outcome": outcome,
        "level": furthest([run]),
        "new_level": int(bool(runs) and furthest([run]) > furthest(runs)),
        "lives": lives(run),
        "levels_won": won(run),
        "fights": len(run),
        "weapons": len({record.weapon for record in run}),
        "run_shots": sum(record.shots for record in run),
        "run_ambushes": len(events(run, "confirmed")),
        "run_misreads": len(events(run, "misread")),
    }

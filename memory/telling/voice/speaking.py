"""A run's speech from greeting to debrief. Each step is given what the last one returned."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from arena.dice import derive_seed
from arena.plan import Plan
from memory.habits.chronicle import Chronicle
from memory.habits.moments import KeptMoment
from memory.observing import ObservedRun
from memory.strategy.pipeline import WrittenLine
from memory.telling.voice import facts
from memory.telling.voice.choosing import Repertoire, repertoire
from memory.telling.voice.lines import LINES, Said
from memory.telling.voice.script import Script, spoken

DAYS_AWAY = 2
REMINISCE_EVERY = 4
"""After every so many runs, the greeting reaches back past the latest two."""
LUCK = 40


def greeting(
    chronicle: Chronicle, now: datetime, written: tuple[WrittenLine, ...] = ()
) -> tuple[Said, ...]:
    """What it says at the briefing: a word on a long absence, then a moment recalled."""
    voice, known = repertoire(chronicle, written), facts.career_facts(chronicle)
    days = (now - chronicle.played_at).days if chronicle.played_at else 0
    welcome = None
    if days >= DAYS_AWAY:
        welcome = voice.choose("return", known | {"days": days}, insist=True)
    subjects = [facts.moment_facts(chronicle, moment) for moment in _worth_recalling(chronicle)]
    recalls = (voice.choose("briefing", known | one, insist=True) for one in subjects or [{}])
    recall = None
    for line in filter(None, recalls):
        if voice.is_new(line):
            recall = line
            break
        recall = recall or line
    return tuple(line for line in (welcome, recall) if line)


def greet(chronicle: Chronicle, now: datetime, written: tuple[WrittenLine, ...] = ()) -> str:
    """The greeting as one text."""
    return " ".join(line.text for line in greeting(chronicle, now, written))


def challenge(chronicle: Chronicle) -> str:
    """The greeting before a showdown. Memory is not told of showdowns, so the lines take turns."""
    known = facts.career_facts(chronicle)
    lines = [line for line in LINES["showdown"] if line.fits(known)]
    return lines[chronicle.runs % len(lines)].say(known).text


def opening(
    chronicle: Chronicle,
    plan: Plan,
    map_id: str,
    seed: int,
    now: datetime,
    written: tuple[WrittenLine, ...] = (),
    *,
    lesson_told: bool = False,
) -> tuple[str, Script]:
    """What it says while the player picks a run's first weapon, and that level's script.

    If the briefing has just told of a new lesson, it speaks of something else.
    """
    voice = repertoire(chronicle, written).after(*greeting(chronicle, now, written))
    line = _pick_line(voice, chronicle, plan, lesson_told=lesson_told)
    voice = replace(voice.after(line), seed=seed)
    return _text(line), _script(voice, plan, chronicle, ObservedRun(), 1, map_id)


def following(
    script: Script | None,
    chronicle: Chronicle,
    so_far: ObservedRun,
    plan: Plan,
    level: int,
) -> tuple[str, Script]:
    """The same for the next level, given the script under which the latest attempt was played."""
    script, last = _or_silent(script, chronicle), so_far.attempts[-1]
    said = spoken(script, last)
    voice, career = script.repertoire.after(*said.values()), chronicle.counting(so_far)
    # A level's last line comes as the level ends, so it stays up during the pick.
    line = said.get(last.record.ticks)
    if line is None:
        line = _pick_line(voice, career, plan, insist=False)
        voice = voice.after(line)
    return _text(line), _script(voice, plan, chronicle, so_far, level, last.record.map_id)


def closing(
    script: Script | None, before: Chronicle, after: Chronicle, run: ObservedRun
) -> tuple[str, list[str]]:
    """Its last word on a run that has ended, and the ids of all the lines that it said in it."""
    script = _or_silent(script, before)
    voice = script.repertoire
    # A run that was left at a weapon pick has a script for a level that was never played.
    if script.counts.get("attempts") == len(run.attempts) - 1:
        voice = voice.after(*spoken(script, run.attempts[-1]).values())
    known = facts.career_facts(after) | facts.run_facts(before, run) | {"this_run": after.runs}
    debrief = voice.choose("debrief", known, insist=True)
    return _text(debrief), list(voice.after(debrief).said)


def farewell(chronicle: Chronicle) -> str:
    """Its last words, as the player erases its memory."""
    return _text(repertoire(chronicle).choose("erase", facts.career_facts(chronicle), insist=True))


def epitaph(chronicle: Chronicle) -> str:
    """What it tells other people about the player."""
    return _text(Repertoire(chronicle.runs).choose("epitaph", facts.career_facts(chronicle)))


def _worth_recalling(chronicle: Chronicle) -> list[KeptMoment]:
    """Best first. Old moments go partly by lot, or the same few would come up every time."""

    def worth(moment: KeptMoment) -> tuple[bool, bool, int]:
        age = chronicle.runs - moment.run
        luck = derive_seed(chronicle.runs, *moment.when) % LUCK if age else 0
        fresh = (moment.kind, moment.place) not in told_last_time
        return (age >= 2 if reminisce else age == 0), fresh, moment.weight + luck

    # The last greeting will have been about the run before this one.
    told_last_time = {
        (moment.kind, moment.place)
        for moment in chronicle.moments
        if moment.run == chronicle.runs - 1
    }
    latest = {moment.kind for moment in chronicle.moments if moment.run == chronicle.runs}
    reminisce = chronicle.runs % REMINISCE_EVERY == 0 and "first_win" not in latest
    return sorted(chronicle.moments, key=worth, reverse=True)


def _pick_line(
    voice: Repertoire,
    career: Chronicle,
    plan: Plan,
    *,
    insist: bool = True,
    lesson_told: bool = False,
) -> Said | None:
    brought = facts.read_facts(plan) | facts.perk_facts(plan.ready_for, career.runs)
    if not lesson_told:
        brought |= facts.lesson_facts(plan, career.runs)
    return voice.choose("pick", facts.career_facts(career) | brought, insist=insist)


def _script(
    voice: Repertoire, plan: Plan, before: Chronicle, so_far: ObservedRun, level: int, map_id: str
) -> Script:
    known = facts.level_facts(before, so_far, level) | {"sure": int(bool(plan.weapon))}
    known |= facts.lesson_facts(plan, before.runs)
    counts = facts.level_counts(before.counting(so_far), map_id)
    return Script(known, counts | {"attempts": len(so_far.attempts)}, voice)


def _or_silent(script: Script | None, chronicle: Chronicle) -> Script:
    """A run that began under format 1 has no script, and has said nothing so far."""
    return script if script and script.facts else Script(repertoire=repertoire(chronicle))


def _text(line: Said | None) -> str:
    return line.text if line else ""

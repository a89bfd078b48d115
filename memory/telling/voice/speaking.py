"""A run's speech from greeting to debrief. Each step is given what the last one returned."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from arena.dice import derive_seed
from arena.plan import Plan
from arena.records.level_record import LevelRecord
from memory.habits.chronicle import Chronicle, chronicle_after, counting
from memory.habits.moments import KeptMoment
from memory.telling.voice import facts
from memory.telling.voice.choosing import Repertoire, repertoire
from memory.telling.voice.lines import Said, WrittenLine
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


def taunt(chronicle: Chronicle, plan: Plan) -> str:
    """What it says while the player picks a run's first weapon."""
    return _text(_pick_line(repertoire(chronicle), chronicle, plan))


def opening(
    chronicle: Chronicle,
    plan: Plan,
    map_id: str,
    seed: int,
    now: datetime,
    *,
    written: tuple[WrittenLine, ...] = (),
    sure: bool = False,
) -> Script:
    """The first level's script. `sure` says that the plan's weapon rests on a theory."""
    voice = repertoire(chronicle, written).after(*greeting(chronicle, now, written))
    line = _pick_line(voice, chronicle, plan)
    voice = replace(voice.after(line), seed=seed)
    return _script(voice, _text(line), chronicle, (), 1, map_id, sure)


def following(
    script: Script | None,
    chronicle: Chronicle,
    records: Sequence[LevelRecord],
    plan: Plan,
    level: int,
    *,
    sure: bool = False,
) -> Script:
    """The next level's script, given the one under which the last of `records` was played."""
    script, last = _or_silent(script, chronicle), records[-1]
    said = spoken(script, last)
    voice, career = script.repertoire.after(*said.values()), counting(chronicle, records)
    # A level's last line comes as the level ends, so it stays up during the pick.
    line = said.get(last.ticks)
    if line is None:
        line = _pick_line(voice, career, plan, insist=False)
        voice = voice.after(line)
    return _script(voice, _text(line), chronicle, records, level, last.map_id, sure)


def closing(
    script: Script | None, chronicle: Chronicle, records: Sequence[LevelRecord]
) -> tuple[Said, ...]:
    """Everything said in a run that has ended. The last is the debrief's line.

    Lines from before the last level are known by their ids alone.
    """
    script = _or_silent(script, chronicle)
    # A run that was left at a weapon pick has a script for a level that was never played.
    played = script.counts.get("attempts") == len(records) - 1
    said = tuple(spoken(script, records[-1]).values()) if played else ()
    known = facts.career_facts(chronicle_after(chronicle, 0, records))
    known |= facts.run_facts(chronicle, records) | {"this_run": chronicle.runs + 1}
    debrief = script.repertoire.after(*said).choose("debrief", known, insist=True)
    earlier = (Said(line, "pick", "") for line in script.repertoire.said)
    return (*earlier, *said, debrief or Said("", "debrief", ""))


def farewell(chronicle: Chronicle) -> str:
    """Its last words, as the player erases its memory."""
    return _text(repertoire(chronicle).choose("erase", facts.career_facts(chronicle), insist=True))


def epitaph(chronicle: Chronicle) -> str:
    """What it tells other people about the player."""
    return _text(Repertoire(chronicle.runs).choose("epitaph", facts.career_facts(chronicle)))


def _worth_recalling(chronicle: Chronicle) -> list[KeptMoment]:
    """Best first. Old moments go partly by lot, or the same few would come up every time."""

    def worth(moment: KeptMoment) -> tuple[bool, int]:
        age = chronicle.runs - moment.run
        luck = derive_seed(chronicle.runs, *moment.when) % LUCK if age else 0
        return (age >= 2 if reminisce else age == 0), moment.weight + luck

    latest = {moment.kind for moment in chronicle.moments if moment.run == chronicle.runs}
    reminisce = chronicle.runs % REMINISCE_EVERY == 0 and "first_win" not in latest
    return sorted(chronicle.moments, key=worth, reverse=True)


def _pick_line(
    voice: Repertoire, career: Chronicle, plan: Plan, *, insist: bool = True
) -> Said | None:
    return voice.choose("pick", facts.career_facts(career) | facts.read_facts(plan), insist=insist)


def _script(
    voice: Repertoire,
    line: str,
    before: Chronicle,
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    sure: bool,
) -> Script:
    return Script(
        taunt=line,
        facts=facts.level_facts(before, records, level, map_id) | {"sure": int(sure)},
        counts=facts.level_counts(counting(before, records), map_id) | {"attempts": len(records)},
        repertoire=voice,
    )


def _or_silent(script: Script | None, chronicle: Chronicle) -> Script:
    """A run that began under format 1 has no script, and has said nothing so far."""
    return script if script and script.facts else Script(repertoire=repertoire(chronicle))


def _text(line: Said | None) -> str:
    return line.text if line else ""

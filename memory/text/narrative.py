"""A run in plain language. It is made from level records alone, so it holds no typed text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from arena.levels.definitions import LEVELS
from arena.reads import READS
from arena.records.behaviour import opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.rules import TICK_RATE
from arena.terms import Outcome, Style
from memory.habits.profile import Profile, study
from memory.habits.read_detection import Run
from memory.habits.recollection import value_of
from memory.text.evidence import read_statuses
from memory.text.wording import count, listed, map_name

STYLE_VERBS: dict[Style, str] = {"camp": "camped", "rush": "rushed", "kite": "kited"}
ENDINGS: dict[Outcome, str] = {
    "won": "won",
    "died": "died",
    "timeout": "ran out of time",
    "abandoned": "gave up",
}


def narrate(number: int, records: Run, earlier: Sequence[Run]) -> str:
    """Every line names its run, so that a fact cut out of the text can still be dated.

    The number also keeps two like runs from being one text, which Cognee would store once.
    """
    runs = [*earlier, records]
    lines = [
        *_summary(study([records])),
        *_reads(runs),
        *(narrate_attempt(record) for record in records),
    ]
    story = [f"Run {number}: {line}" for line in lines]
    return "\n".join([*story, _current_habits(number, study(runs))])


def narrate_attempt(record: LevelRecord) -> str:
    deeds = [f"carried the {record.weapon}"]
    if lane := opening_lane(record):
        deeds.append(f"took the {lane} side")
    if style := style_of(record):
        deeds.append(STYLE_VERBS[style])
    if heals := record.of("heal"):
        deeds.append(f"reached for a medkit at {heals[0].amount} HP")
    deeds.append(f"{ENDINGS[record.outcome]} after {count(record.ticks // TICK_RATE, 'second')}")
    return f"In level {record.level}, {LEVELS[record.level].name}, the player {listed(deeds)}."


def _summary(run: Profile) -> Iterator[str]:
    verb = STYLE_VERBS[run.style.value] if run.style else "fought"
    side = f" on the {run.side.value} side" if run.side else ""
    place = f" of the map {map_name(run.map.value)}" if run.map else ""
    weapon = value_of(run.weapon)
    yield f"The player {verb}{side or ' near the start'}{place} with the {weapon}."
    aim = f"had {run.accuracy:.0%} accuracy" if run.shots else "never fired"
    yield (
        f"The player {aim}, with {count(run.kills, 'kill')}, {count(run.deaths, 'death')} "
        f"and {count(run.tasks, 'task')} finished."
    )
    if run.heals:
        yield f"The player healed {count(run.heals, 'time')}, usually below {run.heal_below} HP."
    else:
        yield "The player never healed."


def _reads(runs: Sequence[Run]) -> Iterator[str]:
    for read in read_statuses(runs):
        yield f'The read "{read.title}" is {read.status}. {read.evidence}'
    misread = {moment.note for record in runs[-1] for moment in record.of("misread")}
    for kind in sorted(misread & READS.keys()):
        yield f'The player proved the read "{READS[kind].title}" wrong.'


def _current_habits(number: int, profile: Profile) -> str:
    """Old runs pile up in Cognee's graph, so the newest one restates what now holds."""
    side, style = value_of(profile.side), value_of(profile.style)
    return (
        f"Current habits as of run {number}, replacing those of every earlier run: "
        f"side {side or 'unknown'}, weapon {profile.next_weapon}, "
        f"style {style or 'unknown'}, wins {profile.win_rate:.0%} of levels."
    )

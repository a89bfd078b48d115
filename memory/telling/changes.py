"""The one piece of news between two levels, if there is any. None gives away its next pick."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence

from arena.levels.definitions import LEVELS
from arena.perks import PERKS
from arena.plan import Plan, Read
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.technique import LESSONS, lessons_in
from arena.terms import Stance
from memory.habits.profile import Profile
from memory.habits.read_detection import Finding
from memory.telling.evidence import held_lately
from memory.telling.voice.lines import line_id
from memory.telling.wording import STANCE_TITLES

STIRRING = 0.6
"""The certainty at which the player is warned of a habit, while there is time to break it."""


def changes(
    before: Profile,
    after: Profile,
    last: LevelRecord,
    plan: Plan | None,
    level: int,
    heard: Collection[str] = (),
    earlier: Collection[str] = (),
    twist: str = "",
) -> tuple[str, ...]:
    """The weightiest change for the coming level, from the profile before and after a fight.

    `plan` is None while a model may yet replace it. `heard` are the ids of this run's lines,
    which are not repeated, and `earlier` those of the runs before.
    """

    def fits(read: Read) -> bool:
        return READS[read.kind].fits(read, LEVELS[level], last.map_id, twist)

    lessons = [lesson.name for lesson in lessons_in(plan.technique)] if plan else after.lessons
    found = (
        *_reads(before, after, fits, heard, earlier),
        *_perks(before, after, last),
        *_lessons(last.lessons, lessons, before),
        *_weapon(before, after),
        *_stance(before, last.enemy_stance, plan.stance if plan else None),
    )
    return tuple(_puzzlement(before, after)) or _first(found, heard)


def noticed(before: Profile, after: Profile, heard: Collection[str]) -> tuple[str, ...]:
    """What it has begun to pick up on, which is in no plan yet."""
    if after.fights and not before.fights and after.weapon:
        if after.side:
            return (f"It saw your {after.weapon.value} and your lane, and will expect them again.",)
        return (f"It saw your {after.weapon.value}, and will expect it again.",)
    known = {one.read.kind for one in (*before.findings, *after.held) if _stirs(one)}
    new = (one.read.kind for one in after.findings if _stirs(one) and one.read.kind not in known)
    unplayed = (kind for kind in new if not after.career.trial(kind).tried)
    return _first([f"It is starting to notice {READS[kind].habit}." for kind in unplayed], heard)


def _first(lines: Sequence[str], heard: Collection[str]) -> tuple[str, ...]:
    return tuple(line for line in lines if line_id(line) not in heard)[:1]


def _stirs(finding: Finding) -> bool:
    return finding.certainty >= STIRRING


def ready_line(perk: str) -> str:
    return f"It is ready for {PERKS[perk].title}. {PERKS[perk].counter}"


def _reads(
    before: Profile,
    after: Profile,
    fits: Callable[[Read], bool],
    heard: Collection[str],
    earlier: Collection[str],
) -> Iterator[str]:
    """A read that the coming level has no use for can wait for the debrief.

    One on the edge of certainty comes and goes from fight to fight, so only a lasting loss is told.
    """

    def playable(profile: Profile) -> dict[str, Finding]:
        return {one.read.kind: one for one in profile.held if fits(one.read)}

    was, now = playable(before), playable(after)
    for kind, finding in now.items():
        if kind in was or after.career.has_dropped(kind):
            continue
        spec = READS[kind]
        new = f"New read: {spec.title}. {spec.answer}"
        again, stopped = f"It is betting on {spec.habit} again.", line_id(_stopped(kind))
        standing = line_id(new) in heard or (line_id(again) in earlier and stopped not in earlier)
        if standing and stopped not in heard:
            continue
        known = line_id(new) in earlier or after.career.trial(kind).tried
        yield again if known or held_lately(finding, after) else new
    retired = {one.read.kind for one in after.findings if one.retired}
    for kind in was:
        trial = after.career.trial(kind)
        dropped = trial.last_fight == after.fights and after.career.has_dropped(kind)
        if dropped or (kind in retired and kind not in now):
            yield _stopped(kind)


def _stopped(kind: str) -> str:
    return f"It has stopped betting on {READS[kind].habit}."


def _perks(before: Profile, after: Profile, last: LevelRecord) -> Iterator[str]:
    for name in after.perks:
        if name not in before.perks and name in last.perks:
            yield ready_line(name)


def _puzzlement(before: Profile, after: Profile) -> Iterator[str]:
    """Told each time that it changes, or the last word on it would be false."""
    if after.career.puzzled and not before.career.puzzled:
        effect = "hesitate, and leave its lessons out" if before.lessons else "hesitate as it fires"
        yield f"You moved unlike yourself, and it is puzzled. It will {effect}."
    elif before.career.puzzled and not after.career.puzzled:
        yield "You moved like yourself again, and it is no longer puzzled."


def _lessons(old: Sequence[str], new: Sequence[str], before: Profile) -> Iterator[str]:
    """A rehearsal can end in the middle of a run, when no briefing is there to tell of it."""
    if not before.career.puzzled:  # If it was, they had only been put aside.
        yield from (f"It has learned to {LESSONS[name].deed}." for name in new if name not in old)


def _stance(before: Profile, old: Stance | None, new: Stance | None) -> Iterator[str]:
    """While it casts about from fight to fight, one more change is no news."""
    settled = old and 0 < before.fights == before.career.trial(old).last_fight
    if settled and new and new != old:
        yield f"Next it will try {STANCE_TITLES[new]}."


def _weapon(before: Profile, after: Profile) -> Iterator[str]:
    """Only what follows from the last fight, so that a line never shows that a call has moved."""
    was, now = before.career.guessers.get("weapon"), after.career.guessers.get("weapon")
    if was is None or now is None:
        return
    if now.out_guessed and not was.out_guessed:
        yield "You are out-guessing it, so it will pick its weapon at random."
    elif was.out_guessed and not now.out_guessed:
        yield "It is back to guessing your weapon."
    elif now.convinced and not was.convinced and not now.out_guessed:
        yield "It thinks it has worked out how you pick your weapon."

"""What the enemy has just noticed that changes its plan. None of it gives away its next pick."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arena.plan import Plan
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.technique import LESSONS, lessons_in
from arena.terms import Stance
from memory.habits.guessing import RIGHT, Guesser
from memory.habits.profile import Profile
from memory.telling.evidence import evidence_for, identity_of
from memory.telling.insight import belief_in
from memory.telling.theories import TITLES
from memory.telling.wording import STANCE_TITLES, listed

MOST_CHANGES = 3


def changes(
    before: Profile, after: Profile, last: LevelRecord, plan: Plan | None
) -> tuple[str, ...]:
    """The weightiest, from the profile before and after the last fight, and any final plan."""
    lessons = [lesson.name for lesson in lessons_in(plan.technique)] if plan else after.lessons
    noticed = (
        *_lessons(last.lessons, lessons, after),
        *_reads(before, after),
        *_stance(last.enemy_stance, plan.stance if plan else None),
        *_guesses(before, after),
    )
    return tuple(dict.fromkeys(noticed))[:MOST_CHANGES]


def _lessons(old: Sequence[str], new: Sequence[str], profile: Profile) -> Iterator[str]:
    """A rehearsal can end in the middle of a run, when no briefing is there to tell of it."""
    for lesson in (LESSONS[name] for name in new if name not in old):
        yield f"From your shadow, it has learned to {lesson.deed}. {lesson.answer}"
    if old and profile.career.rehearsed.likeness < 0:
        yield "You are not moving like your shadow, so it puts its lessons aside."


def _reads(before: Profile, after: Profile) -> Iterator[str]:
    was = {identity_of(one): one for one in before.held}
    now = {identity_of(one): one for one in after.held}
    for habit, finding in now.items():
        if habit not in was:
            yield f"New read, “{READS[finding.read.kind].title}”. {evidence_for(finding)}"
    held = {finding.read.kind for finding in now.values()}
    for kind in (finding.read.kind for finding in was.values()):
        trial = after.career.trials.get(kind)
        if kind not in held:
            yield f"It no longer trusts the read “{READS[kind].title}”."
        elif trial and trial.last_fight == after.fights and trial.dropped(after.fights):
            yield f"The read “{READS[kind].title}” has not been paying, so it drops it."


def _stance(old: Stance | None, new: Stance | None) -> Iterator[str]:
    if new and new != old:
        instead = f" instead of {STANCE_TITLES[old]}" if old else ""
        yield f"From how that fight went, it will try {STANCE_TITLES[new]}{instead}."


def _guesses(before: Profile, after: Profile) -> Iterator[str]:
    """Only what follows from the last fight, so that a line never shows that a call has moved."""
    titles: dict[str, list[str]] = defaultdict(list)
    for subject, title in TITLES.items():
        was, now = before.career.guessers.get(subject), after.career.guessers.get(subject)
        if now and now != was and (news := _news(was, now)):
            titles[news].append(title)
    return (news.format(listed(about)) for news, about in titles.items())


def _news(was: Guesser | None, now: Guesser) -> str | None:
    """A sentence with a gap for the choices that it is true of."""
    if was is None:
        return "It has seen your {} once, and will go by that."
    if now.out_guessed:
        return None if was.out_guessed else "You are out-guessing it, so it leaves your {} to luck."
    if was.out_guessed:
        return "It is done drawing at random, and will guess your {} again."
    if now.convinced and (not was.convinced or now.best_theory != was.best_theory):
        return f"It has a new theory. {belief_in(now).text}"
    return (
        None if now.results.endswith(RIGHT) else "It guessed your {} wrong, and is thinking again."
    )

"""What rehearsal has taught the enemy, in words. Only a lesson that the plan carries is told."""

from __future__ import annotations

from dataclasses import dataclass

from arena.play.drills import drill_name
from arena.technique import LESSONS, Lesson, lessons_in
from memory.habits.rehearsed import Proposer
from memory.telling.briefing import Briefing
from memory.telling.wording import times


@dataclass(frozen=True)
class Learned:
    lesson: Lesson
    new: bool
    """Whether it began to hold up in the latest rehearsal."""
    credit: str
    """Whose idea it was: "Cognee's idea"."""

    @property
    def drill(self) -> str:
        return drill_name(self.lesson)


def lessons_learned(briefing: Briefing, model: str = "") -> list[Learned]:
    """New ones first, and then the surest. `model` is the name of the model that proposes."""
    rehearsed = briefing.rehearsed
    carried = {lesson.name: lesson for lesson in lessons_in(briefing.plan.technique)}
    tryouts = {name: rehearsed.tryouts[name] for name in rehearsed.held_up if name in carried}
    learned = [
        Learned(carried[name], tryout.held_since == rehearsed.run, credit_for(tryout.by, model))
        for name, tryout in tryouts.items()
    ]
    return sorted(learned, key=lambda one: not one.new)


def credit_for(by: Proposer, model: str) -> str:
    whose = {"rules": "Its own", "cognee": "Cognee's", "model": f"{model or 'A model'}'s"}
    return f"{whose[by]} idea"


def rehearsal_news(briefing: Briefing) -> str:
    """One sentence, on the first of the lessons learned. Empty until it has rehearsed."""
    rehearsed = briefing.rehearsed
    if not rehearsed.scenes:
        return ""
    fought = f"It has fought your shadow {times(rehearsed.scenes)} in all"
    for first in lessons_learned(briefing)[:1]:
        return f"{fought}, and {'learned to' if first.new else 'will still'} {first.lesson.deed}."
    if rehearsed.held_up:
        return f"{fought}, but has put what it learned aside."
    for name in rehearsed.promising[:1]:
        return f"{fought}, and may soon learn to {LESSONS[name].deed}."
    return f"{fought}, and nothing that it tried has held up yet."

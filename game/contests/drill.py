"""A drill: one short fight against a read or a lesson, with coaching and a verdict."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.plan import Setup
from arena.play.drills import DRILLS, drill_setup
from arena.play.level import Level
from arena.play.run import DRILL
from game.contests.fight import FightKind
from game.live.state import Coaching, Result, Standing
from game.models import Run
from game.salvage import last_record

READ_VERDICTS = {
    "passed": "You proved the read wrong. In a run, that is your moment to strike.",
    "won": "You won the fight, but never proved the read wrong.",
    "died": "It killed you before you proved the read wrong.",
    "timeout": "Time ran out before you proved the read wrong.",
}
LESSON_VERDICTS = {
    "passed": "You beat it, lesson and all.",
    "died": "You died before it did.",
    "timeout": "Time ran out before you killed it.",
}


class DrillKind(FightKind):
    contest = DRILL
    noun = "drill"
    retried = True

    def can_play(self, run: Run) -> bool:
        return run.drill in DRILLS

    def level(self, run: Run) -> int:
        return DRILLS[run.drill].level if self.can_play(run) else 1

    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        setup = drill_setup(run.drill, plain.seed, plain.weapon, plain.difficulty)
        return replace(setup, rules=plain.rules)

    def is_won(self, level: Level) -> bool:
        return DRILLS[level.setup.drill].passed(level.record)

    def show(self, run: Run, standing: Standing) -> Standing:
        if not (drill := DRILLS.get(run.drill)):
            return standing
        coaching = Coaching(drill.read, drill.title, drill.tell, drill.answer, drill.task)
        return replace(standing, coaching=coaching)

    def result(self, run: Run) -> Result:
        verdict = verdict_on(run) if run.pk else ""
        return replace(super().result(run), retry=self.page(run), verdict=verdict)

    def page(self, run: Run) -> str:
        return reverse("drill", args=[run.drill])

    def way_out(self, run: Run) -> str:
        return self.page(run)


def verdict_on(run: Run) -> str:
    """Empty for a drill that was left part-way."""
    drill, record = DRILLS.get(run.drill), last_record(run)
    if not (drill and record):
        return ""
    verdicts = READ_VERDICTS if drill.read else LESSON_VERDICTS
    return verdicts.get("passed" if drill.passed(record) else record.outcome, "")

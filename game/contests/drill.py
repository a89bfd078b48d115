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

PASSED_A_READ = "You proved the read wrong. In a run, that is your moment to strike."
PASSED_A_LESSON = "You answered the lesson. Do the same when it brings it to a run."
FAILED = {
    "won": "Winning the fight does not pass the drill.",
    "died": "You died.",
    "timeout": "Time ran out.",
}
CHANCE_GONE = "Not this time."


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
        return replace(setup, map_id=plain.map_id, rules=plain.rules)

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
    if drill.passed(record):
        return PASSED_A_READ if drill.read else PASSED_A_LESSON
    if record.outcome not in FAILED:
        return ""
    cut_short = record.outcome == "timeout" and "lost" in record.marks
    return f"{CHANCE_GONE if cut_short else FAILED[record.outcome]} {drill.hint(record)}"

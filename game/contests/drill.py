"""A drill: one short fight against one read, with coaching before it and a verdict after."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.plan import Setup
from arena.play.drills import DRILLS, drill_setup, passed
from arena.play.run import DRILL
from arena.reads import READS
from arena.records.level_record import LevelRecord
from game.contests.fight import FightKind
from game.live.state import Coaching, Result, Standing
from game.models import Run
from game.salvage import last_record

NOT_PASSED = {
    "won": "You won the fight, but never proved the read wrong.",
    "died": "It killed you before you proved the read wrong.",
    "timeout": "Time ran out before you proved the read wrong.",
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

    def is_won(self, record: LevelRecord) -> bool:
        return passed(record)

    def show(self, run: Run, standing: Standing) -> Standing:
        if not (drill := DRILLS.get(run.drill)):
            return standing
        read = READS[run.drill]
        coaching = Coaching(run.drill, read.title, read.tell, read.answer, drill.task)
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
    record = last_record(run)
    if record and passed(record):
        return "You proved the read wrong. In a run, that is your moment to strike."
    return NOT_PASSED.get(record.outcome, "") if record else ""

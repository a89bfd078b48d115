"""The daily run: one course for everyone that day, against an enemy that starts as a stranger."""

from __future__ import annotations

from dataclasses import replace

from arena.dice import derive_seed
from arena.plan import Setup
from arena.play.course import Course
from arena.storage import dump
from game import remembering
from game.contests.scored import ScoredKind
from game.live.state import Standing
from game.models import FirstTry, Run
from game.salvage import revision_of
from memory.telling.briefing import Briefing


class DailyKind(ScoredKind):
    noun = "daily run"

    def begin(self, run: Run) -> None:
        run.stored_revision = dump(remembering.first_revision(run, Briefing()))
        if not run.scripted:
            FirstTry.objects.get_or_create(player=run.player, day=run.day, defaults={"run": run})

    def course(self, run: Run) -> Course:
        return replace(super().course(run), shared=True)

    def ranks(self, run: Run) -> bool:
        return run.pk is not None and FirstTry.objects.filter(run=run).exists()

    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        # By the level and not the attempt's number, or one death would change every later level.
        tries = run.attempts.filter(level=plain.level).count()
        seed = derive_seed(run.seed, "level", plain.level, tries)
        return replace(plain, seed=seed, plan=revision_of(run).plan)

    def prepare_next(self, run: Run) -> None:
        run.stored_revision = dump(remembering.next_revision(run, afresh=True))

    def show(self, run: Run, standing: Standing) -> Standing:
        return replace(super().show(run, standing), repeat=not self.ranks(run))

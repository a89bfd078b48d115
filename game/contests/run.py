"""A run: five levels against the enemy, which are scored and remembered."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.plan import Setup
from arena.play.run import RUN
from arena.storage import dump
from game import remembering
from game.contests.kind import ContestKind
from game.live.state import Result, Standing
from game.models import Run
from game.salvage import played_in, revision_of
from game.scoring import keep_score, score_of
from memory import facade as memory


class RunKind(ContestKind):
    contest = RUN
    noun = "run"
    scored = True

    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        return replace(plain, plan=memory.revised_plan(run.pk, played) or revision_of(run).plan)

    def prepare_next(self, run: Run) -> None:
        run.stored_revision = dump(remembering.next_revision(run))

    def finish(self, run: Run, *, remember: bool) -> None:
        played = played_in(run)
        if run.attempts.exists():
            keep_score(run, played)
        if remember:
            remembering.remember(run, played)
        run.stored_revision = None
        run.save(update_fields=["stored_revision"])

    def show(self, run: Run, standing: Standing) -> Standing:
        return replace(standing, revision=revision_of(run)) if run.is_open else standing

    def result(self, run: Run) -> Result:
        return replace(super().result(run), score=score_of(run) if run.pk else 0)

    def play_page(self, run: Run) -> str:
        return reverse("play")

    def page(self, run: Run) -> str:
        return reverse("debrief", args=[run.pk])

"""What runs and daily runs share: five levels, which are scored and remembered."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.play.run import RUN
from arena.records.observation import was_fought
from game import remembering
from game.contests.kind import ContestKind
from game.live.state import Result, Standing
from game.models import Run
from game.salvage import Played, played_in, records_in, revision_of
from game.scoring import keep_score, score_of


class ScoredKind(ContestKind):
    contest = RUN
    noun = "run"
    scored = True

    def finish(self, run: Run, *, remember: bool) -> None:
        played = played_in(run)
        if run.attempts.exists():
            keep_score(run, played)
        if remember:
            self.remember(run, played)
        run.stored_revision = None
        run.save(update_fields=["stored_revision"])

    def remember(self, run: Run, played: list[Played]) -> None:
        remembering.remember(run, played)

    def show(self, run: Run, standing: Standing) -> Standing:
        return replace(standing, revision=revision_of(run)) if run.is_open else standing

    def result(self, run: Run) -> Result:
        if not run.pk:
            return super().result(run)
        fought = run.outcome != Run.Outcome.ABANDONED or any(map(was_fought, records_in(run.pk)))
        return replace(super().result(run), score=score_of(run), remembered=fought)

    def page(self, run: Run) -> str:
        return reverse("debrief", args=[run.pk])

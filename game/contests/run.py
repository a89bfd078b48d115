"""A run: five levels against the enemy, which are scored and remembered."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.plan import Setup
from arena.storage import dump
from game import remembering
from game.contests.scored import ScoredKind
from game.models import Run
from game.salvage import revision_of
from memory import facade as memory


class RunKind(ScoredKind):
    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        return replace(plain, plan=memory.revised_plan(run.pk, played) or revision_of(run).plan)

    def prepare_next(self, run: Run) -> None:
        run.stored_revision = dump(remembering.next_revision(run))

    def play_page(self, run: Run) -> str:
        return reverse("play")

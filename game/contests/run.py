"""A run: five levels against the enemy that remembers, which count towards a case."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from arena.plan import Setup
from arena.storage import dump
from cases import facade as cases
from cases import showdown
from game import remembering
from game.contests.scored import ScoredKind
from game.live.state import Standing
from game.models import Run
from game.salvage import Played, records_in, revision_of
from memory import facade as memory
from memory.strategy.calling import with_reads


class RunKind(ScoredKind):
    def begin(self, run: Run) -> None:
        with remembering.spared(run):
            run.persona = cases.begin_run(run.player, run.pk, run.map_id, run.seed)
        _arm_for_showdown(run)

    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        by_rules = revision_of(run).plan
        plan = memory.revised_plan(run.pk, played) or by_rules
        if run.showdown:
            # A model's plan has only the usual room for reads.
            plan = with_reads(plan, by_rules.reads)
        return replace(plain, plan=plan, showdown=run.persona)

    def prepare_next(self, run: Run) -> None:
        run.stored_revision = dump(remembering.next_revision(run))
        _arm_for_showdown(run)

    def remember(self, run: Run, played: list[Played]) -> None:
        super().remember(run, played)
        with remembering.spared(run):
            cases.end_run(run.pk, run.progress, [one.record for one in played])

    def show(self, run: Run, standing: Standing) -> Standing:
        look = cases.look_in(run.pk) if run.pk else standing.look
        return replace(super().show(run, standing), showdown=run.showdown, look=look)

    def play_page(self, run: Run) -> str:
        return reverse("play")


def _arm_for_showdown(run: Run) -> None:
    if run.showdown:
        with remembering.spared(run):
            records = records_in(run.pk)
            armed = showdown.all_out(
                revision_of(run), run.player, records, run.level, run.map_id, run.twist
            )
            run.stored_revision = dump(armed)

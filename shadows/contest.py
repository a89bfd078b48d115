"""A shadow fight as a kind of contest: the best of three rounds against someone's shadow."""

from __future__ import annotations

from dataclasses import replace

from django.db.models import F
from django.urls import reverse

from arena.plan import Setup
from arena.play.run import SHADOW_FIGHT
from game.contests.fight import FightKind, keep_latest
from game.models import Run
from shadows.models import Results

KEPT_AGAINST_A_SHADOW = 50


class ShadowKind(FightKind):
    contest = SHADOW_FIGHT
    noun = "fight"
    opponent = "The shadow"

    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        return replace(plain, shadow=run.persona, round=played)

    def file(self, fight: Run) -> None:
        super().file(fight)
        if fight.watcher_id:
            keep_latest(Run.objects.filter(watcher=fight.watcher_id), KEPT_AGAINST_A_SHADOW)
            _count_result(fight)

    def page(self, run: Run) -> str:
        return reverse("shadows:fight", args=[run.pk])


def _count_result(fight: Run) -> None:
    if fight.watcher_id == fight.player_id or fight.outcome == Run.Outcome.ABANDONED:
        return
    column = "lost" if fight.outcome == Run.Outcome.WON else "won"
    results, _new = Results.objects.get_or_create(owner_id=fight.watcher_id)
    Results.objects.filter(pk=results.pk).update(**{column: F(column) + 1})

"""The debrief: what a finished run earned, and what it gave away."""

from __future__ import annotations

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.records.level_record import LevelRecord
from arena.records.scoring import RunScore
from arena.rules import TICK_RATE
from arena.storage import load
from game.live.state import MAX_PAUSES
from game.models import Attempt, Run
from game.pages.medals import MEDALS
from memory import facade as memory
from memory.pages.map_drawing import Plate
from memory.text.evidence import run_reads
from scores.boards import LOWEST_RANK, Board
from scores.models import Score

EARLIER_ATTEMPTS = 20


@dataclass(frozen=True)
class AttemptSummary:
    record: LevelRecord

    @property
    def name(self) -> str:
        return LEVELS[self.record.level].name

    @property
    def duration(self) -> str:
        minutes, seconds = divmod(self.record.ticks // TICK_RATE, 60)
        return f"{minutes}:{seconds:02}"

    @property
    def ending(self) -> str:
        if self.record.outcome == "died":
            cause = self.record.killed_by or "fire"
            whose = "your" if cause.startswith("own ") else "its"
            return f"Killed by {whose} {cause}"
        return {"won": "Won", "timeout": "Out of time", "abandoned": "Left"}[self.record.outcome]


@require_safe
@never_cache
@player_required
def debrief(request: PlayerRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, player=request.user)
    if run.is_open:
        return redirect("play")
    score = get_object_or_404(Score, run_id=run.pk)
    attempts = list(run.attempts.all())
    records = [attempt.record for attempt in attempts]
    result = load(RunScore, score.breakdown)
    context = {
        "run": run,
        "level": LEVELS[run.level],
        "score": score,
        "result": result,
        "medals": {name: MEDALS[name] for name in result.medals},
        "unranked_because": _why_unranked(run, score),
        "rank": Board().rank(score),
        "map_rank": Board(run.map_id).rank(score),
        "lowest_rank": LOWEST_RANK,
        "best": Board().rows().filter(player=request.user).first(),
        "attempts": [AttemptSummary(record) for record in records],
        "reads": run_reads(records, [attempt.setup.plan for attempt in attempts]),
        "plate": Plate(MAPS[run.map_id], attempts=records, earlier=_earlier_records(run)),
        "status": memory.status(request.user),
    }
    return render(request, "game/debrief.html", context)


def _earlier_records(run: Run) -> list[LevelRecord]:
    earlier = Attempt.objects.filter(run__player=run.player, run__map_id=run.map_id, run__lt=run)
    latest = earlier.order_by("-pk").only("stored_record")[:EARLIER_ATTEMPTS]
    return [attempt.record for attempt in latest]


def _why_unranked(run: Run, score: Score) -> str | None:
    if score.hidden:
        return "An administrator has hidden this score."
    if score.ranked:
        return None
    if run.outcome == Run.Outcome.ABANDONED:
        return "An abandoned run is not ranked."
    if run.scripted:
        return "A scripted run is not ranked."
    return f"A run with more than {MAX_PAUSES} pauses is not ranked."

"""The debrief: what a finished run earned, and what it gave away."""

from __future__ import annotations

from itertools import takewhile

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.records.level_record import LevelRecord
from arena.records.scoring import RunScore
from arena.storage import salvage
from game.difficulty import invitation_after
from game.live.state import MAX_PAUSES
from game.models import Attempt, Run
from game.pages.attempts import AttemptSummary
from game.pages.medals import MEDALS
from game.salvage import records_in
from memory import facade as memory
from memory.observing import ObservedRun, observe_run
from memory.pages.map_drawing import MapDrawing
from memory.pages.reads import after_a_run
from memory.pages.timeline import told
from memory.telling.advice import Advice, costliest_habit
from scores.boards import placings
from scores.models import Score

EARLIER_ATTEMPTS = 20
EARLIER_LOSSES = 6


@require_safe
@player_required
def debrief(request: PlayerRequest, run_id: int) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, player=request.user)
    if run.is_open:
        return redirect(run.play_url)
    if not run.contest_kind.scored:
        return redirect(run)
    score = get_object_or_404(Score, run_id=run.pk)
    records = records_in(run.pk)
    result = salvage(RunScore, score.breakdown, score)
    kept = memory.current_briefing(request.user).chronicle.moments
    lost, observed = run.outcome == Run.Outcome.LOST, observe_run(records)
    boards = placings(score)
    context = {
        "run": run,
        "level": LEVELS[run.level],
        "score": score,
        "result": result,
        "medals": {name: MEDALS.get(name, "") for name in result.medals} if result else {},
        "unranked_because": _why_unranked(run, score),
        "placings": boards,
        "short_by": boards[0].best.total - score.total if boards else 0,
        "invitation": invitation_after(run),
        "advice": _advice(run, observed) if lost else None,
        "attempts": list(map(AttemptSummary, observed.stages, records)),
        "reads": after_a_run(memory.run_reads(run.pk)),
        "last_word_by": memory.last_word_by(run.pk),
        "remembered": bool(observed.fights),
        "moments": [told(moment) for moment in kept if moment.run_id == run.pk],
        "map_drawing": _routes(run, records),
        "status": memory.status(request.user),
    }
    return render(request, "game/debrief.html", context)


def _advice(run: Run, observed: ObservedRun) -> Advice | None:
    """Advice is not stored, so that of the losses just before is worked out again."""
    earlier = Run.objects.filter(player=run.player, kind=run.kind, pk__lt=run.pk).order_by("-pk")
    # Over a long streak two habits take turns, so the look back always ends on an even run.
    reach = EARLIER_LOSSES + earlier.count() % 2
    losses = takewhile(
        lambda one: one[1] == Run.Outcome.LOST, earlier.values_list("pk", "outcome")[:reach]
    )
    last = None
    for run_id, _ in reversed(list(losses)):
        last = costliest_habit(observe_run(records_in(run_id)), last, _broken_in(run_id))
    return costliest_habit(observed, last, _broken_in(run.pk))


def _broken_in(run_id: int) -> set[str]:
    return {one.read.kind for one in memory.run_reads(run_id) if one.status == "broken"}


def _routes(run: Run, records: list[LevelRecord]) -> MapDrawing | None:
    if run.map_id not in MAPS:
        return None
    runs = Run.objects.filter(player=run.player, kind=run.kind, map_id=run.map_id, pk__lt=run.pk)
    attempts = Attempt.objects.filter(run__in=runs).defer("tape", "stored_setup").order_by("-pk")
    earlier = (salvage(LevelRecord, one.stored_record, one) for one in attempts[:EARLIER_ATTEMPTS])
    return MapDrawing(MAPS[run.map_id], attempts=records, earlier=list(filter(None, earlier)))


def _why_unranked(run: Run, score: Score) -> str | None:
    if score.hidden:
        return "An administrator has hidden this score."
    if score.ranked:
        return None
    if run.outcome == Run.Outcome.ABANDONED:
        return "An abandoned run is not ranked."
    if run.scripted:
        return "A scripted run is not ranked."
    if not run.contest_kind.ranks(run):
        return "Only your first try at a daily run is ranked."
    return f"A run with more than {MAX_PAUSES} pauses is not ranked."

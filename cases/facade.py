"""All that the game asks of cases. It changes one only with the player or their run locked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import timezone

from accounts.models import Player
from arena.play.run import Progress
from arena.records.level_record import LevelRecord
from arena.shadowing import Shadow
from arena.storage import dump
from cases import showdown
from cases.endings import ending_for
from cases.look import Look, in_order, look_of, marks_left_by
from cases.models import RUNS_IN_A_CASE, Case, Entry
from cases.summary import summarise
from cases.totals import totals_of
from memory import facade as memory
from memory.observing import observe_run


@dataclass(frozen=True)
class CaseProgress:
    """Where a player's open case stands."""

    case: int
    run: int
    """The place in it of the run that is next to end."""
    shadow: Shadow | None
    """Set if that run is a showdown. While no shadow can be fitted, runs stay ordinary."""


def open_case(player: Player) -> Case:
    """A player's first is not stored until its first run begins."""
    return player.cases.filter(closed_at=None).first() or Case(player=player, number=1)


def progress_of(case: Case) -> CaseProgress:
    run = (case.counted.count() if case.pk else 0) + 1
    shadow = showdown.shadow_of(case.player) if run >= RUNS_IN_A_CASE else None
    return CaseProgress(case.number, run, shadow)


def begin_run(player: Player, run_id: int, map_id: str, seed: int) -> str:
    """Seals the enemy's look. For a showdown, it returns the text of the player's shadow."""
    case = open_case(player)
    look, shadow = look_of(memory.current_briefing(player), case.marks), progress_of(case).shadow
    case.marks = list(look.marks)
    case.save()
    case.entries.create(run_id=run_id, showdown=bool(shadow), stored_look=dump(look))
    return showdown.persona_for(shadow, map_id, seed) if shadow else ""


def end_run(run_id: int, result: Progress, records: Sequence[LevelRecord]) -> None:
    """Counts a run if it held a fight, and closes the case if it was a showdown that was won."""
    entry = Entry.objects.filter(run_id=run_id, number=None).select_related("case").first()
    if entry is None:
        return
    case, run = entry.case, observe_run(records)
    if not run.fights:
        # A run with no attempt is deleted, and any other has a replay that needs the look.
        if not records:
            entry.delete()
        return
    entry.number = case.counted.count() + 1
    summary = summarise(entry.number, run_id, result, run)
    entry.stored_summary = dump(summary)
    entry.save()
    case.marks = list(in_order(set(case.marks).union(*map(marks_left_by, records))))
    case.save()
    if entry.showdown and summary.won:
        _close(case)


def look_in(run_id: int, *, with_kit: bool = True) -> Look:
    """The kit names the enemy's reads, which are for the run's own player alone."""
    entry = Entry.objects.filter(run_id=run_id).defer("stored_summary").first()
    look = entry.look if entry else Look()
    return look if with_kit else replace(look, kit=())


def erase(player: Player) -> None:
    """A case is made of what the enemy remembers, and of links to replays, so it goes with them."""
    player.cases.all().delete()


def _close(case: Case) -> None:
    earlier = Case.objects.filter(player=case.player_id, number__lt=case.number)
    totals = totals_of(case)
    ending = ending_for(totals, list(earlier.values_list("ending", flat=True)))
    case.closed_at, case.ending, case.last_words = (
        timezone.now(),
        ending.title,
        ending.words(totals),
    )
    case.save()
    Case.objects.create(player_id=case.player_id, number=case.number + 1, marks=case.marks)

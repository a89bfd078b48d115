"""A run from start to finish. Each step locks the run's row, so steps never overlap."""

from __future__ import annotations

import logging
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.plan import Setup
from arena.play.attempt import Level
from arena.records.scoring import score_run
from arena.rules import RULES_VERSION
from arena.storage import dump
from arena.terms import WeaponName
from game import metrics
from game.live import tape
from game.models import Attempt, Run, SavedMatch
from memory import facade as memory
from memory.briefing import Briefing, Revision
from scores.recording import mark_replays_erased, record_score

logger = logging.getLogger(__name__)


def open_run(player: Player) -> Run | None:
    return Run.objects.filter(player=player, outcome=Run.Outcome.OPEN).first()


def lock_open_run(player_id: int) -> Run | None:
    runs = Run.objects.select_for_update()
    return runs.filter(player_id=player_id, outcome=Run.Outcome.OPEN).first()


@transaction.atomic
def start_run(
    player: Player,
    map_id: str,
    shown: Briefing | None = None,
    *,
    seed: int | None = None,
    scripted: bool = False,
) -> Run:
    """Seal the briefing that was shown, or else the newest. An open run is abandoned."""
    _lock_player(player)
    abandon_run(player)
    briefing = shown or memory.current_briefing(player)
    run = Run.objects.create(
        player=player,
        map_id=map_id,
        seed=secrets.randbits(48) if seed is None else seed,
        stored_revision=dump(Revision(briefing.plan, briefing.taunt)),
        scripted=scripted,
    )
    SavedMatch.objects.create(run=run)
    # Clearing one forgotten run for each new one keeps up, with no scheduler to set up.
    transaction.on_commit(lambda: abandon_stale_runs(limit=1), robust=True)
    return run


def next_setup(run: Run, weapon: WeaponName) -> Setup:
    """The coming attempt. Its plan was made before the weapon was picked, and ignores it."""
    played = run.attempts.count()
    plan = memory.revised_plan(run.pk, played) or run.revision.plan
    return Setup(run.map_id, run.level, derive_seed(run.seed, "attempt", played + 1), weapon, plan)


def record_attempt(run: Run, level: Level, recorded: bytes) -> None:
    """Keep an attempt at a locked run's level, then end the run or have the enemy re-plan."""
    if level.tick == 0:
        return
    Attempt.objects.create(
        run=run,
        number=run.attempts.count() + 1,
        level=level.setup.level,
        outcome=level.record.outcome,
        rules_version=RULES_VERSION,
        stored_setup=dump(level.setup),
        stored_record=dump(level.record),
        tape=tape.pack(recorded),
    )
    if level.outcome is None:
        return
    if level.outcome == "won":
        run.levels_won += 1
    else:
        run.lives -= 1

    if run.levels_won == len(LEVELS):
        finish(run, Run.Outcome.WON)
    elif run.lives == 0:
        finish(run, Run.Outcome.LOST)
    else:
        records = [attempt.record for attempt in run.attempts.only("run", "stored_record")]
        revision = memory.replan(run.player, run.pk, records, run.level, run.map_id)
        run.stored_revision = dump(revision)
        run.save()


def finish(run: Run, outcome: Run.Outcome, *, remember: bool = True) -> None:
    """End a locked run: its score, narrative and next briefing commit together or not at all."""
    run.outcome, run.finished_at, run.stored_revision = outcome, timezone.now(), None
    attempts = list(run.attempts.defer("tape"))
    if not attempts:
        run.delete()
        return
    run.save()
    SavedMatch.objects.filter(run=run).delete()
    records = [attempt.record for attempt in attempts]
    score = record_score(
        run_id=run.pk,
        player=run.player,
        map_id=run.map_id,
        outcome=outcome.value,
        levels_won=run.levels_won,
        result=score_run(records, [attempt.setup.plan for attempt in attempts]),
        ranked=run.ranked,
        finished_at=run.finished_at,
    )
    if remember:
        memory.remember_run(run.player, run.pk, records)
    transaction.on_commit(lambda: _report(run, score.total))


@transaction.atomic
def abandon_run(player: Player) -> None:
    """End the player's open run, if any. Wherever it is live, its next save is refused."""
    if run := lock_open_run(player.pk):
        _abandon(run)


@transaction.atomic
def erase_memory(player: Player) -> None:
    """Make the player a stranger: records, replays and briefings go, and scores stay."""
    _lock_player(player)
    if run := lock_open_run(player.pk):
        _abandon(run, remember=False)
    Attempt.objects.filter(run__player=player).delete()
    Run.objects.filter(player=player).update(erased=True)
    mark_replays_erased(player)
    memory.erase(player)


def abandon_stale_runs(limit: int | None = None) -> int:
    """End the runs that nobody has come back to, oldest first, and say how many."""
    cutoff = timezone.now() - timedelta(hours=settings.ABANDON_AFTER_HOURS)
    stale = SavedMatch.objects.filter(saved_at__lt=cutoff).order_by("saved_at")
    ended = 0
    for player_id in list(stale.values_list("run__player", flat=True)[:limit]):
        with transaction.atomic():
            run = lock_open_run(player_id)
            if run and stale.filter(run=run).exists():
                _abandon(run)
                ended += 1
    return ended


def _abandon(run: Run, *, remember: bool = True) -> None:
    saved = SavedMatch.objects.get(run=run)
    run.pauses = saved.pauses
    if (state := saved.match_state()) and state.level:
        record_attempt(run, state.level, bytes(saved.tape))
    finish(run, Run.Outcome.ABANDONED, remember=remember)


def _lock_player(player: Player) -> None:
    # no_key lets a run that is just ending still insert rows that refer to the player.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)


def _report(run: Run, score: int) -> None:
    metrics.RUNS.labels(str(run.outcome)).inc()
    logger.info("Run %s of player %s: %s, scoring %s.", run.pk, run.player_id, run.outcome, score)

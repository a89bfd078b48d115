"""A run or a fight from start to finish. Each step locks its row, so steps never overlap."""

from __future__ import annotations

import logging
import secrets
from dataclasses import replace
from datetime import timedelta
from typing import Any, cast

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from arena.plan import STRANGER, Setup
from arena.play.attempt import Level
from arena.play.drills import passed
from arena.play.run import attempt_seed
from arena.rules import RULES_VERSION
from arena.storage import dump
from arena.terms import Difficulty, WeaponName
from game import fights, remembering, signals
from game.live import tape
from game.models import CONTESTS, Attempt, Run, SavedMatch
from game.salvage import revision_of
from game.scoring import keep_score
from memory import facade as memory
from memory.telling.briefing import Briefing
from scores.recording import mark_replays_erased

logger = logging.getLogger(__name__)


def open_run(player: Player) -> Run | None:
    return _open(player_id=player.pk, kind=Run.Kind.RUN).first()


def lock_open_run(player_id: int, run_id: int | None = None) -> Run | None:
    """The player's open run or, given an id, that run or fight of theirs if it is open."""
    which = Q(kind=Run.Kind.RUN) if run_id is None else Q(pk=run_id)
    return _open(player_id=player_id).filter(which).select_for_update().first()


def lock_player(player: Player) -> None:
    """Starting and erasing take turns on this lock, which lasts until the transaction ends."""
    # no_key lets a run that is just ending still insert rows that refer to the player.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)


@transaction.atomic
def start_run(
    player: Player,
    map_id: str,
    shown: Briefing | None = None,
    *,
    seed: int | None = None,
    scripted: bool = False,
    difficulty: Difficulty = "normal",
) -> Run:
    """Seal the briefing that was shown, or else the newest. An open run is abandoned."""
    lock_player(player)
    if shown and shown.version not in (0, memory.current_briefing(player, shown.version).version):
        # It was erased, or a run has ended, since the caller read it.
        shown = None
    if earlier := lock_open_run(player.pk):
        if shown and shown.version and remembering.has_revealed(earlier):
            # The player has seen the weapon that this briefing had sealed.
            shown = None
        _abandon(earlier)
    run = _create(player, Run.Kind.RUN, map_id, seed, scripted=scripted, difficulty=difficulty)
    run.stored_revision = dump(remembering.first_revision(run, shown))
    run.save(update_fields=["stored_revision"])
    return run


@transaction.atomic
def start_fight(
    player: Player,
    kind: str,
    map_id: str,
    *,
    drill: str = "",
    persona: str = "",
    opponent: str = "",
    watcher: Player | None = None,
    difficulty: Difficulty = "normal",
    seed: int | None = None,
) -> Run:
    """Open a drill or a shadow fight beside the player's run, ending any other fight of theirs.

    If the same drill, or a fight against the same shadow, is open already, that one is returned.
    """
    if kind not in (Run.Kind.SHADOW, Run.Kind.DRILL):
        raise ValueError(f"A fight is a shadow or a drill, not {kind!r}.")
    lock_player(player)
    earlier = _open(player_id=player.pk).exclude(kind=Run.Kind.RUN).select_for_update().first()
    if earlier:
        same = (earlier.kind, earlier.drill, earlier.watcher) == (kind, drill, watcher)
        if same and earlier.playable:
            return earlier
        _abandon(earlier)
    terms = {"drill": drill, "persona": persona, "opponent": opponent, "watcher": watcher}
    return _create(player, kind, map_id, seed, difficulty=difficulty, **terms)


def next_setup(run: Run, weapon: WeaponName) -> Setup:
    """The coming attempt. Its plan was made before the weapon was picked, and ignores it."""
    played = run.attempts.count()
    seed, difficulty = attempt_seed(run.seed, played + 1), cast(Difficulty, run.difficulty)
    setup = Setup(run.map_id, run.level, seed, weapon, STRANGER, difficulty, run.rules_version)
    if run.is_fight:
        return fights.setup_of(run, setup, played)
    return replace(setup, plan=memory.revised_plan(run.pk, played) or revision_of(run).plan)


def record_attempt(run: Run, level: Level, recorded: bytes) -> None:
    """Keep an attempt at a locked run's level, then end the run or have the enemy re-plan."""
    if level.tick == 0:
        return
    Attempt.objects.create(
        run=run,
        number=run.attempts.count() + 1,
        level=level.setup.level,
        outcome=level.record.outcome,
        rules_version=level.setup.rules,
        stored_setup=dump(level.setup),
        stored_record=dump(level.record),
        stored_shadow_record=level.shadow_record and dump(level.shadow_record),
        tape=tape.pack(recorded),
    )
    if level.outcome is None:
        return
    won = passed(level.record) if run.drill else level.outcome == "won"
    progress = run.progress.after("won" if won else "died")
    run.levels_won, run.lives = progress.won, progress.lives
    if progress.outcome:
        finish(run, Run.Outcome(progress.outcome))
        return
    if not run.is_fight:
        run.stored_revision = dump(remembering.next_revision(run))
    run.save()


def finish(run: Run, outcome: Run.Outcome, *, remember: bool = True) -> None:
    """End a locked run: its score, narrative and next briefing commit together or not at all."""
    run.outcome, run.finished_at = outcome, timezone.now()
    played = run.attempts.exists()
    if played and not run.is_fight:
        keep_score(run)
    if remember and not run.is_fight:
        run.last_word = remembering.remember(run)
    if not played:
        run.delete()
        return
    run.stored_revision = None
    run.save()
    SavedMatch.objects.filter(run=run).delete()
    if run.is_fight:
        signals.fight_ended.send(Run, run=run)
        fights.drop_old_fights(run)


@transaction.atomic
def abandon_run(player: Player) -> None:
    """End the player's open run, if any. Wherever it is live, its next save is refused."""
    _abandon_all(_open(player_id=player.pk, kind=Run.Kind.RUN))


@transaction.atomic
def end_fight(fight: Run) -> None:
    _abandon_all(_open(pk=fight.pk))


@transaction.atomic
def end_all_play(player: Player) -> None:
    """For a ban: end the player's run, their fight, and every fight against their shadow."""
    _abandon_all(_open().filter(Q(player=player) | Q(watcher=player)))


@transaction.atomic
def erase_memory(player: Player) -> str:
    """Make the player a stranger, and return what the enemy says to that.

    Records, replays, briefings and fights go, as do others' fights against the player's shadow,
    which hold a copy of it. Scores stay.
    """
    lock_player(player)
    theirs = Run.objects.filter(Q(player=player) | Q(watcher=player))
    _abandon_all(theirs.filter(outcome=Run.Outcome.OPEN), remember=False)
    theirs.exclude(kind=Run.Kind.RUN).delete()
    Attempt.objects.filter(run__player=player).delete()
    Run.objects.filter(player=player).update(erased=True, last_word="")
    mark_replays_erased(player)
    signals.memory_erased.send(Run, player=player)
    return memory.erase(player)


def abandon_stale_runs(limit: int | None = None) -> int:
    """End the runs and fights that nobody has come back to, oldest first, and say how many."""
    cutoff = timezone.now() - timedelta(hours=settings.ABANDON_AFTER_HOURS)
    stale = SavedMatch.objects.filter(saved_at__lt=cutoff).order_by("saved_at")
    ended = 0
    for player_id, run_id in list(stale.values_list("run__player", "run")):
        if ended == limit:
            break
        try:
            with transaction.atomic():
                run = lock_open_run(player_id, run_id)
                if run and stale.filter(run=run).exists():
                    _abandon(run)
                    ended += 1
        except OperationalError:
            raise
        except Exception:
            logger.exception("Run %s could not be ended, and is left open.", run_id)
    return ended


def _open(**terms: Any) -> QuerySet[Run]:
    return Run.objects.filter(outcome=Run.Outcome.OPEN, **terms)


def _create(player: Player, kind: str, map_id: str, seed: int | None, **terms: Any) -> Run:
    run = Run.objects.create(
        player=player,
        kind=kind,
        map_id=map_id,
        seed=secrets.randbits(48) if seed is None else seed,
        lives=CONTESTS[kind].lives,
        rules_version=RULES_VERSION,
        **terms,
    )
    SavedMatch.objects.create(run=run, rules_version=RULES_VERSION)
    # Clearing one forgotten run for each new one keeps up, with no scheduler to set up.
    transaction.on_commit(lambda: abandon_stale_runs(limit=1), robust=True)
    return run


def _abandon_all(runs: QuerySet[Run], *, remember: bool = True) -> None:
    for run in runs.select_for_update().order_by("pk"):
        _abandon(run, remember=remember)


def _abandon(run: Run, *, remember: bool = True) -> None:
    saved = SavedMatch.objects.get(run=run)
    run.pauses = saved.pauses
    if (state := saved.match_state()) and state.level:
        record_attempt(run, state.level, bytes(saved.tape))
    if run.is_open:
        finish(run, Run.Outcome.ABANDONED, remember=remember)

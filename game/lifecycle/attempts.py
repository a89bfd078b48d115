"""Setting up each attempt of a locked run, keeping it, and finishing the run after the last."""

from __future__ import annotations

from typing import cast

from django.utils import timezone

from arena.plan import Setup
from arena.play.level import Level
from arena.play.run import attempt_seed
from arena.storage import dump
from arena.terms import Difficulty, WeaponName
from game import feats
from game.live import tape
from game.models import Attempt, Run, SavedMatch


def take_perk(run: Run, perk: str | None) -> None:
    """Answer the run's offer. Only the first answer counts, so giving it again is safe."""
    if not run.offer:
        return
    if perk is not None and perk not in run.offer:
        raise ValueError(f"The perks on offer are {', '.join(run.offer)}, and not {perk!r}.")
    run.perks, run.offer = [*run.perks, perk] if perk else run.perks, []
    run.save(update_fields=["perks", "offer"])


def next_setup(run: Run, weapon: WeaponName) -> Setup:
    """The coming attempt. Its plan was made before the weapon was picked, and ignores it."""
    played = run.attempts.count()
    plain = Setup(
        run.map_id,
        run.level,
        attempt_seed(run.seed, played + 1),
        weapon,
        difficulty=cast(Difficulty, run.difficulty),
        rules=run.rules_version,
        **run.course.terms(run.stage, run.perks),
    )
    return run.contest_kind.set_up(run, plain, played)


def record_attempt(run: Run, level: Level, recorded: bytes) -> None:
    """Keep an attempt at the run's level, then end the run or get ready for the next."""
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
    run.earned = feats.award(run.player_id, level.record)
    if level.outcome is None:
        return
    won = run.contest_kind.is_won(level)
    progress = run.progress.after("won" if won else "died")
    run.levels_won, run.lives, run.offer = progress.won, progress.lives, []
    if progress.outcome:
        finish(run, Run.Outcome(progress.outcome))
        return
    if won:
        # Stored, or a perk earned in a drill before the pick would change it.
        run.offer = list(run.course.offer(run.stage, run.perks, feats.pool_of(run.player_id)))
    run.contest_kind.prepare_next(run)
    run.save()


def finish(run: Run, outcome: Run.Outcome, *, remember: bool = True) -> None:
    """End the run. Its score, narrative and next briefing commit with it or not at all."""
    run.outcome, run.finished_at = outcome, timezone.now()
    run.save()
    run.contest_kind.finish(run, remember=remember)
    if run.attempts.exists():
        SavedMatch.objects.filter(run=run).delete()
    else:
        run.delete()

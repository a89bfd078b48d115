"""Opening a run, a daily run or a fight. A player has at most one of each open."""

from __future__ import annotations

import secrets
from typing import Any

from django.db import transaction

from accounts.models import Player
from arena.rules import RULES_VERSION
from arena.storage import dump
from arena.terms import Difficulty
from game import daily, remembering
from game.contests.kind import CONTEST_KINDS
from game.lifecycle.abandoning import abandon
from game.lifecycle.locks import lock_open_run, lock_player
from game.lifecycle.sweeping import abandon_stale_runs, remember_missed_runs
from game.models import SCORED_KINDS, Run, SavedMatch
from memory import facade as memory
from memory.telling.briefing import Briefing
from scores.boards import today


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
    remember_missed_runs(player)
    if shown and shown.version not in (0, memory.current_briefing(player, shown.version).version):
        # It was erased, or a run has ended, since the caller read it.
        shown = None
    if earlier := lock_open_run(player.pk):
        if shown and shown.version and remembering.has_revealed(earlier):
            # The player has seen the weapon that this briefing had sealed.
            shown = None
        abandon(earlier)
    run = _create(player, Run.Kind.RUN, map_id, seed, scripted=scripted, difficulty=difficulty)
    run.stored_revision = dump(remembering.first_revision(run, shown))
    return _begin(run)


@transaction.atomic
def start_daily(player: Player, *, scripted: bool = False) -> Run:
    """Open today's daily run beside the player's run and fight, or return it if it is open.

    One from an earlier day is abandoned.
    """
    lock_player(player)
    remember_missed_runs(player)
    drawn = daily.Daily(today())
    if earlier := Run.objects.open().dailies().filter(player=player).select_for_update().first():
        if earlier.day == drawn.day and earlier.playable:
            return earlier
        abandon(earlier)
    terms = {"day": drawn.day, "scripted": scripted, "difficulty": daily.DIFFICULTY}
    return _begin(_create(player, Run.Kind.DAILY, drawn.map_id, drawn.seed, **terms))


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
    fight_kinds = sorted(CONTEST_KINDS.keys() - set(SCORED_KINDS))
    if kind not in fight_kinds:
        raise ValueError(f"A fight is a {' or a '.join(fight_kinds)}, not {kind!r}.")
    lock_player(player)
    if earlier := Run.objects.open().fights().filter(player=player).select_for_update().first():
        same = (earlier.kind, earlier.drill, earlier.watcher) == (kind, drill, watcher)
        if same and earlier.playable:
            return earlier
        abandon(earlier)
    terms = {"drill": drill, "persona": persona, "opponent": opponent, "watcher": watcher}
    return _begin(_create(player, kind, map_id, seed, difficulty=difficulty, **terms))


def _begin(run: Run) -> Run:
    run.contest_kind.begin(run)
    run.save()
    return run


def _create(player: Player, kind: str, map_id: str, seed: int | None, **terms: Any) -> Run:
    run = Run.objects.create(
        player=player,
        kind=kind,
        map_id=map_id,
        seed=secrets.randbits(48) if seed is None else seed,
        lives=CONTEST_KINDS[kind].contest.lives,
        rules_version=RULES_VERSION,
        **terms,
    )
    SavedMatch.objects.create(run=run, rules_version=RULES_VERSION)
    # Clearing one forgotten run for each new one keeps up, with no scheduler to set up.
    transaction.on_commit(lambda: abandon_stale_runs(limit=1), robust=True)
    return run

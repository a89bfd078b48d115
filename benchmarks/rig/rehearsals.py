"""Keeping a site's rehearser at work, as a class does that has played before."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from datetime import timedelta
from itertools import count

from django.test import override_settings
from django.utils import timezone

from accounts.models import Player
from arena.shadowing import RUNS_STUDIED
from benchmarks.rig.figures import Figures
from memory import facade
from memory.models import RehearsalJob
from tests.support.servers import Installation


def owe_rehearsals(installation: Installation, players: int, within: float) -> None:
    """On a site of one player, whose runs that many more get. Theirs fall due from now on."""
    work = f"from {__name__} import _owe; _owe({players}, {within})"
    installation.run("shell", "-v", "0", "-c", work)


def rehearsed(installation: Installation) -> Figures:
    """Of those players, so far. It reads the database, as a command is slow to start."""
    table = RehearsalJob._meta.db_table
    with closing(sqlite3.connect(installation.data_dir / "memorium.sqlite3")) as database:
        _first, *rows = database.execute(f"SELECT scenes FROM {table} ORDER BY rowid")
    played = [scenes for (scenes,) in rows if scenes]
    return {"finished": len(played), "scenes": sum(played)}


@override_settings(REHEARSAL_SECONDS=0)
def _owe(players: int, within: float) -> None:
    first = Player.objects.get()
    # So that the rehearser has loaded its libraries by the time that the others are made.
    RehearsalJob.objects.create(memory=first.memory, due_at=timezone.now())
    runs, run_ids = facade.latest_runs(first, RUNS_STUDIED), count(10**9)
    veterans = [Player.objects.create_user(f"Veteran {number}") for number in range(players)]
    for player in veterans:
        for records in runs:
            facade.remember_run(player, next(run_ids), records)
    now, gap = timezone.now(), timedelta(seconds=within / players)
    for place, player in enumerate(veterans):
        RehearsalJob.objects.create(memory=player.memory, due_at=now + place * gap)

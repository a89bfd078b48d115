"""A leaderboard of any size, made in seconds."""

from __future__ import annotations

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from django.utils import timezone

from arena.maps import MAPS
from scores.boards import week_of

RUNS_A_PLAYER = 10

# Filling through the models would take hours. Totals are scattered, and one player in 100 banned.
FILL = (
    """INSERT INTO accounts_player
         (id, password, is_superuser, callsign, digest, is_active, is_staff, scripted, joined_at)
       WITH RECURSIVE each(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM each WHERE n < :players)
       SELECT n, '!', 0, 'Player ' || n, n, n % 100 != 0, 0, 0, datetime() FROM each""",
    """INSERT INTO scores_score (id, run_id, player_id, map_id, outcome, levels_won, total,
                                breakdown, ranked, hidden, finished_at)
       WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < :scores)
       SELECT n, n, (n - 1) % :players + 1, json_extract(:maps, '$[' || (n % :map_count) || ']'),
              'lost', 2, n * n % 15013, '{}', 1, 0, datetime() FROM each""",
    """INSERT INTO scores_best (board, player_id, score_id, total)
       SELECT board, player_id, id, max(total) FROM (
         SELECT iif(one_map, map_id, '*') || '/' || week AS board, player_id, id, total
         FROM scores_score, (SELECT 0 AS one_map UNION SELECT 1),
              (SELECT '*' AS week UNION SELECT :week)
       ) GROUP BY board, player_id""",
)


def fill_leaderboard(path: Path, scores: int) -> None:
    """The SQLite database must hold one player, who gets scores like all the others."""
    values = {
        "scores": scores,
        "players": scores // RUNS_A_PLAYER,
        "maps": json.dumps(list(MAPS)),
        "map_count": len(MAPS),
        "week": week_of(timezone.now()),
    }
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        for statement in FILL:
            database.execute(statement, values)

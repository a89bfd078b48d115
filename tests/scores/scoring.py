"""Scores without the runs behind them."""

from itertools import count

from accounts.models import Player
from arena.records.scoring import RunScore
from arena.rules import RULES_VERSION
from arena.storage import dump
from scores.models import Score
from scores.recording import record_score

_run_ids = count(2_000_000)


def score(player, total, **fields):
    defaults = {
        "run_id": next(_run_ids),
        "map_id": "foundry",
        "outcome": "lost",
        "levels_won": 2,
        "ranked": True,
        "difficulty": "normal",
        "rules_version": RULES_VERSION,
    }
    breakdown = dump(RunScore([("Objectives", total)], 1.0, total, []))
    columns = defaults | fields
    return record_score(Score(player=player, total=total, breakdown=breakdown, **columns))


def rivals(*totals):
    """A new player for each total."""
    return [
        score(Player.objects.create_user(f"Rival {number}"), total)
        for number, total in enumerate(totals)
    ]

"""A daily run's result as one line, to paste into a chat. It gives away nothing of the course."""

from __future__ import annotations

from scores.models import Score


def daily_line(score: Score, rank: int | None) -> str:
    pips = "".join("■" if won else "□" for won in score.levels)
    parts = [
        f"Memorium daily {score.day}",
        f"{pips} {score.levels_won}/{len(score.levels)}",
        f"{score.total:,} points",
        f"#{rank}" if rank else "" if score.ranked and not score.hidden else "unranked",
    ]
    return " · ".join(filter(None, parts))

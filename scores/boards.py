"""The leaderboards: every map or one, all time or one week."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import QuerySet

from accounts.models import Player
from scores.models import Best, Score

# Finding a rank means counting the players above it, so the count stops here.
LOWEST_RANK = 1000


def week_of(moment: datetime) -> str:
    """The ISO week, which starts on Monday at midnight UTC."""
    return moment.astimezone(UTC).strftime("%G-W%V")


@dataclass(frozen=True)
class Standing:
    best: Best
    rank: int | None
    """None below LOWEST_RANK."""


@dataclass(frozen=True)
class Board:
    map_id: str | None = None
    week: str | None = None

    @property
    def key(self) -> str:
        return f"{self.map_id or '*'}/{self.week or '*'}"

    def rows(self) -> QuerySet[Best]:
        """Best first. Of two equal totals, the earlier stands higher."""
        rows = Best.objects.filter(board=self.key, player__is_active=True)
        return rows.select_related("player", "score").order_by("-total", "score_id")

    def standing(self, player: Player) -> Standing | None:
        best = self.rows().filter(player=player).first()
        return Standing(best, self.rank(best.score)) if best else None

    def rank(self, score: Score) -> int | None:
        """Where a score falls among the bests, or None below LOWEST_RANK."""
        above = (
            self.rows()
            .filter(total__gte=score.total)
            .exclude(total=score.total, score_id__gte=score.pk)
        )
        rank = above.order_by()[:LOWEST_RANK].count() + 1
        return rank if rank <= LOWEST_RANK else None


def boards_of(score: Score) -> list[Board]:
    """The boards that a score competes on: none if it is unranked or hidden."""
    if score.hidden or not score.ranked:
        return []
    week = week_of(score.finished_at)
    return [Board(), Board(score.map_id), Board(week=week), Board(score.map_id, week)]


def is_public(run_id: int) -> bool:
    """Whether anyone may see this run: it is ranked, not hidden, and its player is not banned."""
    public = Score.objects.filter(ranked=True, hidden=False, player__is_active=True)
    return public.filter(run_id=run_id).exists()

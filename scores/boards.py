"""The leaderboards: every map or one, all time or one week, every tier or one; or one day's."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import product

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from arena.maps import map_name
from scores.models import Best, Score
from scores.tiers import Tier

# Finding a rank means counting the players above it, so the count stops here.
LOWEST_RANK = 1000


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def week_of(moment: datetime) -> str:
    """The ISO week, which starts on Monday at midnight UTC."""
    return moment.astimezone(UTC).strftime("%G-W%V")


@dataclass(frozen=True)
class Placing:
    """The row that a player holds on one board."""

    board: Board
    best: Best
    rank: int | None
    """None below LOWEST_RANK."""


@dataclass(frozen=True)
class Board:
    map_id: str | None = None
    week: str | None = None
    tier: Tier | None = None
    """With none, the board mixes tiers, and its page marks each row with its own."""

    @property
    def key(self) -> str:
        return f"{self.map_id or '*'}/{self.week or '*'}{f'/{self.tier.id}' if self.tier else ''}"

    @property
    def label(self) -> str:
        place = map_name(self.map_id) if self.map_id else "All maps"
        return f"{place} · {self.tier.label}" if self.tier else place

    @property
    def url(self) -> str:
        query = {
            "map": self.map_id,
            "period": self.week and "week",
            "difficulty": self.tier and self.tier.id,
        }
        return reverse("scores", query={name: value for name, value in query.items() if value})

    def rows(self) -> QuerySet[Best]:
        """Best first. Of two equal totals, the earlier stands higher."""
        rows = Best.objects.filter(board=self.key, player__is_active=True)
        return rows.select_related("player", "score").order_by("-total", "score_id")

    def placing(self, player: Player) -> Placing | None:
        best = self.rows().filter(player=player).first()
        return Placing(self, best, self.rank(best.score)) if best else None

    def rank(self, score: Score) -> int | None:
        """Where a score falls among the bests, or None below LOWEST_RANK."""
        above = (
            self.rows()
            .filter(total__gte=score.total)
            .exclude(total=score.total, score_id__gte=score.pk)
        )
        rank = above.order_by()[:LOWEST_RANK].count() + 1
        return rank if rank <= LOWEST_RANK else None


@dataclass(frozen=True, kw_only=True)
class DailyBoard(Board):
    """The first tries at one day's daily run."""

    day: date

    @property
    def key(self) -> str:
        return f"daily/{self.day}"

    @property
    def url(self) -> str:
        return reverse("daily", query={"day": self.day.isoformat()})

    def neighbours(self) -> tuple[date | None, date | None]:
        """The nearest days before and after that have a ranked score. Today always has a board."""
        days = Score.objects.filter(ranked=True).values_list("day", flat=True)
        earlier = days.filter(day__lt=self.day).order_by("-day").first()
        later = days.filter(day__gt=self.day).order_by("day").first()
        return earlier, later or (today() if self.day < today() else None)


def boards_of(score: Score) -> list[Board]:
    """The boards that a score competes on: none if it is unranked or hidden."""
    if score.hidden or not score.ranked:
        return []
    if score.day:
        return [DailyBoard(day=score.day)]
    choices = product((None, score.map_id), (None, week_of(score.finished_at)), (None, score.tier))
    return [Board(*choice) for choice in choices]


def placings(score: Score) -> list[Placing]:
    """Its player's, on the all-time boards of the score's own tier: every map, then its map.

    Where an earlier run of theirs holds the row, this one has no place. A daily run has none.
    """
    boards = [board for board in boards_of(score) if board.tier and not board.week]
    return [placing for board in boards if (placing := board.placing(score.player))]


def is_public(run_id: int) -> bool:
    """Whether anyone may see this run: it is ranked, not hidden, and its player is not banned."""
    public = Score.objects.filter(ranked=True, hidden=False, player__is_active=True)
    return public.filter(run_id=run_id).exists()

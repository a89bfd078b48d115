"""A score for every finished run, and each player's best on every board."""

from __future__ import annotations

from django.conf import settings
from django.db import models
from django.utils import timezone

from arena.levels.definitions import LEVELS
from arena.maps import map_name
from arena.rulebook import rules_of
from scores.tiers import FIRST, Tier


class Score(models.Model):
    """It outlives the run's records, which go when the player erases the enemy's memory."""

    class Outcome(models.TextChoices):
        WON = "won"
        LOST = "lost"
        ABANDONED = "abandoned"

    run_id = models.PositiveBigIntegerField(unique=True)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="scores")
    map_id = models.CharField("map", max_length=32)
    outcome = models.CharField(max_length=16, choices=Outcome)
    levels_won = models.PositiveSmallIntegerField()
    total = models.IntegerField()
    breakdown = models.JSONField(help_text="The stored form of an arena.scoring.RunScore.")
    ranked = models.BooleanField()
    hidden = models.BooleanField(default=False)
    has_replay = models.BooleanField(default=True, db_default=True)
    difficulty = models.CharField(max_length=8, db_default=FIRST.difficulty)
    rules_version = models.PositiveIntegerField(db_default=FIRST.rules_version)
    finished_at = models.DateTimeField(default=timezone.now)
    day = models.DateField(null=True, help_text="A daily run's, which is ranked on that day alone.")

    class Meta:
        indexes = (
            models.Index(fields=["player", "-finished_at"], name="score_history"),
            models.Index(fields=["day"], condition=models.Q(day__isnull=False), name="score_day"),
        )

    def __str__(self) -> str:
        return f"{self.total:,} on run {self.run_id}"

    @property
    def map_name(self) -> str:
        return map_name(self.map_id)

    @property
    def tier(self) -> Tier:
        return Tier(self.difficulty, rules_of(self.rules_version).ranked_with)

    @property
    def levels(self) -> list[bool]:
        """For each stage of a run, whether it was won."""
        return [before < self.levels_won for before in range(len(LEVELS))]


class Best(models.Model):
    """One row of one board, kept ready so that a page costs the same however many runs exist."""

    board = models.CharField(max_length=64, help_text="A scores.boards.Board's key.")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="bests")
    score = models.ForeignKey(Score, models.CASCADE, related_name="bests")
    total = models.IntegerField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["board", "player"], name="one_best"),)
        indexes = (models.Index(fields=["board", "-total", "score"], name="best_order"),)

    def __str__(self) -> str:
        return f"{self.total:,} on {self.board}"

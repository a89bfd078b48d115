"""Runs, the attempts that make them up, and the save of the match in progress."""

from __future__ import annotations

import json

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.plan import Setup
from arena.records.level_record import LevelRecord
from arena.rules import LIVES, RULES_VERSION
from arena.storage import StorageError, load
from game.live.state import MAX_PAUSES, MatchState
from memory.briefing import Revision


class Run(models.Model):
    class Outcome(models.TextChoices):
        OPEN = "open"
        WON = "won"
        LOST = "lost"
        ABANDONED = "abandoned"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs")
    map_id = models.CharField("map", max_length=32)
    seed = models.BigIntegerField()
    stored_revision = models.JSONField(
        null=True, help_text="While it is open: what the enemy brings to the next attempt."
    )
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.OPEN)
    levels_won = models.PositiveSmallIntegerField(default=0)
    lives = models.PositiveSmallIntegerField(default=LIVES)
    pauses = models.PositiveIntegerField(default=0)
    scripted = models.BooleanField(default=False)
    erased = models.BooleanField(default=False, help_text="Its attempts went with the memory.")
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(outcome="open"), name="one_open_run"
            ),
        )

    def __str__(self) -> str:
        return f"Run {self.pk} on {self.map_name}"

    def get_absolute_url(self) -> str:
        return reverse("debrief", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.outcome == self.Outcome.OPEN

    @property
    def map_name(self) -> str:
        return MAPS[self.map_id].name

    @property
    def level(self) -> int:
        """The level being played, or the last one reached."""
        return min(self.levels_won + 1, len(LEVELS))

    @property
    def revision(self) -> Revision:
        return load(Revision, self.stored_revision)

    @property
    def ranked(self) -> bool:
        abandoned = self.outcome == self.Outcome.ABANDONED
        return not (self.scripted or abandoned or self.pauses > MAX_PAUSES)


class Attempt(models.Model):
    """One finished try at a level: its record, and all that is needed to play it again."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="attempts")
    number = models.PositiveSmallIntegerField(help_text="From 1, through the run.")
    level = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=16)
    rules_version = models.PositiveIntegerField()
    stored_setup = models.JSONField()
    stored_record = models.JSONField()
    tape = models.BinaryField(help_text="The input applied at each tick: see game.live.tape.")

    class Meta:
        ordering = ("run", "number")
        constraints = (models.UniqueConstraint(fields=["run", "number"], name="one_attempt"),)

    def __str__(self) -> str:
        return f"Attempt {self.number} of run {self.run_id}"

    @property
    def setup(self) -> Setup:
        return load(Setup, self.stored_setup)

    @property
    def record(self) -> LevelRecord:
        return load(LevelRecord, self.stored_record)

    @property
    def replayable(self) -> bool:
        return self.rules_version == RULES_VERSION


class SavedMatch(models.Model):
    """An open run's match, from which any process can take over. It goes when the run ends."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="saved_match")
    epoch = models.PositiveIntegerField(
        default=0, help_text="Raised by each takeover. A write from an older epoch is refused."
    )
    pauses = models.PositiveIntegerField(default=0)
    rules_version = models.PositiveIntegerField(default=RULES_VERSION)
    stored_setup = models.JSONField(null=True, help_text="Set while a level is in progress.")
    # Text, because PostgreSQL's jsonb reorders keys and a resumed level must be the same level.
    state = models.TextField(default="")
    tape = models.BinaryField(default=b"")
    saved_at = models.DateTimeField(default=timezone.now, db_index=True)

    exchange = models.PositiveBigIntegerField(
        default=0, help_text="The last HTTP exchange served; 0 when a socket has the match."
    )
    allowance_spent_until = models.FloatField(default=0.0)

    def __str__(self) -> str:
        return f"Save of run {self.run_id}"

    def match_state(self) -> MatchState | None:
        """None when nothing is saved yet, or nothing that these rules can carry on from."""
        if not self.state or self.rules_version != RULES_VERSION:
            return None
        try:
            return load(MatchState, json.loads(self.state))
        except StorageError:
            return None

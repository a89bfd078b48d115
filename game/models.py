"""Contests, the attempts that make them up, the save of a live match, and what players earn."""

from __future__ import annotations

import json
import logging

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.utils import timezone

from accounts.models import Player
from arena.maps import MAPS, map_name
from arena.plan import Setup
from arena.play.course import Course
from arena.play.run import Progress
from arena.records.level_record import LevelRecord
from arena.rules import LIVES, can_play
from arena.storage import load
from arena.terms import DIFFICULTIES
from game.contests.kind import CONTEST_KINDS, ContestKind
from game.live.state import MAX_PAUSES, MatchState
from game.live.tape import BYTES_A_TICK

logger = logging.getLogger(__name__)

SCORED_KINDS = ("run", "daily")
"""A player may have one of each open, and one fight: a contest of any other kind."""


class Runs(models.QuerySet["Run"]):
    def open(self) -> Runs:
        return self.filter(outcome=Run.Outcome.OPEN)

    def ended(self) -> Runs:
        return self.exclude(outcome=Run.Outcome.OPEN)

    def runs(self) -> Runs:
        return self.filter(kind=Run.Kind.RUN)

    def dailies(self) -> Runs:
        return self.filter(kind=Run.Kind.DAILY)

    def scored(self) -> Runs:
        return self.filter(kind__in=SCORED_KINDS)

    def fights(self) -> Runs:
        return self.exclude(kind__in=SCORED_KINDS)

    def named(self, player_id: int, run_id: int | None) -> Runs:
        """The player's run or fight with this id. A client that gives none means their run."""
        theirs = self.filter(player_id=player_id)
        return theirs.runs() if run_id is None else theirs.filter(pk=run_id)

    def involving(self, player: Player) -> Runs:
        """The player's own, and the fights against their shadow."""
        return self.filter(models.Q(player=player) | models.Q(watcher=player))


class Run(models.Model):
    """One contest of any kind. Its `contest_kind` says how it is set up, ends and is shown."""

    class Kind(models.TextChoices):
        RUN = "run"
        DAILY = "daily", "Daily run"
        SHADOW = "shadow", "Shadow fight"
        DRILL = "drill"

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
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.RUN)
    difficulty = models.CharField(
        max_length=16, choices=[(name, name.title()) for name in DIFFICULTIES], default="normal"
    )
    rules_version = models.PositiveIntegerField(
        default=1, help_text="The rules that it began under, and keeps to its end."
    )
    last_word = models.TextField(default="", help_text="What the enemy said when the run ended.")
    missed_by_memory = models.BooleanField(
        default=False, help_text="Memory failed on it, and will be given it again."
    )

    perks = models.JSONField(default=list, help_text="Those picked so far, in order.")
    offer = models.JSONField(default=list, help_text="The perks that the next pick may take.")
    earned = models.JSONField(default=list, help_text="The perks that its last attempt earned.")
    day = models.DateField(null=True, blank=True, help_text="A daily run's, in UTC.")

    drill = models.CharField(max_length=32, default="", help_text="The read that a drill is for.")
    opponent = models.TextField(default="", help_text="The name of a shadow.")
    persona = models.TextField(default="", help_text="A shadow, as the text of a persona file.")
    watcher = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        related_name="watched_fights",
        help_text="The owner of the shadow, who may watch the fight.",
    )

    objects = Runs.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(outcome="open", kind="run"),
                name="one_open_run",
            ),
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(outcome="open", kind="daily"),
                name="one_open_daily",
            ),
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(outcome="open") & ~models.Q(kind__in=SCORED_KINDS),
                name="one_open_fight",
            ),
        )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk} on {self.map_name}"

    def get_absolute_url(self) -> str:
        return self.contest_kind.page(self)

    @property
    def contest_kind(self) -> ContestKind:
        return CONTEST_KINDS[self.kind]

    @property
    def play_url(self) -> str:
        return self.contest_kind.play_page(self)

    @property
    def is_open(self) -> bool:
        return self.outcome == self.Outcome.OPEN

    @property
    def map_name(self) -> str:
        return map_name(self.map_id)

    @property
    def playable(self) -> bool:
        """False once an update has taken away its map, its rules or its drill."""
        known = self.map_id in MAPS and can_play(self.rules_version)
        return known and self.contest_kind.can_play(self)

    @property
    def progress(self) -> Progress:
        return Progress(self.contest_kind.contest, self.levels_won, self.lives)

    @property
    def course(self) -> Course:
        return self.contest_kind.course(self)

    @property
    def level(self) -> int:
        """The level being played, or the last one reached."""
        return self.contest_kind.level(self)

    @property
    def stage(self) -> int:
        """That level's place in the run, from 1."""
        return self.progress.stage

    @property
    def twist(self) -> str:
        """That level's, if it has one."""
        return self.course.twist(self.stage)

    @property
    def showdown(self) -> bool:
        """Whether it is a run whose last phase the enemy fights as the player's shadow."""
        return self.kind == self.Kind.RUN and bool(self.persona)

    @property
    def ranked(self) -> bool:
        abandoned = self.outcome == self.Outcome.ABANDONED
        barred = self.scripted or abandoned or self.pauses > MAX_PAUSES
        return not barred and self.contest_kind.ranks(self)

    def watchable_by(self, user: Player | AnonymousUser) -> bool:
        """Whether this is its player, or the owner of the shadow that it was fought against."""
        return user.pk is not None and user.pk in (self.player_id, self.watcher_id)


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
    stored_shadow_record = models.JSONField(
        null=True, help_text="In a shadow fight: the same attempt from the shadow's side."
    )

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
    def stage(self) -> int:
        """Its level's place in the run."""
        order = self.run.course.order
        return order.index(self.level) + 1 if self.run.contest_kind.contest.climbs else 1

    @property
    def replayable(self) -> bool:
        return can_play(self.rules_version) and self.run.map_id in MAPS


class SavedMatch(models.Model):
    """An open run's match, from which any process can take over. It goes when the run ends."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="saved_match")
    epoch = models.PositiveIntegerField(
        default=0, help_text="Raised by each takeover. A write from an older epoch is refused."
    )
    pauses = models.PositiveIntegerField(default=0)
    rules_version = models.PositiveIntegerField(default=1)
    stored_setup = models.JSONField(null=True, help_text="Set while a level is in progress.")
    # Text, because PostgreSQL's jsonb reorders keys and a resumed level must be the same level.
    state = models.TextField(default="")
    tape = models.BinaryField(default=b"")
    saved_at = models.DateTimeField(default=timezone.now, db_index=True)

    held_until = models.DateTimeField(
        null=True, help_text="Until then, a socket may have played further than this save."
    )
    wanted = models.BooleanField(
        default=False, help_text="Another connection waits for that socket to hand the match over."
    )

    exchange = models.PositiveBigIntegerField(
        default=0, help_text="The last HTTP exchange served; 0 when a socket has the match."
    )
    allowance_spent_until = models.FloatField(default=0.0)

    waiting_for = models.CharField(
        max_length=16,
        default="",
        help_text="The transport on which its player waits for a seat, if they do.",
    )
    waiting_since = models.DateTimeField(null=True)
    asked_at = models.DateTimeField(null=True, help_text="When its player last asked for a seat.")

    def __str__(self) -> str:
        return f"Save of run {self.run_id}"

    def match_state(self) -> MatchState | None:
        """None when nothing is saved yet, or nothing that these rules can carry on from."""
        if not self.state or not can_play(self.rules_version):
            return None
        try:
            state = load(MatchState, json.loads(self.state))
        except ValueError as error:
            logger.error("The save of run %s is damaged: %s", self.run_id, error)
            return None
        if len(self.tape) != (state.level.tick if state.level else 0) * BYTES_A_TICK:
            logger.error("The save of run %s is damaged: its tape does not fit.", self.run_id)
            return None
        return state


class EarnedPerk(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="perks")
    name = models.CharField(max_length=32)
    earned_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "name"], name="one_earned_perk"),)

    def __str__(self) -> str:
        return f"{self.name}, earned by player {self.player_id}"


class FirstTry(models.Model):
    """A player's one ranked try at a day's run. It outlasts a run that is left before a tick."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="first_tries")
    day = models.DateField()
    run = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="first_try")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["player", "day"], name="one_first_try"),)
        verbose_name = "daily first try"
        verbose_name_plural = "daily first tries"

    def __str__(self) -> str:
        return f"First try of player {self.player_id} on {self.day}"


class KeptSeat(models.Model):
    """A seat that waits a few seconds for the player who has just left it."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    room = models.CharField(max_length=32, help_text="HTTP's seats, or those of one process.")
    left_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Seat of player {self.player_id}"


class Restoration(models.Model):
    """When the site was restored from a backup, so that live matches can say why they stopped."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Restored at {self.at:%Y-%m-%d %H:%M}"

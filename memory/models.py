"""Each player's memory, and the background work that it is still owed."""

from __future__ import annotations

import uuid
from dataclasses import replace

from django.conf import settings
from django.db import models

from arena.play.scenes import Scene
from arena.storage import salvage
from memory.telling.briefing import Briefing


class Stage(models.TextChoices):
    QUEUED = "queued", "Queued"
    BUILDING = "building", "Building the graph"
    RECALLING = "recalling", "Recalling"
    PLANNING = "planning", "Planning"
    REHEARSING = "rehearsing", "Rehearsing against your shadow"
    READY = "ready", "Ready"
    DELAYED = "delayed", "Delayed"


class Job(models.Model):
    """A row that can owe work. A worker claims it with a lease, which lapses if the worker dies."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    due_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="Empty when nothing is owed."
    )
    lease = models.UUIDField(null=True, blank=True)
    leased_until = models.DateTimeField(null=True, blank=True)
    failures = models.PositiveIntegerField(default=0, help_text="In a row.")
    last_error = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def dataset(self) -> str:
        return f"player_{self.id.hex}"


class Memory(Job):
    """One generation of a player's memory. Erasing deletes the row, so a late job finds nothing."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="memory"
    )
    run_count = models.PositiveIntegerField("runs remembered", default=0)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.READY)
    delay_reason = models.CharField(max_length=200, blank=True)
    paid_failures = models.PositiveIntegerField(
        default=0, help_text="How many of the failures counted towards the daily caps."
    )
    recalling_until = models.DateTimeField(
        null=True, blank=True, help_text="Until then Cognee may be at a recall that timed out."
    )
    dataset_id = models.UUIDField(null=True, blank=True, help_text="Cognee's id for the dataset.")
    stored_career = models.JSONField(
        null=True, blank=True, help_text="All its runs, summed up. Rebuilt from them when empty."
    )
    stored_chronicle = models.JSONField(
        null=True, blank=True, help_text="Its best moments, and the lines that it has said."
    )

    class Meta:
        verbose_name_plural = "memories"

    def __str__(self) -> str:
        return f"Memory of {self.player}"


class RememberedRun(models.Model):
    memory = models.ForeignKey(Memory, on_delete=models.CASCADE, related_name="runs")
    run_id = models.PositiveBigIntegerField(unique=True)
    number = models.PositiveIntegerField(help_text="Counted from 1 within this memory.")
    stored_records = models.JSONField(
        null=True, blank=True, help_text="Empty when the game keeps them, with its attempts."
    )
    narrative = models.TextField()
    last_word_by = models.TextField(
        blank=True, default="", help_text="The model that wrote the enemy's last word, if one did."
    )
    sent_at = models.DateTimeField(null=True, blank=True)
    accepted = models.BooleanField(default=False, help_text="Cognee answered the last upload.")
    promoted_at = models.DateTimeField(null=True, blank=True)
    stored_reads = models.JSONField(
        null=True, blank=True, help_text="What it did to the enemy's reads."
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("memory", "number"), name="one_run_per_number"),
        )

    def __str__(self) -> str:
        return f"Run {self.number}"


class BriefingVersion(models.Model):
    """A briefing for the next run. Earlier versions stay, as a player may be looking at one."""

    memory = models.ForeignKey(Memory, on_delete=models.CASCADE, related_name="briefings")
    source = models.CharField(max_length=10)
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"Briefing {self.pk}"

    @property
    def salvaged(self) -> Briefing | None:
        briefing = salvage(Briefing, self.stored, self)
        return briefing and replace(briefing, version=self.pk)


class StoredTrace(models.Model):
    """How the newest briefing came about. Each run begins it again, but for the trust."""

    memory = models.OneToOneField(
        Memory, on_delete=models.CASCADE, primary_key=True, related_name="trace"
    )
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"Trace {self.pk}"


class Replan(models.Model):
    """A question for the model between two levels, and its answer if that came in time."""

    memory = models.ForeignKey(Memory, on_delete=models.CASCADE, related_name="replans")
    run_id = models.PositiveBigIntegerField()
    attempts = models.PositiveSmallIntegerField(help_text="How many of the run's it has seen.")
    situation = models.JSONField()
    plan = models.JSONField(null=True, blank=True)
    asked_at = models.DateTimeField(auto_now_add=True)
    taken = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Re-plan after attempt {self.attempts}"


class Question(Job):
    """What a player typed to the enemy, and Cognee's answer. Neither ever reaches a plan."""

    memory = models.ForeignKey(Memory, on_delete=models.CASCADE, related_name="questions")
    runs = models.PositiveIntegerField(help_text="How many were remembered when it was asked.")
    text = models.TextField()
    answer = models.TextField(blank=True)
    excuse = models.CharField(max_length=200, blank=True, help_text="Why there is no answer.")
    asked_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("memory", "runs", "text"), name="one_answer_per_question"
            ),
        )

    def __str__(self) -> str:
        return f"Question of {self.asked_at:%Y-%m-%d %H:%M}"


class RehearsalJob(Job):
    """The rehearsal that a memory is owed, and what came of its last. The career has the rest."""

    memory = models.OneToOneField(Memory, on_delete=models.CASCADE, related_name="rehearsal")
    stored_advice = models.JSONField(null=True, blank=True, help_text="Cognee's, to propose from.")
    ideas = models.JSONField(default=list, blank=True, help_text="The lessons that a model named.")
    after_run = models.PositiveIntegerField(default=0, help_text="When it last rehearsed.")
    scenes = models.PositiveIntegerField(default=0, help_text="How many it fought then.")
    learned = models.JSONField(default=list, blank=True, help_text="The lessons that were new.")
    stored_scene = models.JSONField(null=True, blank=True, help_text="The one to watch.")

    class Meta:
        verbose_name = "rehearsal"

    def __str__(self) -> str:
        return f"Rehearsal {self.pk}"

    @property
    def scene(self) -> Scene | None:
        return salvage(Scene, self.stored_scene, self)


class Erasure(Job):
    """A dataset that Cognee has still to forget. It keeps its memory's id, and no player."""

    settled_at = models.DateTimeField(
        help_text="Until then an upload may still arrive and bring the dataset back."
    )
    confirmed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.dataset


class Pause(models.Model):
    """A service that no worker may call for a while."""

    service = models.CharField(max_length=10, primary_key=True)
    kind = models.CharField(max_length=20)
    detail = models.TextField()
    until = models.DateTimeField()
    asked_for = models.BooleanField(help_text="By the service itself, with Retry-After.")

    def __str__(self) -> str:
        return f"{self.service}: {self.kind}"


class Usage(models.Model):
    """Model calls counted on one day, for one player or (with no player) for the whole site."""

    day = models.DateField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="+"
    )
    calls = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("day", "player"), name="one_usage_per_player_day"),
            models.UniqueConstraint(
                fields=("day",), condition=models.Q(player=None), name="one_total_per_day"
            ),
        )

    def __str__(self) -> str:
        return f"{self.calls} calls on {self.day}"


class ErrorCount(models.Model):
    """Kept in the database because workers meet the errors and web processes serve the metrics."""

    service = models.CharField(max_length=10)
    kind = models.CharField(max_length=20)
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("service", "kind"), name="one_count_per_error"),
        )

    def __str__(self) -> str:
        return f"{self.service} {self.kind}: {self.count}"

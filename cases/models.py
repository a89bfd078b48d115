"""A player's cases, and what each keeps of its runs."""

from __future__ import annotations

from django.conf import settings
from django.db import models
from django.urls import reverse

from arena.storage import salvage
from cases.look import Look
from cases.summary import Summary

RUNS_IN_A_CASE = 10


class Case(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cases")
    number = models.PositiveIntegerField(help_text="From 1, among the player's.")
    marks = models.JSONField(default=list, help_text="The enemy's, earlier cases' among them.")
    closed_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=32, default="", help_text="The title of its ending.")
    last_words = models.TextField(default="")

    class Meta:
        ordering = ("player", "number")
        constraints = (
            models.UniqueConstraint(fields=["player", "number"], name="one_case_of_a_number"),
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(closed_at=None), name="one_open_case"
            ),
        )

    def __str__(self) -> str:
        return f"Case {self.number} of player {self.player_id}"

    def get_absolute_url(self) -> str:
        return reverse("cases:file", args=[self.number])

    @property
    def counted(self) -> models.QuerySet[Entry]:
        return self.entries.filter(number__isnull=False).order_by("number")


class Entry(models.Model):
    """A run that began while a case was open."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="entries")
    run_id = models.BigIntegerField(unique=True)
    showdown = models.BooleanField(default=False)
    stored_look = models.JSONField(help_text="The enemy's, all through the run.")
    number = models.PositiveIntegerField(
        null=True, help_text="From 1, through the case. Set once it has ended, if it held a fight."
    )
    stored_summary = models.JSONField(null=True)

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"Run {self.run_id} in case {self.case_id}"

    @property
    def look(self) -> Look:
        return salvage(Look, self.stored_look, self) or Look()

    @property
    def summary(self) -> Summary | None:
        return salvage(Summary, self.stored_summary, self)

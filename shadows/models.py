"""Challenge links, and what is kept of a shadow's fights. The shadow itself is never stored."""

from __future__ import annotations

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from arena.shadowing.traits import Trait
from arena.storage import salvage
from game.models import Run


def new_token() -> str:
    """Hexadecimal, because chats trim a trailing dash or underscore from an address."""
    return secrets.token_hex(16)


class Link(models.Model):
    """Whoever has its token may scout and fight the owner's shadow."""

    class State(models.TextChoices):
        LIVE = "live"
        WITHDRAWN = "withdrawn"
        ERASED = "erased"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="links")
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    state = models.CharField(max_length=16, choices=State, default=State.LIVE)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["owner"], condition=models.Q(state="live"), name="one_live_link"
            ),
        )

    def __str__(self) -> str:
        return f"Link {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("shadows:challenge", args=[self.token])

    @property
    def is_live(self) -> bool:
        return self.state == self.State.LIVE and self.owner.is_active


class Challenge(models.Model):
    """A fight against a shadow, with the habits that the shadow had taken when it began."""

    fight = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="challenge")
    link = models.ForeignKey(
        Link, models.SET_NULL, null=True, related_name="challenges", help_text="None for its owner."
    )
    stored_traits = models.JSONField()

    def __str__(self) -> str:
        return f"Challenge in fight {self.fight_id}"

    @property
    def traits(self) -> list[Trait]:
        return [trait for stored in self.stored_traits if (trait := salvage(Trait, stored, self))]


class Results(models.Model):
    """How a shadow has done against other players. It outlasts the fights, as few are kept."""

    owner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "results"

    def __str__(self) -> str:
        return f"Won {self.won}, lost {self.lost}" if self.won or self.lost else "No result yet"

"""What the site keeps that belongs to no one app."""

from __future__ import annotations

import hashlib
from datetime import UTC, datetime

from django.db import models


class Removal(models.Model):
    """The mark of something that a player removed, and that no restore may bring back.

    Only a backup that still holds the thing itself can tell what a mark stands for.
    """

    mark = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(help_text="The last time, since a memory can be erased again.")

    def __str__(self) -> str:
        return f"Removal of {self.at:%Y-%m-%d %H:%M}"


def account_mark(player_id: int, joined_at: datetime) -> str:
    return _mark("account", _identity(player_id, joined_at))


def memory_mark(player_id: int, joined_at: datetime) -> str:
    return _mark("memory", _identity(player_id, joined_at))


def link_mark(token: str) -> str:
    return _mark("link", token)


def _identity(player_id: int, joined_at: datetime) -> str:
    """The id alone may be someone else's on another site, and a callsign could be guessed."""
    return f"{player_id} {joined_at.astimezone(UTC).isoformat()}"


def _mark(kind: str, identity: str) -> str:
    """Marks are stored, so how they are made must never change."""
    return hashlib.sha256(f"{kind} {identity}".encode()).hexdigest()

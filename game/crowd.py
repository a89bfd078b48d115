"""How busy the site is, over all its processes."""

from __future__ import annotations

from datetime import timedelta

from django.utils import timezone

from game.models import SavedMatch

LATELY = timedelta(seconds=10)
"""A match in play is saved every few seconds."""


def matches_in_play() -> int:
    return SavedMatch.objects.filter(saved_at__gt=timezone.now() - LATELY).count()

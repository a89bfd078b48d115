"""Finds the player that a command names."""

from __future__ import annotations

from django.core.management import CommandError

from accounts.models import Player


def player_named(callsign: str) -> Player:
    try:
        return Player.objects.get_by_natural_key(callsign)
    except Player.DoesNotExist:
        raise CommandError(f"No player has the callsign {callsign!r}.") from None

"""Whether a sign-in still stands, for a connection that outlasts the request that opened it."""

from __future__ import annotations

from django.contrib.sessions.models import Session
from django.db.models import Exists

from accounts.models import Player


def still_signed_in(player: Player, session_key: str) -> bool:
    """False once the browser has signed out, or the password is not the one in `player`."""
    session = Session.objects.filter(pk=session_key)
    return Player.objects.filter(Exists(session), pk=player.pk, password=player.password).exists()

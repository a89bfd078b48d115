"""Whose a session is, where Django's `request.user` cannot say."""

from __future__ import annotations

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db.models import Exists
from django.utils.crypto import constant_time_compare

from accounts.models import Player


def holder(session: SessionBase) -> Player | None:
    """Also a banned player, whom Django treats as a visitor."""
    if SESSION_KEY not in session:
        return None
    player = Player.objects.filter(pk=session[SESSION_KEY]).first()
    mark = session.get(HASH_SESSION_KEY, "")
    stands = player and constant_time_compare(mark, player.get_session_auth_hash())
    return player if stands else None


def still_signed_in(player: Player, session_key: str) -> bool:
    """For a connection that outlasts its request: False after a sign-out or a change of secret."""
    return Player.objects.filter(
        Exists(Session.objects.filter(pk=session_key)),
        pk=player.pk,
        password=player.password,
        keys_withdrawn=player.keys_withdrawn,
    ).exists()

"""When a browser may be shown its player's key.

Whoever sits at a signed-in browser already holds a callsign that has no password, so its key is no
more to them. A password is there to stop that person, so then the key takes the password.
"""

from __future__ import annotations

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player

UNLOCKED_FOR = timedelta(minutes=5)
_UNTIL = "key_unlocked_until"


def visible_key(request: HttpRequest, player: Player) -> str:
    """Empty if it is locked, and for staff."""
    key = player.current_key()
    unlocked = request.session.get(_UNTIL, 0) > timezone.now().timestamp()
    return key if unlocked or not player.has_usable_password() else ""


def unlock(request: HttpRequest) -> None:
    request.session[_UNTIL] = (timezone.now() + UNLOCKED_FOR).timestamp()


def lock(request: HttpRequest) -> None:
    request.session.pop(_UNTIL, None)

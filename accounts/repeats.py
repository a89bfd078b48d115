"""Makes a form that changes who is signed in safe to send twice.

Its first reply carries a new session cookie. If that reply is lost, as it is when Enter is pressed
twice, the browser is left outside an account that exists. So a receipt is kept, and the same form
from the same browser is given the same session. Other forms need none: sending them again does no
harm.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.connections import release_connection
from accounts.models import Player, Receipt
from accounts.sessions import holder

View = Callable[..., HttpResponseBase]

KEPT = timedelta(hours=1)
PATIENCE = timedelta(seconds=30)
"""A sending that has taken longer is thought to have died with its process."""
POLL_SECONDS = 0.1
TOKEN_FIELD = "csrfmiddlewaretoken"
LAST_FORM = "last_form"


def repeatable(view: View) -> View:
    @wraps(view)
    def once(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST" or "CSRF_COOKIE" not in request.META:
            return view(request, *args, **kwargs)
        key = _key(request)
        if same := _take_turn(request, key):
            return same
        try:
            session = request.session.session_key if SESSION_KEY in request.session else None
            response = view(request, *args, **kwargs)
            if session != request.session.session_key:
                _settle(request, key, response)
        finally:
            Receipt.objects.filter(key=key, player=None).delete()
        return response

    return once


def already_answered(request: HttpRequest) -> HttpResponseRedirect | None:
    """Signing in replaces the CSRF cookie, so a form that is sent again after it looks stale."""
    token, location = request.session.get(LAST_FORM, (None, ""))
    return HttpResponseRedirect(location) if token == _token(request) else None


def void_receipts(player: Player) -> None:
    """For when a browser shows that its new cookie has arrived."""
    Receipt.objects.filter(player=player).delete()


def _take_turn(request: HttpRequest, key: str) -> HttpResponseRedirect | None:
    """The answer to an earlier sending, or None once this one holds the form's blank receipt.

    The first may be hashing a password, so neither holds a lock or a connection meanwhile.
    """
    while True:
        try:
            receipt, ours = Receipt.objects.get_or_create(key=key)
        except IntegrityError:
            # Another sending took the receipt, and has given it up again.
            continue
        if ours:
            return None
        age = timezone.now() - receipt.made_at
        if receipt.player_id is None and age < PATIENCE:
            release_connection()
            time.sleep(POLL_SECONDS)
        elif age < KEPT and (same := _again(request, receipt)):
            return same
        else:
            Receipt.objects.filter(key=key, made_at=receipt.made_at).delete()


def _again(request: HttpRequest, receipt: Receipt) -> HttpResponseRedirect | None:
    session = SessionStore(receipt.session_key)
    player = holder(session)
    if not (player and player.is_active):
        return None
    session[LAST_FORM] = _token(request), receipt.location
    request.session = session
    rotate_token(request)
    return HttpResponseRedirect(receipt.location)


def _settle(request: HttpRequest, key: str, response: HttpResponseBase) -> None:
    if not (isinstance(request.user, Player) and isinstance(response, HttpResponseRedirect)):
        return
    request.session[LAST_FORM] = _token(request), response.url
    # Now, since a second sending may read it before this reply leaves.
    request.session.save()
    Receipt.objects.filter(key=key).update(
        player=request.user,
        session_key=request.session.session_key,
        location=response.url,
        made_at=timezone.now(),
    )
    Receipt.objects.filter(made_at__lt=timezone.now() - KEPT).delete()


def _key(request: HttpRequest) -> str:
    """The CSRF secret is stored nowhere on the server, so the key gives away no password."""
    fields = sorted(item for item in request.POST.lists() if item[0] != TOKEN_FIELD)
    return _digest(request.META["CSRF_COOKIE"], request.path, fields)


def _token(request: HttpRequest) -> str:
    return _digest(request.path, sorted(request.POST.keys()), request.POST.get(TOKEN_FIELD))


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, ascii(parts), algorithm="sha256").hexdigest()

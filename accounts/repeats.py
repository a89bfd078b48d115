"""Makes a form that changes who is signed in safe to send twice.

Its first reply carries a new session cookie. If that reply is lost, as it is when Enter is pressed
twice, the browser is left outside an account that exists. So a receipt is kept, and the same form
from the same browser is signed in again. Other forms need none: sending them again does no harm.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import HASH_SESSION_KEY, login
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from filelock import FileLock

from accounts.models import PASSWORD_BACKEND, Player, Receipt

View = Callable[..., HttpResponseBase]

KEPT = timedelta(hours=1)
TOKEN_FIELD = "csrfmiddlewaretoken"
LAST_FORM = "last_form"


def repeatable(*, done: str = "") -> Callable[[View], View]:
    """`done` is the view's own message on success."""

    def decorate(view: View) -> View:
        @wraps(view)
        def once(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if request.method != "POST" or "CSRF_COOKIE" not in request.META:
                return view(request, *args, **kwargs)
            key, session = _key(request), request.session.session_key
            with _turn(key):
                receipt, _ = Receipt.objects.select_related("player").get_or_create(key=key)
                if same := _again(request, receipt, done):
                    return same
                response = view(request, *args, **kwargs)
                _settle(request, receipt, response, session != request.session.session_key)
            return response

        return once

    return decorate


def already_answered(request: HttpRequest) -> HttpResponseRedirect | None:
    """Signing in replaces the CSRF cookie, so a form that is sent again after it looks stale."""
    token, location = request.session.get(LAST_FORM, (None, ""))
    return HttpResponseRedirect(location) if token == _token(request) else None


def void_receipts(player: Player) -> None:
    """For when a browser shows that its new cookie has arrived."""
    Receipt.objects.filter(player=player).delete()


def _turn(key: str) -> AbstractContextManager[object]:
    """A second sending waits here for the first."""
    if connection.vendor != "sqlite":
        # It waits on the receipt's row.
        return transaction.atomic()
    # A transaction would hold up every match's saves while a password is hashed.
    return FileLock(settings.DATA_DIR / "form-locks" / key[:2])


def _again(request: HttpRequest, receipt: Receipt, done: str) -> HttpResponseRedirect | None:
    player = receipt.player
    if not (player and player.is_active and receipt.made_at > timezone.now() - KEPT):
        return None
    if receipt.password_mark != player.get_session_auth_hash():
        return None
    if request.user != player or request.session.get(HASH_SESSION_KEY) != receipt.password_mark:
        login(request, player, PASSWORD_BACKEND)
        request.session[LAST_FORM] = _token(request), receipt.location
        if done:
            messages.success(request, done)
    return HttpResponseRedirect(receipt.location)


def _settle(
    request: HttpRequest, receipt: Receipt, response: HttpResponseBase, new_session: bool
) -> None:
    player = request.user
    if new_session and isinstance(player, Player) and isinstance(response, HttpResponseRedirect):
        receipt.player, receipt.password_mark = player, player.get_session_auth_hash()
        receipt.location, receipt.made_at = response.url, timezone.now()
        receipt.save()
        request.session[LAST_FORM] = _token(request), response.url
        Receipt.objects.filter(made_at__lt=timezone.now() - KEPT).delete()
    else:
        Receipt.objects.filter(pk=receipt.pk, player=None).delete()


def _key(request: HttpRequest) -> str:
    """The CSRF secret is stored nowhere on the server, so the key gives away no password."""
    fields = sorted(item for item in request.POST.lists() if item[0] != TOKEN_FIELD)
    return _digest(request.META["CSRF_COOKIE"], request.path, fields)


def _token(request: HttpRequest) -> str:
    return _digest(request.path, sorted(request.POST.keys()), request.POST.get(TOKEN_FIELD))


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, ascii(parts), algorithm="sha256").hexdigest()

"""Finds this site's session among the cookies of every Memorium on the host.

Cookies ignore ports, so each site has cookie names of its own (see the settings). Those names
change when a site moves, and were once the same for all. So a browser that lacks this site's cookie
is looked for under the others. They are only ever read, since they may be another site's.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import global_settings, settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

_SESSION_NAME = re.compile(r"memorium_session(_\w+)?")
_SESSION_KEY = re.compile(r"[a-z0-9]{32}")


class SessionStore(db.SessionStore):
    """Whichever of several sessions is in this database. Django salts by the class's name."""

    def __init__(self, candidates: list[str]) -> None:
        super().__init__(candidates[0])
        self._candidates = candidates

    def load(self) -> dict[str, Any]:
        live = Session.objects.filter(pk__in=self._candidates, expire_date__gt=timezone.now())
        session = live.order_by("expire_date").last()
        self._session_key = session.pk if session else None
        if session is None:
            return {}
        # So that the reply carries it under this site's own name.
        self.modified = True
        return self.decode(session.session_data)


class SiteSessionMiddleware(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if candidates := _other_sessions(request.COOKIES):
            request.session = SessionStore(candidates)
        # A page that was opened before this site had a CSRF cookie of its own can still be sent.
        if shared := request.COOKIES.get(global_settings.CSRF_COOKIE_NAME):
            request.COOKIES.setdefault(settings.CSRF_COOKIE_NAME, shared)


class SocketSessionMiddleware(BaseMiddleware):  # type: ignore[misc]
    """Goes between Channels' session and authentication middleware."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if candidates := _other_sessions(scope["cookies"]):
            scope = {**scope, "session": SessionStore(candidates)}
        await self.inner(scope, receive, send)


def _other_sessions(cookies: Mapping[str, str]) -> list[str]:
    if settings.SESSION_COOKIE_NAME in cookies:
        return []
    return [
        value
        for name, value in cookies.items()
        if _SESSION_NAME.fullmatch(name) and _SESSION_KEY.fullmatch(value)
    ]

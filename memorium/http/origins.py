"""Keeps other sites' pages from opening a socket with a player's cookie."""

from __future__ import annotations

from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


class SameOriginMiddleware(BaseMiddleware):  # type: ignore[misc]
    """Channels' own validator ignores the port, and passes any origin when any host is allowed."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
        application = self.inner if is_ours(origin.lower(), host.lower()) else deny
        await application(scope, receive, send)


deny = WebsocketDenier.as_asgi()


def is_ours(origin: str, host: str) -> bool:
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    schemes = ("https",) if settings.SECURE_SSL_REDIRECT else ("http", "https")
    domain, _ = split_domain_port(host)
    same = any(origin == f"{scheme}://{host}" for scheme in schemes)
    return same and validate_host(domain, settings.ALLOWED_HOSTS)

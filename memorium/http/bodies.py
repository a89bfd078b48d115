"""Refuses a body that is too large or not UTF-8, before Django sees its request.

No middleware could. Django decodes a request in whatever codec it names as it builds it, even one
that makes no text, and under ASGI it first stores the whole body.
"""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpResponse

from memorium.http.refusals import too_large, wrong_charset

AsgiEvent = dict[str, Any]
Receive = Callable[[], Awaitable[AsgiEvent]]
AsgiSend = Callable[[AsgiEvent], Awaitable[None]]

SAYS_UTF_8 = re.compile(r';\s*charset="?utf-?8"?\s*(?=;|$)', re.IGNORECASE)
NAMES_A_CODEC = re.compile(r";(\s*charset\s*=|[^;=]*\*)", re.IGNORECASE)


def around_wsgi(application: WSGIApplication) -> WSGIApplication:
    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        kind = environ["CONTENT_TYPE"] = SAYS_UTF_8.sub("", environ.get("CONTENT_TYPE", ""))
        if refusal := _refusal(kind, environ.get("CONTENT_LENGTH", "")):
            start_response(f"{refusal.status_code} {refusal.reason_phrase}", list(refusal.items()))
            return [refusal.content]
        return application(environ, start_response)

    return checked


def around_asgi(application: Any) -> Callable[[AsgiEvent, Receive, AsgiSend], Awaitable[None]]:
    async def checked(scope: AsgiEvent, receive: Receive, send: AsgiSend) -> None:
        headers = dict(scope["headers"])
        kind = SAYS_UTF_8.sub("", headers.get(b"content-type", b"").decode("latin-1"))
        if refusal := _refusal(kind, headers.get(b"content-length", b"").decode("latin-1")):
            return await _send(refusal, send)
        if not (event := await _read(receive)):
            return await _send(too_large(kind), send)
        unread = [event]

        async def receive_again() -> AsgiEvent:
            return unread.pop() if unread else await receive()

        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope = {**scope, "headers": [*others, (b"content-type", kind.encode("latin-1"))]}
        await application(scope, receive_again, send)
        return None

    return checked


def _refusal(content_type: str, length: str) -> HttpResponse | None:
    # A float, because Python refuses to read a whole number of very many digits.
    if length.isdecimal() and float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return too_large(content_type)
    return wrong_charset(content_type) if NAMES_A_CODEC.search(content_type) else None


async def _read(receive: Receive) -> AsgiEvent | None:
    """The whole body as one event, or a disconnect. None as soon as it passes the limit."""
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        if not event.get("more_body"):
            return {**event, "body": bytes(body)}
    return event


async def _send(response: HttpResponse, send: AsgiSend) -> None:
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    headers.append((b"Connection", b"close"))
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})

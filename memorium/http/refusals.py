"""The page and the log line for a request that Django refuses. Both name the cause."""

from __future__ import annotations

import logging
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core import exceptions
from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.template.loader import render_to_string

from accounts.repeats import already_answered
from game.live.refusals import RefusedError
from game.transports import exchange

log = logging.getLogger(__name__)

LONGEST_QUOTE = 100
RELOAD = "Nothing was changed. Go back, reload the page and send the form again."


class Refusal(NamedTuple):
    status: int
    title: str
    message: str
    for_operator: str = ""


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, _why_unreadable(request, exception))


def too_large(content_type: str) -> HttpResponse:
    """For a body that is left unread. Only the match protocol sends JSON."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    log.warning("Refused a request whose body is over the limit of %d KB.", limit)
    if content_type.startswith("application/json"):
        response = exchange.refuse(RefusedError("too-large"))
    else:
        response = _page(Refusal(413, "Too large", f"That form is over the limit of {limit} KB."))
    response["Content-Length"] = len(response.content)
    return response


def wrong_charset(content_type: str) -> HttpResponse:
    message = f"That request is of type {content_type[:LONGEST_QUOTE]}. Send it as UTF-8."
    log.warning("Refused a request: %r", message)
    return _page(Refusal(400, "Garbled request", message))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    stale = reason.endswith("incorrect.")
    if stale and (response := already_answered(request)):
        return response
    return _answer(request, _why_untrusted(request, reason, stale))


def _why_unreadable(request: HttpRequest, error: Exception) -> Refusal:
    match error:
        case exceptions.DisallowedHost():
            host = request.META.get("HTTP_HOST", "")[:LONGEST_QUOTE]
            return Refusal(
                400,
                "Unknown address",
                f"This server has not been told that it is reached as {host}.",
                f"Set PUBLIC_URL to the address that players use, such as https://{host}, or add "
                "the name to ALLOWED_HOSTS. Then restart.",
            )
        case SessionInterrupted():
            return Refusal(400, "Signed out", "You were signed out in another tab just now.")
        case exceptions.TooManyFieldsSent():
            limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
            return Refusal(400, "Too many fields", f"That is over the limit of {limit} fields.")
        case exceptions.TooManyFilesSent():
            return Refusal(400, "No uploads", "This site takes no files.")
    return Refusal(400, "Garbled request", "The server could not read that request. Try again.")


def _why_untrusted(request: HttpRequest, reason: str, stale: bool) -> Refusal:
    if stale:
        message = "Someone has signed in or up in this browser since that page was opened."
        return Refusal(403, "That form has expired", f"{message} {RELOAD}")
    if reason == csrf.REASON_NO_CSRF_COOKIE:
        message = "Memorium needs a cookie to know that a form is yours, and none came with it."
        return Refusal(403, "Cookies are needed", f"{message} Allow cookies here. {RELOAD}")
    if reason.startswith("Origin"):
        return _from_elsewhere(request)
    if reason.startswith("Referer"):
        message = "Your browser did not say that the form came from this site."
        advice = "Let it send the Origin or Referer header here."
        return Refusal(403, "Where did that come from?", f"{message} {advice} {RELOAD}")
    return Refusal(403, "That form was incomplete", f"It came without its safety token. {RELOAD}")


def _from_elsewhere(request: HttpRequest) -> Refusal:
    origin, host = request.META["HTTP_ORIGIN"][:LONGEST_QUOTE], request.get_host()
    if origin == f"https://{host}" and not request.is_secure():
        return Refusal(
            403,
            "This site is not fully set up",
            f"The form was sent from {origin}, but the server believes that it is at "
            f"http://{host}. Reloading will not help.",
            f"A proxy is ending TLS. Set PUBLIC_URL={origin} and add the proxy's address to "
            "TRUSTED_PROXIES. Then restart.",
        )
    return Refusal(
        403,
        "That form came from another site",
        f"It was sent from {origin}, and this server is at {request.scheme}://{host}.",
        "If players do reach the site at that other address, set PUBLIC_URL to it and restart.",
    )


def _answer(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    cause = f"{refusal.message} {refusal.for_operator}".strip()
    log.warning("Refused %s %r: %r", request.method, request.path[:LONGEST_QUOTE], cause)
    return _page(refusal)


def _page(refusal: Refusal) -> HttpResponse:
    # Without the request, whose host or body may be the very thing that cannot be read.
    page = render_to_string("refused.html", refusal._asdict())
    return HttpResponse(page, status=refusal.status)

"""Answers a request whose query failed, if the database is out or its player was just deleted."""

from __future__ import annotations

import logging

from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Player

log = logging.getLogger(__name__)

OUTAGE = {
    "title": "Back in a moment",
    "message": "The game cannot use its database. Try again in a few seconds.",
}


class FailedQueryMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OperationalError | InterfaceError):
            log.error("The database failed during %s %r: %s", request.method, request.path, error)
            # Rendered without the request, whose player would be looked up in the database.
            page = render_to_string("refused.html", OUTAGE)
            return HttpResponse(page, status=503, headers={"Retry-After": "5"})
        if isinstance(error, ObjectDoesNotExist | DatabaseError) and _was_deleted(request):
            logout(request)
            messages.info(request, "That account has been deleted.")
            return redirect("start")
        return None


def _was_deleted(request: HttpRequest) -> bool:
    """From another tab. Any row of theirs can go between two queries, so no view checks itself."""
    return request.user.pk is not None and not Player.objects.filter(pk=request.user.pk).exists()

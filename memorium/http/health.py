"""Says whether this process is alive and ready."""

from __future__ import annotations

import logging
from functools import cache

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from game.transports.outages import saves_are_failing
from memorium.data.database import has_room, is_migrated
from memorium.http.metrics import metrics
from memorium.process import clerk

log = logging.getLogger(__name__)


def healthz(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> HttpResponse:
    """Redis does not decide: play goes on without it, and memory jobs wait for it."""
    checks = {"database": _database()}
    if settings.REDIS_URL:
        checks["redis"] = _redis()
    if not clerk.is_well():
        checks["clerk"] = "not answering"
    ready = checks["database"] == "ok" and "clerk" not in checks
    status = "ok" if ready else "unavailable"
    return JsonResponse({"status": status, **checks}, status=200 if ready else 503)


PROBES = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}


class ProbeMiddleware(MiddlewareMixin):
    """Answers ahead of the host and HTTPS checks, as probes call a bare address in plain HTTP."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        probe = PROBES.get(request.path_info.removesuffix("/"))
        if probe is None:
            return None
        response = probe(request)
        add_never_cache_headers(response)
        return response


def _database() -> str:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        if _migrated():
            return _writing()
    except (DatabaseError, InterfaceError) as error:
        log.error("The database is unreachable: %s", error)
        return "unreachable"
    _migrated.cache_clear()
    return "not migrated: run `memorium migrate`"


def _writing() -> str:
    if connection.vendor == "sqlite" and not has_room():
        return "cannot write: its disk is full or read-only"
    return "cannot write: matches are failing to save" if saves_are_failing() else "ok"


# Loading the migrations is too slow for every probe, and a yes stays true.
_migrated = cache(is_migrated)


def _redis() -> str:
    import redis

    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1
        ) as client:
            client.ping()
    except redis.RedisError as error:
        log.warning("Redis is unreachable: %s", error)
        return "unreachable"
    return "ok"

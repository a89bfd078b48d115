"""Prometheus metrics of every process on this machine, for whoever holds METRICS_TOKEN."""

from __future__ import annotations

import logging
import os
from pathlib import Path

import psutil
from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

log = logging.getLogger(__name__)


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return HttpResponseNotFound()
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(_of_processes() + _of_memory(), content_type=CONTENT_TYPE_LATEST)


def clear_stale_files() -> None:
    """Starts the counters afresh, unless another process is still adding to them."""
    files = _files()
    if not any(psutil.pid_exists(pid) for pid in set(files.values()) - {os.getpid()}):
        for path, pid in files.items():
            if pid != os.getpid():
                path.unlink(missing_ok=True)


def _files() -> dict[Path, int]:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    paths = Path(folder).glob("*.db") if folder else ()
    return {path: int(path.stem.rpartition("_")[2]) for path in paths}


def _of_processes() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    for pid in set(_files().values()):
        if not psutil.pid_exists(pid):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _of_memory() -> bytes:
    from memory.metrics import MemoryCollector

    registry = CollectorRegistry()
    registry.register(MemoryCollector())
    try:
        return generate_latest(registry)
    except DatabaseError as error:
        # The other figures matter most just when the database is down.
        log.error("Memory's metrics are left out: %s", error)
        return b""

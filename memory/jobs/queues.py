"""Huey's queues. A message only wakes a worker early: one that is lost is made up by the sweep."""

from __future__ import annotations

import logging
from functools import cache
from typing import TYPE_CHECKING, Literal
from uuid import UUID

from django.conf import settings
from django.db import close_old_connections, transaction
from django.utils.module_loading import import_string

from memory import services

if TYPE_CHECKING:
    from huey.api import TaskWrapper

logger = logging.getLogger(__name__)

JobName = Literal["promote", "forget", "replan", "answer", "rehearse"]

# By name, so that a web process can queue a job without loading the clients that run it.
JOBS: dict[JobName, str] = {
    "promote": "memory.jobs.promotion.promote",
    "forget": "memory.jobs.forgetting.forget",
    "replan": "memory.jobs.replanning.replan",
    "answer": "memory.jobs.answering.answer",
    "rehearse": "memory.jobs.rehearsing.rehearse",
}
REDIS_TIMEOUT = 2


def run_job(name: JobName, key: UUID | int) -> None:
    try:
        import_string(JOBS[name])(key)
    finally:
        close_old_connections()


@cache
def task(name: JobName) -> TaskWrapper:
    """Each job has a queue of its own, so a re-plan never waits behind a promotion."""
    # Huey loads every storage client that is installed, which a site with no service can spare.
    from huey import Huey, RedisHuey, SqliteHuey

    queue: Huey
    if settings.REDIS_URL:
        from redis import ConnectionPool

        pool = ConnectionPool.from_url(
            settings.REDIS_URL, socket_timeout=REDIS_TIMEOUT, socket_connect_timeout=REDIS_TIMEOUT
        )
        queue = RedisHuey(f"memorium{name}", results=False, connection_pool=pool)
    else:
        # Each poll locks the file, which a process of the lowest priority may not let go of soon.
        file = "rehearsal-queue.sqlite3" if name == "rehearse" else "queues.sqlite3"
        queue = SqliteHuey(name, results=False, filename=str(settings.DATA_DIR / file))
    return queue.task()(run_job)


def wake(name: JobName, key: UUID | int) -> None:
    """Queues a job once the caller's transaction has committed."""

    def send() -> None:
        try:
            task(name)(name, key)
        except Exception as error:
            logger.warning("Could not queue %s, which is left to the sweep: %s", name, error)

    if services.any_configured():
        transaction.on_commit(send)

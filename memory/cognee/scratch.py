"""Datasets that belong to no player, for checking and measuring Cognee. They need no database."""

from __future__ import annotations

import time
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.utils import timezone

from memory.cognee.client import CogneeClient
from memory.cognee.dataset import CogneeDataset
from memory.models import RememberedRun
from memory.services.faults import Fault, ServiceError

POLL_SECONDS = 0.5
SLOWEST_POLL_SECONDS = 5


def scratch_dataset(client: CogneeClient, purpose: str, narratives: Sequence[str]) -> CogneeDataset:
    """Nothing is sent until it is built."""
    runs = [RememberedRun(number=n, narrative=text) for n, text in enumerate(narratives, 1)]
    return CogneeDataset(client, f"{purpose}_{uuid.uuid4().hex}", latest=runs[::-1])


def build(dataset: CogneeDataset) -> None:
    for run in reversed(dataset.latest):
        dataset.status(run)
        run.sent_at = timezone.now()
        # Ctrl+C waits here for the upload, which could otherwise land after the deletion.
        with ThreadPoolExecutor() as thread:
            thread.submit(dataset.remember, run).result()
        deadline, pause = time.monotonic() + settings.COGNEE_BUILD_TIMEOUT, POLL_SECONDS
        while (progress := dataset.status(run)) != "built":
            if progress == "failed":
                raise ServiceError("cognee", Fault.BROKEN, "It could not build a graph.")
            if time.monotonic() > deadline:
                raise ServiceError("cognee", Fault.TIMEOUT, "It did not build a graph in time.")
            time.sleep(pause)
            pause = min(pause * 1.2, SLOWEST_POLL_SECONDS)


def delete(dataset: CogneeDataset) -> None:
    """Cognee holds a deletion back until its build has ended, so a timeout is tried again."""
    deadline = time.monotonic() + settings.COGNEE_BUILD_TIMEOUT
    while True:
        try:
            dataset.client.forget(dataset.name)
            break
        except ServiceError as error:
            if error.fault != Fault.TIMEOUT or time.monotonic() > deadline:
                raise
            time.sleep(POLL_SECONDS)
    if dataset.client.find(dataset.name):
        raise ServiceError("cognee", Fault.BROKEN, f"The dataset {dataset.name} is still there.")

"""Putting a player's typed question to Cognee. It gets one try, since the player is waiting."""

from __future__ import annotations

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.utils import timezone

from memory.cognee.client import CogneeClient
from memory.cognee.dataset import CogneeDataset
from memory.jobs import backlog, call_limits, spending
from memory.jobs.leases import Lease, work_on
from memory.models import Question, Stage
from memory.services.faults import Fault, ServiceError

LOOK_AGAIN = timedelta(seconds=2)


def answer(question_id: UUID) -> None:
    give_up = partial(Lease.update, due_at=None, excuse=backlog.OUR_FAULT)
    work_on(Question, question_id, _answer, put_off=give_up)


def _answer(lease: Lease[Question]) -> None:
    with lease.locked() as question:
        memory = question.memory
    if timezone.now() > question.asked_at + backlog.QUESTION_PATIENCE:
        lease.update(due_at=None, excuse=backlog.NO_ANSWER)
    elif not backlog.needs_upload(memory):
        _recall(lease, question)
    elif memory.stage == Stage.DELAYED:
        lease.update(due_at=None, excuse=memory.delay_reason)
    else:
        lease.update(due_at=timezone.now() + LOOK_AGAIN)


def _recall(lease: Lease[Question], question: Question) -> None:
    memory = question.memory
    try:
        with call_limits.calling("cognee"), CogneeClient() as client:
            client.check_access_control()
            with spending.recalling(memory):
                text = CogneeDataset(client, memory.dataset).answer(question.text)
    except ServiceError as error:
        if error.fault == Fault.MISSING:
            backlog.owe_again(memory)
        lease.update(due_at=None, excuse=error.reason, last_error=str(error))
    else:
        lease.update(due_at=None, answer=text)

"""Asking the model for a plan. Between levels it gets one try, with no lease and no Cognee."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from arena.storage import dump, load
from memory.chat_model.strategist import by_model
from memory.jobs import call_limits, spending
from memory.jobs.backlog import unanswered
from memory.models import Replan
from memory.services import advisers
from memory.services.faults import ServiceError
from memory.services.notes import Notes
from memory.strategy.pipeline import Decision, Situation, strategise


def replan(replan_id: int) -> None:
    question = unanswered().filter(pk=replan_id).select_related("memory").first()
    if question is None or not unanswered().filter(pk=replan_id).update(taken=True):
        return
    # The error is on record by now, and the game already holds the rules' plan.
    with suppress(ServiceError):
        decision = consult_model(question.memory.player_id, load(Situation, question.situation))
        Replan.objects.filter(pk=replan_id).update(plan=dump(decision.plan))


def consult_model(player_id: int, situation: Situation, notes: Notes | None = None) -> Decision:
    """The model's own decision, or a ServiceError."""
    with call_limits.calling("model"):
        advisers.configured()  # A model that cannot be built is not paid for.
        with spending.paying(spending.PLAN, player_id):
            return strategise(situation, partial(by_model, notes=notes))

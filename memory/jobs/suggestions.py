"""What Cognee and the model last suggested rehearsing.

A run's first briefing has heard from neither, so the job keeps what the briefing before it held.
"""

from __future__ import annotations

from arena.storage import salvage
from memory import services
from memory.models import RehearsalJob
from memory.strategy.pipeline import RULES
from memory.strategy.recollection import Recollection
from memory.telling.briefing import Briefing


def latest(job: RehearsalJob, briefing: Briefing) -> tuple[Recollection, tuple[str, ...]]:
    """Cognee's advice and the model's ideas: the briefing's, or else those that the job kept."""
    advice, ideas = Recollection(), briefing.ideas
    if briefing.source == "cognee":
        recalled = briefing.recollection
        advice = Recollection(lead_with=recalled.lead_with, wary_of=recalled.wary_of)
    elif services.cognee_configured():
        advice = salvage(Recollection, job.stored_advice, job) or advice
    if briefing.strategist == RULES and services.model_name():
        ideas = tuple(job.ideas)
    return advice, ideas

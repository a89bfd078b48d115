"""Questions that a player types. They are stored for the worker, and no plan ever reads them."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

import regex
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from memory import services
from memory.jobs import backlog
from memory.jobs.queues import wake
from memory.models import Memory, Question

LONGEST = 200
KEPT = 10

_BLANKS = regex.compile(r"[\s\p{Cc}]+")
_UNSEEN = regex.compile(r"[\p{Bidi_Control}\p{Cs}\u200b\ufeff]")


@dataclass(frozen=True)
class AskedQuestion:
    question: str
    answer: str
    excuse: str
    """Why there is no answer."""

    @property
    def waiting(self) -> bool:
        return not (self.answer or self.excuse)


@transaction.atomic
def ask(player: Player, typed: str) -> None:
    """Raises ValidationError with the cause. Until the next run, one question has one answer."""
    if not services.cognee_configured():
        raise ValidationError("This site has no Cognee, so it answers only the set questions.")
    text = _tidy(typed)
    memory = Memory.objects.select_for_update().filter(player=player, run_count__gt=0).first()
    if memory is None:
        raise ValidationError("It does not know you yet. Finish a run, then ask.")
    if any(one.waiting and one.question != text for one in exchanges(player)):
        raise ValidationError("It is still thinking about your last question.")
    now = timezone.now()
    question, _ = memory.questions.update_or_create(
        runs=memory.run_count, text=text, defaults={"asked_at": now}
    )
    if not question.answer:
        memory.questions.filter(pk=question.pk).update(due_at=now, excuse="")
        wake("answer", question.pk)
        if memory.due_at is None and backlog.needs_upload(memory):
            backlog.owe(memory)
    kept = memory.questions.order_by("-asked_at").values_list("pk", flat=True)[:KEPT]
    memory.questions.exclude(pk__in=list(kept)).delete()


def exchanges(player: Player) -> list[AskedQuestion]:
    """Newest first."""
    questions = Question.objects.filter(memory__player=player).order_by("-asked_at")
    return [AskedQuestion(one.text, one.answer, _excuse(one)) for one in questions]


def _excuse(question: Question) -> str:
    overdue = timezone.now() > question.asked_at + backlog.QUESTION_PATIENCE
    return backlog.NO_ANSWER if question.due_at and overdue else question.excuse


def _tidy(typed: str) -> str:
    text = unicodedata.normalize("NFC", _BLANKS.sub(" ", _UNSEEN.sub("", typed)).strip())
    if len(text) > LONGEST:
        raise ValidationError(
            f"A question has at most {LONGEST} characters, and this one has {len(text)}."
        )
    if not any(map(str.isalnum, text)):
        raise ValidationError("Type a question, in words.")
    return text

"""Ask the enemy, a part of the dossier that looks after itself."""

from __future__ import annotations

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from accounts.access import PlayerRequest, player_required
from accounts.models import Player
from memory import facade, services
from memory.asking import typed_questions
from memory.asking.set_questions import SET_QUESTIONS


def ask_context(player: Player) -> dict[str, Any]:
    """For a page that includes memory/ask.html."""
    exchanges = typed_questions.exchanges(player)
    return {
        "ask": {
            "set": SET_QUESTIONS,
            "may_type": services.cognee_configured(),
            "longest": typed_questions.LONGEST,
            "exchanges": exchanges,
            "waiting": any(exchange.waiting for exchange in exchanges),
        }
    }


@require_POST
@player_required
def ask(request: PlayerRequest) -> HttpResponse:
    typed, refusal = request.POST.get("question", ""), ""
    try:
        typed_questions.ask(request.user, typed)
    except ValidationError as error:
        refusal = error.messages[0]
    if not request.headers.get("HX-Request"):
        if refusal:
            messages.error(request, refusal)
        return redirect(reverse("dossier", fragment=None if refusal else "ask"))
    # HTMX shows no reply that has an error's status.
    context = ask_context(request.user) | {"refusal": refusal, "typed": typed if refusal else ""}
    return render(request, "memory/ask_form.html", context)


@require_safe
@player_required
def answers(request: PlayerRequest) -> HttpResponse:
    """The answer to one set question, or else the typed ones, which a page polls while it waits."""
    if (key := request.GET.get("question")) is None:
        context = ask_context(request.user)
        status = 200 if context["ask"]["waiting"] else HTMX_STOP_POLLING
        return render(request, "memory/ask_typed.html", context, status=status)
    if key not in SET_QUESTIONS:
        raise Http404("The enemy has no such question.")
    question = SET_QUESTIONS[key]
    answer = question.answer(facade.current_briefing(request.user))
    exchange = typed_questions.AskedQuestion(question.text, answer, "")
    return render(request, "memory/ask_exchange.html", {"exchange": exchange})

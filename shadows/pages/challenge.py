"""What a challenge link opens: the scouting report, its picture, and the way into the fight."""

from __future__ import annotations

import hashlib
from typing import cast

from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.utils.http import quote_etag
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import is_banned
from accounts.forms import CallsignForm
from accounts.models import Player
from accounts.repeats import repeatable
from game import clerk
from memory import facade as memory
from shadows import challenges
from shadows.models import Link
from shadows.pages.addresses import public_address
from shadows.scouting import CARD_SIZE, report_on, results_of

CARD_KEPT_SECONDS = 3600
LAST_CHALLENGE = "last_challenge"
"""In the session: the id of the latest fight that it began, and the token of the link to that."""


@require_http_methods(["GET", "HEAD", "POST"])
@repeatable
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    link = _link(token)
    report = report_on(link.owner) if link and link.is_live else None
    if not (link and report):
        return _ended(request, link)
    player = request.user if isinstance(request.user, Player) else None
    if player is None and is_banned(request):
        return redirect("briefing")
    form = CallsignForm(request.POST if request.method == "POST" and not player else None)
    if request.method == "POST" and (player := player or form.sign_up(request)):
        fight = challenges.start(player, link)
        if fight is None:
            return redirect(link)
        request.session[LAST_CHALLENGE] = [fight.pk, link.token]
        return redirect(fight.play_url)
    saved = challenges.saved_fight(player) if player else None
    # Chats keep a picture by its address, so the address changes when the picture does.
    picture = f"{reverse('shadows:card', args=[link.token])}?v={_edition(link)}"
    context = {
        "report": report,
        "form": form,
        "resuming": saved and saved.watcher_id == link.owner_id,
        "is_owner": player == link.owner,
        "address": public_address(request, link.get_absolute_url()),
        "picture": public_address(request, picture),
        "picture_size": CARD_SIZE,
    }
    return render(request, "shadows/challenge.html", context, status=form.status)


@require_safe
@cache_control(private=True, no_cache=True)
def card(request: HttpRequest, token: str) -> HttpResponseBase:
    """Drawn once for each edition. The link is looked up each time, so it ends at once."""
    link = _link(token)
    if not (link and link.is_live):
        raise Http404
    edition = _edition(link)
    response = get_conditional_response(request, etag=quote_etag(edition))
    if response is None:
        picture = cache.get_or_set(f"card-{edition}", lambda: _draw(link), CARD_KEPT_SECONDS)
        response = HttpResponse(cast(bytes, picture), content_type="image/png")
    response["ETag"] = quote_etag(edition)
    return response


def link_that_stopped(request: HttpRequest, fight_id: int) -> str:
    """The address of the ended link that this fight came by. It says why the fight has gone."""
    begun, token = request.session.get(LAST_CHALLENGE, (None, ""))
    if begun != fight_id or ((link := _link(token)) and link.is_live):
        return ""
    return reverse("shadows:challenge", args=[token])


def _link(token: str) -> Link | None:
    return Link.objects.select_related("owner").filter(token=token.lower()).first()


def _edition(link: Link) -> str:
    """Changes with anything that the picture shows."""
    owner = link.owner
    shown = link.token, owner.callsign, memory.status(owner).version, str(results_of(owner))
    return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def _draw(link: Link) -> bytes:
    picture = clerk.call(_paint, link.owner_id)
    if picture is None:
        raise Http404
    return picture


def _paint(owner_id: int) -> bytes | None:
    """In the clerk, so that no process that runs matches loads Pillow or waits for it."""
    from shadows.card import draw_card

    owner = Player.objects.filter(pk=owner_id).first()
    report = report_on(owner) if owner else None
    return draw_card(report) if report else None


def _ended(request: HttpRequest, link: Link | None) -> HttpResponse:
    """It names nobody, and does not tell a ban from a withdrawal."""
    status = 410 if link and not link.is_live else 404
    return render(request, "shadows/ended.html", {"link": link}, status=status)

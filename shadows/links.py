"""Making and ending challenge links. Each change holds the owner's lock, as an erase does."""

from __future__ import annotations

from django.db import transaction

from accounts.models import Player
from game import lifecycle
from game.models import Run, Runs
from shadows.models import Link, Results
from shadows.scouting import shadow_of

ENDED_KEPT = 10
"""An ended link is kept only so that its page can say why it ended."""


def live_link(owner: Player) -> Link | None:
    return Link.objects.filter(owner=owner, state=Link.State.LIVE).first()


def fights_in_progress(link: Link) -> Runs:
    return Run.objects.open().filter(challenge__link=link).order_by("pk")


@transaction.atomic
def share(owner: Player) -> Link | None:
    """The owner's live link, made if need be. None while they have no shadow."""
    lifecycle.lock_player(owner)
    if shadow_of(owner) is None:
        return None
    ended = owner.links.exclude(state=Link.State.LIVE).order_by("-pk")
    Link.objects.filter(pk__in=list(ended.values_list("pk", flat=True)[ENDED_KEPT:])).delete()
    return Link.objects.get_or_create(owner=owner, state=Link.State.LIVE)[0]


@transaction.atomic
def withdraw(owner: Player, token: str | None = None) -> bool:
    """End the live link and its fights, and say whether there was one.

    Given a token, only if that is the link: a form sent again must not end a newer one.
    """
    lifecycle.lock_player(owner)
    link = live_link(owner)
    if link is None or token not in (None, link.token):
        return False
    link.state = Link.State.WITHDRAWN
    link.save()
    for fight in fights_in_progress(link):
        lifecycle.end_fight(fight)
    return True


def on_memory_erased(player: Player, **_: object) -> None:
    """The game has already deleted the fights."""
    player.links.update(state=Link.State.ERASED)
    Results.objects.filter(owner=player).delete()

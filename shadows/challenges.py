"""Starting a fight against a shadow, and counting its result."""

from __future__ import annotations

import random
from collections.abc import Container

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player
from arena.personas import persona_text
from arena.shadowing.traits import traits_of
from arena.storage import dump
from game import lifecycle
from game.models import Run
from shadows.models import Challenge, Link
from shadows.scouting import shadow_of


@transaction.atomic
def start(challenger: Player, link: Link | None = None) -> Run | None:
    """A fight against the link's shadow, or their own. None if that has gone."""
    owner = link.owner if link else challenger
    # In one order, so that two friends who challenge each other at once cannot deadlock.
    try:
        for player in sorted({challenger, owner}, key=lambda player: player.pk):
            lifecycle.lock_player(player)
    except Player.DoesNotExist:
        return None
    still_live = Link.objects.filter(state=Link.State.LIVE, owner__is_active=True)
    if link and not still_live.filter(pk=link.pk).exists():
        return None
    shadow = shadow_of(owner)
    if shadow is None:
        return None
    # A rematch starts elsewhere in its lists, so that it does not open the same way each time.
    persona = shadow.for_fight(random.randrange(len(shadow.fights)))
    fight = lifecycle.start_fight(
        challenger,
        Run.Kind.SHADOW,
        shadow.map_id,
        persona=persona_text(persona),
        opponent=_name_of_shadow(owner),
        watcher=owner,
    )
    traits = [dump(trait) for trait in traits_of(shadow)]
    link = None if challenger == owner else link
    Challenge.objects.get_or_create(fight=fight, defaults={"link": link, "stored_traits": traits})
    return fight


def on_player_saved(instance: Player, update_fields: Container[str] | None, **_: object) -> None:
    """Each fight holds the shadow's name, which has to follow a change of callsign."""
    if update_fields is None or "callsign" in update_fields:
        name = _name_of_shadow(instance)
        Run.objects.filter(watcher=instance).exclude(opponent=name).update(opponent=name)


def _name_of_shadow(owner: Player) -> str:
    return f"{owner.callsign}'s shadow"


def fights_by(challenger: Player) -> QuerySet[Run]:
    """Against other players' shadows, newest first. A banned owner's are left out."""
    fights = Run.objects.filter(kind=Run.Kind.SHADOW, player=challenger, watcher__is_active=True)
    others = fights.exclude(watcher=challenger)
    return others.select_related("player", "watcher").defer("persona").order_by("-pk")


def saved_fight(challenger: Player) -> Run | None:
    return Run.objects.open().filter(kind=Run.Kind.SHADOW, player=challenger).first()


def fights_against(owner: Player) -> QuerySet[Run]:
    """Newest first, the owner's own among them. A banned challenger's are left out."""
    fights = Run.objects.filter(kind=Run.Kind.SHADOW, watcher=owner, player__is_active=True)
    return fights.select_related("player").defer("persona").order_by("-pk")

"""The perks that a player has earned. They are the player's own, so an erase leaves them."""

from __future__ import annotations

from arena.perks import PERKS, earned_by
from arena.records.level_record import LevelRecord
from game.models import EarnedPerk


def pool_of(player_id: int) -> list[str]:
    """The perks that the player may be offered."""
    earned = set(EarnedPerk.objects.filter(player_id=player_id).values_list("name", flat=True))
    return [name for name, perk in PERKS.items() if perk.feat is None or name in earned]


def award(player_id: int, record: LevelRecord) -> list[str]:
    """Keep the perks whose feats an attempt shows, and name those that are new."""
    keep = EarnedPerk.objects.get_or_create
    return [name for name in earned_by(record) if keep(player_id=player_id, name=name)[1]]

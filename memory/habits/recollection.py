"""What a store recalls about a player, and how that bears on the counted habits."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeVar

from arena.terms import Side, Style, WeaponName
from memory.habits.profile import Profile, Tendency

T = TypeVar("T")


@dataclass(frozen=True)
class Recollection:
    """The dossier, and the habits behind the plan's four basics. None means no opinion."""

    dossier: tuple[str, ...] = ()
    side: Side | None = None
    weapon: WeaponName | None = None
    style: Style | None = None
    win_rate: float | None = None

    def applied_to(self, profile: Profile) -> Profile:
        """The profile with its basics as recalled. Reads keep the counts of the level records."""
        return replace(
            profile,
            side=_recalled(self.side, profile.side),
            style=_recalled(self.style, profile.style),
            next_weapon=self.weapon or profile.next_weapon,
            win_rate=profile.win_rate if self.win_rate is None else self.win_rate,
        )

    def outdated_by(self, before: Profile, after: Profile) -> Recollection:
        """Without the opinions that the levels played since the recall have overturned."""
        win_rate = self.win_rate
        if win_rate is not None:
            win_rate = min(1.0, max(0.0, win_rate + after.win_rate - before.win_rate))
        return replace(
            self,
            side=self.side if value_of(before.side) == value_of(after.side) else None,
            style=self.style if value_of(before.style) == value_of(after.style) else None,
            weapon=self.weapon if before.next_weapon == after.next_weapon else None,
            win_rate=win_rate,
        )


def value_of(tendency: Tendency[T] | None) -> T | None:
    return tendency.value if tendency else None


def _recalled(value: T | None, counted: Tendency[T] | None) -> Tendency[T] | None:
    if value is None or value == value_of(counted):
        return counted
    return Tendency(value, 1, 1)

"""How a persona plays one level: its habits, what it drew for the rest, and its bluff."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from arena.dice import Dice
from arena.personas.persona import DODGES, RELOADS, Dodge, Persona, Reloading
from arena.terms import SIDES, STYLES, WEAPON_NAMES, Side, Style, WeaponName
from arena.weapons import counter_to

Word = TypeVar("Word", bound=str)

HABITS = ("side", "weapon", "style", "dodge", "heal_below", "reload")
"""What loyalty applies to."""
HEAL_LEVELS = (0, 30, 45, 60)
FLANKS: dict[Side, tuple[Side, ...]] = {
    "left": ("right",),
    "centre": ("left", "right"),
    "right": ("left",),
}


@dataclass(frozen=True)
class Manner:
    side: Side
    weapon: WeaponName
    style: Style
    dodge: Dodge
    heal_below: int
    reload: Reloading
    skill: float
    chases: bool
    decoy_at: Side | None = None
    """The lane of the camping spot at which to leave a decoy."""
    fakes_heals: bool = False
    fakes_reloads: bool = False


def manner_of(persona: Persona, runs_played: int, dice: Dice, attempts_played: int = 0) -> Manner:
    # Everything is drawn, needed or not, so that one habit more or less moves no other draw.
    side, weapon, style = dice.pick(SIDES), dice.pick(WEAPON_NAMES), dice.pick(STYLES)
    dodge, heal_below, reload = dice.pick(DODGES), dice.pick(HEAL_LEVELS), dice.pick(RELOADS)
    if persona.loyalty < 1:
        lapsed: dict[str, Any] = {key: None for key in HABITS if not dice.chance(persona.loyalty)}
        persona = replace(persona, **lapsed)
    style = persona.style or style
    manner = Manner(
        side=in_turn(persona.side, attempts_played) or side,
        weapon=in_turn(persona.weapon, attempts_played) or weapon,
        style=style,
        dodge=persona.dodge or dodge,
        heal_below=heal_below if persona.heal_below is None else persona.heal_below,
        reload=persona.reload or reload,
        skill=persona.skill,
        chases=style == "rush",
    )
    if persona.bluff_after is None or runs_played < persona.bluff_after:
        return manner
    return _answering(persona, manner, dice)


def in_turn(habit: Word | tuple[Word, ...] | None, attempts_played: int) -> Word | None:
    """A list is played in order, and repeated."""
    return habit[attempts_played % len(habit)] if isinstance(habit, tuple) else habit


def _answering(persona: Persona, manner: Manner, dice: Dice) -> Manner:
    """The manner that answers what the enemy will have made of each habit."""
    return replace(
        manner,
        side=dice.pick(FLANKS[manner.side]) if persona.side else manner.side,
        weapon=counter_to(counter_to(manner.weapon)) if persona.weapon else manner.weapon,
        dodge=("left" if persona.dodge == "right" else "right") if persona.dodge else manner.dodge,
        chases=manner.chases and persona.style is None,
        decoy_at=manner.side if persona.side and persona.style == "camp" else None,
        fakes_heals=bool(persona.heal_below),
        fakes_reloads=persona.reload == "eager",
    )

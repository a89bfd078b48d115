"""How a persona plays one level: its habits, what it drew for the rest, and its bluff."""

from __future__ import annotations

from dataclasses import dataclass, replace

from arena.dice import Dice
from arena.personas.persona import DODGES, RELOADS, Dodge, Persona, Reloading
from arena.terms import SIDES, STYLES, WEAPON_NAMES, Side, Style, WeaponName
from arena.weapons import counter_to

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


def manner_of(persona: Persona, runs_played: int, dice: Dice) -> Manner:
    side, weapon, style = dice.pick(SIDES), dice.pick(WEAPON_NAMES), dice.pick(STYLES)
    dodge, heal_below, reload = dice.pick(DODGES), dice.pick(HEAL_LEVELS), dice.pick(RELOADS)
    manner = Manner(
        side=persona.side or side,
        weapon=persona.weapon or weapon,
        style=persona.style or style,
        dodge=persona.dodge or dodge,
        heal_below=heal_below if persona.heal_below is None else persona.heal_below,
        reload=persona.reload or reload,
        skill=persona.skill,
        chases=(persona.style or style) == "rush",
    )
    if persona.bluff_after is None or runs_played < persona.bluff_after:
        return manner
    return _answering(persona, manner, dice)


def _answering(persona: Persona, manner: Manner, dice: Dice) -> Manner:
    """The manner that answers what the enemy will have made of each habit."""
    return replace(
        manner,
        side=dice.pick(FLANKS[persona.side]) if persona.side else manner.side,
        weapon=counter_to(counter_to(persona.weapon)) if persona.weapon else manner.weapon,
        dodge=("left" if persona.dodge == "right" else "right") if persona.dodge else manner.dodge,
        chases=manner.chases and persona.style is None,
        decoy_at=persona.side if persona.style == "camp" else None,
        fakes_heals=bool(persona.heal_below),
        fakes_reloads=persona.reload == "eager",
    )

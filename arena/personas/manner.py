"""How a persona plays one level: its habits, what it drew for the rest, and its bluff."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from arena.dice import Dice
from arena.footwork.steps import Steps
from arena.personas.persona import DODGES, RELOADS, Dodge, Persona, Reloading
from arena.rulebook import Rules
from arena.terms import SIDES, STYLES, WEAPON_NAMES, Side, Style, WeaponName
from arena.weapons import counter_to

Explosive = Literal["grenade", "mine"]

HEAL_LEVELS = (0, 30, 45, 60)
HABITS: dict[str, tuple[Any, ...]] = {
    "side": SIDES,
    "weapon": WEAPON_NAMES,
    "style": STYLES,
    "dodge": DODGES,
    "heal_below": HEAL_LEVELS,
    "reload": RELOADS,
}
FLANKS: dict[Side, tuple[Side, ...]] = {
    "left": ("right",),
    "centre": ("left", "right"),
    "right": ("left",),
}


@dataclass(frozen=True, slots=True)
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
    range: float = 1.0
    dashes: float | None = None
    explosive: Explosive | None = None
    """How it has set out to use its grenade."""
    flushes: bool = True
    """Whether it may also throw the grenade on a whim."""
    decoy: bool = False
    heeds: bool = True
    footwork: Steps | None = None
    perks: tuple[str, ...] = ()


def manner_of(
    persona: Persona, rules: Rules, dice: Dice, runs_played: int, attempts_played: int
) -> Manner:
    choices = HABITS | {"weapon": tuple(rules.weapons)}
    # All six are drawn, needed or not, so that one habit more or less moves no other draw.
    habits = {key: dice.pick(options) for key, options in choices.items()}
    for key, options in choices.items():
        habit = getattr(persona, key)
        if isinstance(habit, tuple):
            habit = habit[attempts_played % len(habit)]
        if habit is not None:
            kept = persona.loyalty == 1 or dice.chance(persona.loyalty)
            habits[key] = habit if kept else dice.pick([one for one in options if one != habit])
    rushes = habits["style"] == "rush"
    manner = Manner(
        **habits,
        skill=persona.skill,
        chases=rushes if persona.chases is None else dice.chance(persona.chases),
        range=persona.range,
        dashes=persona.dashes,
        explosive=_explosive(persona, dice),
        flushes=persona.grenade is None,
        decoy=bool(persona.decoy) and dice.chance(persona.decoy),
        heeds=persona.heeds is None or dice.chance(persona.heeds),
        footwork=persona.footwork,
        perks=persona.perks,
    )
    if persona.bluff_after is None or runs_played < persona.bluff_after:
        return manner
    return _answering(persona, manner, dice)


def _explosive(persona: Persona, dice: Dice) -> Explosive | None:
    if not (persona.grenade or persona.mine):
        return None
    draw = dice.random() - persona.mine
    return "mine" if draw < 0 else "grenade" if draw < (persona.grenade or 0) else None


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

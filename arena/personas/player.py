"""A persona at the controls for one attempt: `new_player`, then `drive` once a tick."""

from __future__ import annotations

from typing import Any

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas.combat import Combat
from arena.personas.kit import ration_dashes, use_kit
from arena.personas.manner import manner_of
from arena.personas.persona import Persona
from arena.personas.route import Route, new_journey
from arena.personas.senses import Senses, new_awareness
from arena.personas.state import PlayerState
from arena.rulebook import rules_of
from arena.rules import RULES_VERSION
from arena.steering.intent import Intent
from arena.terms import WeaponName
from arena.world.command import Command
from arena.world.views import Snapshot


def new_player(
    persona: Persona,
    map_id: str,
    level: int,
    seed: int,
    runs_played: int = 0,
    attempts_played: int = 0,
    rules: int = RULES_VERSION,
) -> PlayerState:
    """`attempts_played` counts those of earlier runs too. It is the place in a persona's lists."""
    dice = Dice(derive_seed(seed, "persona"))
    manner = manner_of(persona, rules_of(rules), dice, runs_played, attempts_played)
    way = next((w for w in persona.ways if (w.map_id, w.side) == (map_id, manner.side)), None)
    journey = new_journey(MAPS[map_id], LEVELS[level], manner, dice, way)
    awareness = new_awareness(persona.skill, persona.reaction)
    return PlayerState(map_id, level, rules_of(rules), manner, dice, awareness, journey)


def drive(state: PlayerState, snapshot: Snapshot) -> Command:
    """The command for one tick, given what its body can see and hear."""
    me = snapshot["me"]
    last = state.last or Command(aim=me["aim"])
    intent = Intent(MAPS[state.map_id], me["x"], me["y"], last.aim, last.buttons)
    senses = Senses(state)
    senses.take_in(snapshot)
    combat = Combat(state, senses, state.rules.weapons[snapshot["kit"]["weapon"]])
    combat.reload(intent, snapshot)
    if not (
        combat.avoid_hazards(intent, snapshot)
        or combat.heal(intent, snapshot)
        or combat.fight(intent, snapshot)
    ):
        combat.shoot(intent, snapshot)
        Route(state, senses).follow(intent, snapshot)
        combat.flush(intent, snapshot)
    use_kit(state, senses, intent, snapshot)
    state.last = ration_dashes(state, intent.command(), snapshot)
    return state.last


class ScriptedPlayer:
    """`new_player`, whose arguments it takes, and `drive` in one object."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.state = new_player(*args, **kwargs)
        self.manner = self.state.manner

    @property
    def weapon(self) -> WeaponName:
        return self.manner.weapon

    def act(self, snapshot: Snapshot) -> Command:
        return drive(self.state, snapshot)

"""A persona at the controls for one attempt: `new_player`, then a `Driver` acts each tick."""

from __future__ import annotations

from typing import Any

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas.combat import Combat
from arena.personas.kit import ration_dashes, use_kit, use_perks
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


class Driver:
    """Plays on from a state. It holds nothing else that lasts, so a new one can take over."""

    def __init__(self, state: PlayerState) -> None:
        self.state = state
        self._arena = MAPS[state.map_id]
        self._senses = Senses(state)
        self._route = Route(state, self._senses)
        self._combat = {
            name: Combat(state, self._senses, weapon)
            for name, weapon in state.rules.weapons.items()
        }

    def act(self, snapshot: Snapshot) -> Command:
        """The command for one tick, given what its body can see and hear."""
        state, senses, me = self.state, self._senses, snapshot["me"]
        last = state.last or Command(aim=me["aim"])
        intent = Intent(self._arena, me["x"], me["y"], last.aim, last.buttons)
        senses.take_in(snapshot)
        combat = self._combat[snapshot["kit"]["weapon"]]
        combat.reload(intent, snapshot)
        if not (
            (senses.hazards and combat.avoid_hazards(intent, snapshot))
            or combat.heal(intent, snapshot)
            or (senses.target and combat.fight(intent, snapshot))
        ):
            combat.shoot(intent, snapshot)
            self._route.follow(intent, snapshot)
            if state.awareness.sign:
                combat.flush(intent, snapshot)
        if state.manner.explosive or state.manner.decoy:
            use_kit(state, senses, intent, snapshot)
        if "perks" in snapshot["kit"]:
            use_perks(state, senses, intent, snapshot)
        state.last = ration_dashes(state, intent.command(), snapshot)
        return state.last


def drive(state: PlayerState, snapshot: Snapshot) -> Command:
    """One tick's command. For many ticks in a row, it is quicker to keep the `Driver`."""
    return Driver(state).act(snapshot)


class ScriptedPlayer(Driver):
    """The driver of a `new_player`, whose arguments it takes."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(new_player(*args, **kwargs))
        self.manner = self.state.manner

    @property
    def weapon(self) -> WeaponName:
        return self.manner.weapon

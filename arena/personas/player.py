"""A persona at the controls for one attempt: `new_player`, then `drive` once a tick."""

from __future__ import annotations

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
    manner = manner_of(persona, runs_played, dice, attempts_played, rules)
    way = next((w for w in persona.ways if (w.map_id, w.side) == (map_id, manner.side)), None)
    journey = new_journey(MAPS[map_id], LEVELS[level], manner, dice, way)
    awareness = new_awareness(persona.skill, persona.reaction)
    return PlayerState(map_id, level, manner, dice, awareness, journey)


def drive(state: PlayerState, snapshot: Snapshot) -> Command:
    """The command for one tick, given what its body can see and hear."""
    arena, spec, manner, dice = MAPS[state.map_id], LEVELS[state.level], state.manner, state.dice
    me = snapshot["me"]
    last = state.last or Command(aim=me["aim"])
    intent = Intent(arena, me["x"], me["y"], last.aim, last.buttons)
    senses = Senses(arena, manner.skill, dice, state.awareness)
    senses.take_in(snapshot)
    combat = Combat(arena, spec.sight, manner, senses, dice, state.footing)
    combat.reload(intent, snapshot)
    if not (
        combat.avoid_hazards(intent, snapshot)
        or combat.heal(intent, snapshot)
        or combat.fight(intent, snapshot)
    ):
        combat.shoot(intent, snapshot)
        Route(arena, spec, manner, senses, dice, state.journey).follow(intent, snapshot)
        combat.flush(intent, snapshot)
    use_kit(state, senses, intent, snapshot)
    state.last = ration_dashes(state, intent.command(), snapshot)
    return state.last


class ScriptedPlayer:
    """The same two steps, for a caller that has no need to store the state."""

    def __init__(
        self,
        persona: Persona,
        map_id: str,
        level: int,
        seed: int,
        runs_played: int = 0,
        attempts_played: int = 0,
    ) -> None:
        self.state = new_player(persona, map_id, level, seed, runs_played, attempts_played)
        self.manner = self.state.manner

    @property
    def weapon(self) -> WeaponName:
        return self.manner.weapon

    def act(self, snapshot: Snapshot) -> Command:
        return drive(self.state, snapshot)

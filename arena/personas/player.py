"""A persona at the controls for one attempt."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas.combat import Combat
from arena.personas.manner import manner_of
from arena.personas.persona import Persona
from arena.personas.route import Route
from arena.personas.senses import Senses
from arena.steering.intent import Intent
from arena.terms import WeaponName
from arena.world.command import Command
from arena.world.views import Snapshot


class ScriptedPlayer:
    def __init__(
        self, persona: Persona, map_id: str, level: int, seed: int, runs_played: int = 0
    ) -> None:
        dice, spec = Dice(derive_seed(seed, "persona")), LEVELS[level]
        self._arena = MAPS[map_id]
        self.manner = manner_of(persona, runs_played, dice)
        self._senses = Senses(self._arena, persona.skill, dice)
        self._route = Route(self._arena, spec, self.manner, self._senses, dice)
        self._combat = Combat(self._arena, spec.sight, self.manner, self._senses, dice)
        self._last: Command | None = None

    @property
    def weapon(self) -> WeaponName:
        return self.manner.weapon

    def act(self, snapshot: Snapshot) -> Command:
        me, combat = snapshot["me"], self._combat
        last = self._last or Command(aim=me["aim"])
        intent = Intent(self._arena, me["x"], me["y"], last.aim, last.buttons)
        self._senses.take_in(snapshot)
        combat.reload(intent, snapshot)
        if not (
            combat.avoid_hazards(intent, snapshot)
            or combat.heal(intent, snapshot)
            or combat.fight(intent, snapshot)
        ):
            combat.shoot(intent, snapshot)
            self._route.follow(intent, snapshot)
            combat.flush(intent, snapshot)
        self._last = intent.command()
        return self._last

"""How a scripted player fights. The enemy is tuned against this, so change it with care."""

from __future__ import annotations

from math import cos, sin

from arena.footwork.steps import Footfall, Steps
from arena.footwork.strides import STRIDE
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas.legs import next_place
from arena.personas.senses import Senses
from arena.personas.state import PlayerState
from arena.rules import BLAST_RADIUS, HEAL_TICKS, RUN_SPEED, THROW_RANGE, seconds
from arena.steering.intent import FEELER, Intent
from arena.steering.positions import cover_from
from arena.terms import Point, Style
from arena.weapons import Weapon
from arena.world.command import DASH, FIRE, GRENADE, HEAL, RELOAD
from arena.world.views import EnemyView, Snapshot

RANGE_BY_STYLE: dict[Style, float] = {"rush": 0.5, "camp": 1.1, "kite": 1.3}
IN_RANGE = 0.9
"""The share of its weapon's range inside which it fires."""
HABIT_HOLDS = 0.9
"""The share of dodges that go the usual way."""
FAKE_TICKS = 10
WATCH_TICKS = seconds(3)
AFTER_A_FAKE, LULL = seconds(5), seconds(1.2)
JUST_DUCKED = range(11, seconds(2))


class Combat:
    def __init__(self, state: PlayerState, senses: Senses, weapon: Weapon) -> None:
        self._arena, self._sight = MAPS[state.map_id], LEVELS[state.level].sight
        self._manner, self._footing, self._dice = state.manner, state.footing, state.dice
        self._senses, self._known, self._weapon = senses, senses.known, weapon
        self._takes_cover = not self._manner.footwork or self._manner.footwork.gives_ground
        liked = weapon.best_range * RANGE_BY_STYLE[self._manner.style] * self._manner.range
        self._wanted_range = min(liked, weapon.range * IN_RANGE, self._sight * 0.9)

    def avoid_hazards(self, intent: Intent, snapshot: Snapshot) -> bool:
        """Run from a grenade's ring; keep off a noticed mine and shoot it."""
        for device in self._senses.hazards if self._manner.heeds else ():
            at = device["x"], device["y"]
            gap = intent.gap(at)
            if gap < BLAST_RADIUS + 15:
                intent.circle(at, -1.0, 0.3)
                if device["kind"] == "grenade" and self._dice.chance(0.05 * self._manner.skill):
                    intent.hold(DASH)
                self.shoot(intent, snapshot)
                return True
            in_range = gap < self._weapon.range * 0.8
            if device["kind"] == "mine" and in_range and not self._senses.target:
                intent.watch(at)
                if not snapshot["me"]["reload"]:
                    intent.hold(FIRE)
                return True
        return False

    def heal(self, intent: Intent, snapshot: Snapshot) -> bool:
        me, senses, tick = snapshot["me"], self._senses, snapshot["tick"]
        if me["heal"]:
            return self._keep_healing(intent, snapshot)
        hurt = me["hp"] < self._manner.heal_below and snapshot["kit"]["medkits"]
        if not hurt or tick < self._footing.brave_until:
            self._footing.cover = None
            return False
        exposed = senses.out_of_sight < 20 and self._takes_cover
        if self._footing.cover is None and exposed and self._known.sign:
            self._footing.cover = cover_from(self._arena, (intent.x, intent.y), self._known.sign)
        if self._footing.cover and intent.gap(self._footing.cover) > 20:
            intent.go(self._footing.cover)
            intent.hold(DASH if senses.target and intent.gap(self._footing.cover) > 130 else 0)
            self.shoot(intent, snapshot)
            return True
        if senses.target:
            self._footing.brave_until = tick + seconds(2)
            return False
        intent.tap(HEAL)
        return True

    def fight(self, intent: Intent, snapshot: Snapshot) -> bool:
        target, steps = self._senses.target, self._manner.footwork
        if target is None:
            return False
        if steps:
            self._retrace(steps, intent, (target["x"], target["y"]), snapshot["tick"])
        else:
            self._move_in_style(intent, snapshot, target)
        self.shoot(intent, snapshot)
        return True

    def _retrace(self, steps: Steps, intent: Intent, at: Point, tick: int) -> None:
        footing, weapon, reaction = self._footing, self._weapon.name, self._senses.reaction
        if tick >= footing.sidestep_until:
            last = footing.step if tick < footing.sidestep_until + STRIDE else None
            footing.step = next_place(steps, last, intent.gap(at), weapon, reaction, self._dice)
            footing.sidestep_until = tick + STRIDE
            if steps.taken[footing.step].dashes:
                intent.hold(DASH)
        step = steps.taken[footing.step]
        if intent.gap(at) > self._weapon.range * IN_RANGE and self._leads_nowhere(step, intent, at):
            intent.go(at)
        else:
            intent.run(at, step.forward / RUN_SPEED, step.rightward / RUN_SPEED)

    def _leads_nowhere(self, step: Footfall, intent: Intent, at: Point) -> bool:
        """Out of range: whether it was taken with another weapon, or runs into what is between."""
        if step.weapon != self._weapon.name:
            return True
        ahead = intent.bearing(at)
        x, y = intent.x + cos(ahead) * FEELER, intent.y + sin(ahead) * FEELER
        return step.forward > 0 and not self._arena.grid.walkable(intent.x, intent.y, x, y)

    def _move_in_style(self, intent: Intent, snapshot: Snapshot, target: EnemyView) -> None:
        me, style, weapon = snapshot["me"], self._manner.style, self._weapon
        at = target["x"], target["y"]
        gap = intent.gap(at)
        wanted = self._wanted_range
        if gap > wanted + (10 if style == "rush" else 50):
            inward = 1.0
        elif style == "kite" and (gap < wanted or me["reload"]):
            inward = -1.0
        else:
            inward = 0.0
        sidestep = self._weave(snapshot["tick"])
        if not intent.circle(at, inward * (0.7 if self._footing.dodging else 1.0), sidestep):
            # Slip along the wall, in search of room to dodge.
            intent.circle(at, inward or (1.0 if style == "rush" else -0.6), 0.0)
        threatened = 0 < target["charge"] < 9
        if (threatened or gap > weapon.range) and self._dice.chance(0.08 * self._manner.skill):
            intent.hold(DASH)

    def shoot(self, intent: Intent, snapshot: Snapshot) -> None:
        target, me, weapon = self._senses.target, snapshot["me"], self._weapon
        if target is None:
            if self._known.sign and snapshot["tick"] - self._known.sign_tick < WATCH_TICKS:
                intent.watch(self._known.sign)
            return
        intent.face(self._senses.tracker.aim(intent.x, intent.y, weapon))
        if intent.gap((target["x"], target["y"])) > weapon.range * IN_RANGE:
            return
        if not me["reload"]:
            intent.hold(FIRE)
        elif self._manner.fakes_reloads and weapon.reload - me["reload"] > FAKE_TICKS:
            self._footing.faked_reload = snapshot["tick"]
            intent.tap(FIRE)

    def reload(self, intent: Intent, snapshot: Snapshot) -> None:
        """An eager player reloads after each burst, and whenever the enemy drops out of sight."""
        me, weapon = snapshot["me"], self._weapon
        if self._manner.reload != "eager" or me["reload"] or me["ammo"] == weapon.magazine:
            return
        low = me["ammo"] <= weapon.magazine * 0.4
        burst_over = low and snapshot["tick"] - self._footing.faked_reload >= AFTER_A_FAKE
        if burst_over or self._senses.out_of_sight > LULL:
            intent.tap(RELOAD)

    def flush(self, intent: Intent, snapshot: Snapshot) -> None:
        """Now and then, send the grenade after an enemy that has just ducked away."""
        sign = self._known.sign if self._manner.flushes else None
        if not (sign and snapshot["kit"]["grenades"] and self._senses.out_of_sight in JUST_DUCKED):
            return
        if BLAST_RADIUS + 60 < intent.gap(sign) < THROW_RANGE and self._dice.chance(0.006):
            intent.throw(GRENADE, sign)

    def _keep_healing(self, intent: Intent, snapshot: Snapshot) -> bool:
        tick = snapshot["tick"]
        self._footing.cover = None
        self._footing.brave_until = tick + seconds(1)
        if self._known.sign:
            intent.watch(self._known.sign)
        faking = self._manner.fakes_heals and tick - self._footing.faked_heal > seconds(10)
        if faking and HEAL_TICKS - snapshot["me"]["heal"] > FAKE_TICKS:
            self._footing.faked_heal = tick
            intent.tap(HEAL)
        return True

    def _weave(self, tick: int) -> float:
        """Under fire, dodge and then catch breath, by turns; otherwise drift."""
        if tick >= self._footing.sidestep_until:
            dice = self._dice
            self._footing.dodging = (
                not self._footing.dodging and tick - self._known.shot_at < seconds(3)
            )
            if self._footing.dodging:
                usual = 1.0 if self._manner.dodge == "right" else -1.0
                self._footing.sidestep = usual if dice.chance(HABIT_HOLDS) else -usual
                self._footing.sidestep_until = tick + dice.ticks(18, 32)
            else:
                self._footing.sidestep = dice.pick((-0.5, 0.0, 0.5))
                self._footing.sidestep_until = tick + dice.ticks(4, 8)
        return self._footing.sidestep

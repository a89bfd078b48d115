"""Terminals, the crate and the core: what there is to do in a level besides fighting."""

from __future__ import annotations

from dataclasses import dataclass

from arena.levels.definitions import LevelSpec
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import BELIEF_TICKS, USE_RANGE
from arena.terms import REWARDS, SIDES, Reward, Side, WeaponName
from arena.world.state import Body, World

HUM_EVERY = 15


@dataclass(slots=True)
class Terminal:
    lane: Side
    reward: Reward
    held: int = 0
    done: bool = False


@dataclass(slots=True)
class Goals:
    terminals: list[Terminal]
    crate: WeaponName | None
    core: bool = False
    exit: Side | None = None
    extraction: int = 0
    phase: int = 0
    belief: int = 0
    """Ticks left of seeing the enemy's belief."""


def new_goals(world: World) -> Goals:
    # Rewards move between lanes, so that a favourite lane is a habit and not the right answer.
    rewards = sorted(REWARDS, key=lambda _: world.dice.random())
    terminals = [Terminal(lane, rewards[index]) for index, lane in enumerate(SIDES)]
    others = [name for name in world.rules.weapons if name != world.player.weapon]
    return Goals(terminals, crate=world.dice.pick(others))


def use(goals: Goals, world: World, body: Body, arena: ArenaMap, level: LevelSpec) -> Reward | None:
    """Work the terminal or the crate at which a body holds USE. Gives any reward just earned."""
    reward = _hack(goals, world, body, arena, level)
    if goals.crate and distance(body.x, body.y, *arena.crate) <= USE_RANGE:
        body.weapon, goals.crate = goals.crate, None
        body.ammo, body.charge, body.reload = world.rules.weapons[body.weapon].magazine, 0, 0
        world.emit("swap", body, body.weapon)
    return reward


def _hack(
    goals: Goals, world: World, body: Body, arena: ArenaMap, level: LevelSpec
) -> Reward | None:
    if body.cooldown or body.charge or body.heal:
        return None
    for terminal in goals.terminals:
        x, y = arena.terminals[terminal.lane]
        if terminal.done or distance(body.x, body.y, x, y) > USE_RANGE:
            continue
        if terminal.held % HUM_EVERY == 0:
            world.emit("hack", body, amount=terminal.held)
        terminal.held += 1
        if terminal.held >= level.hack_ticks:
            terminal.done = True
            world.emit("task", body, terminal.reward)
            if terminal.reward == "medkit":
                body.medkits += 1
            elif terminal.reward == "belief":
                goals.belief = BELIEF_TICKS
            return terminal.reward
    return None

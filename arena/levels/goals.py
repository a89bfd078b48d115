"""Terminals, the crate and the core: what there is to do in a level besides fighting."""

from __future__ import annotations

from dataclasses import dataclass

from arena.dice import Dice
from arena.levels.definitions import EXTRACTION_TICKS, LevelSpec
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import BELIEF_TICKS, EXIT_RADIUS, USE_RANGE
from arena.terms import REWARDS, SIDES, WEAPON_NAMES, Reward, Side, WeaponName
from arena.weapons import WEAPONS
from arena.world.command import USE
from arena.world.state import World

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
    core: bool
    exit: Side | None = None
    extraction: int = 0
    phase: int = 0
    belief: int = 0
    """Ticks left of seeing the enemy's belief."""

    @property
    def hacked(self) -> int:
        return sum(terminal.done for terminal in self.terminals)

    @property
    def extracted(self) -> bool:
        return self.extraction >= EXTRACTION_TICKS


def new_goals(level: LevelSpec, weapon: WeaponName, dice: Dice) -> Goals:
    # Rewards move between lanes, so that a favourite lane is a habit and not the right answer.
    rewards = sorted(REWARDS, key=lambda _: dice.random())
    return Goals(
        terminals=[Terminal(lane, rewards[index]) for index, lane in enumerate(SIDES)],
        crate=dice.pick([name for name in WEAPON_NAMES if name != weapon]),
        core=level.kind == "extraction",
        phase=1 if level.kind == "reckoning" else 0,
    )


def work(goals: Goals, world: World, arena: ArenaMap, level: LevelSpec) -> None:
    """Apply one tick of whatever the player is doing at a terminal, the crate or an exit."""
    player = world.player
    if goals.belief:
        goals.belief -= 1
    if player.held & USE:
        _hack(goals, world, arena, level)
        if goals.crate and distance(player.x, player.y, *arena.crate) <= USE_RANGE:
            player.weapon, goals.crate = goals.crate, None
            player.ammo, player.charge, player.reload = WEAPONS[player.weapon].magazine, 0, 0
            world.emit("swap", player, player.weapon)
    if player.carrying:
        _extract(goals, world, arena)
    elif goals.core and distance(player.x, player.y, *arena.core) <= USE_RANGE:
        goals.core, player.carrying = False, True
        world.emit("core", player)


def _hack(goals: Goals, world: World, arena: ArenaMap, level: LevelSpec) -> None:
    player = world.player
    if player.cooldown or player.charge or player.heal:
        return
    for terminal in goals.terminals:
        if (
            terminal.done
            or distance(player.x, player.y, *arena.terminals[terminal.lane]) > USE_RANGE
        ):
            continue
        if terminal.held % HUM_EVERY == 0:
            world.emit("hack", player, amount=terminal.held)
        terminal.held += 1
        if terminal.held >= level.hack_ticks:
            terminal.done = True
            world.emit("task", player, terminal.reward)
            if terminal.reward == "medkit":
                player.medkits += 1
            elif terminal.reward == "belief":
                goals.belief = BELIEF_TICKS


def _extract(goals: Goals, world: World, arena: ArenaMap) -> None:
    player = world.player
    for side, door in arena.exits.items():
        if distance(player.x, player.y, *door) <= EXIT_RADIUS:
            if side != goals.exit:
                goals.exit, goals.extraction = side, 0
            if goals.extraction % HUM_EVERY == 0:
                world.emit("extract", player, amount=goals.extraction)
            goals.extraction += 1

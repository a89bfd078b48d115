"""A step through `gymnasium.make`, over the same ticks played bare."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import product
from time import process_time
from typing import Any, NamedTuple, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from arena.gym import ACTIONS, FEATURES, AgentBot
from arena.gym.environment import MemoriumEnv
from arena.gym.options import FRAME_SKIP
from arena.gym.senses import Features
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord
from arena.world.command import Command
from benchmarks.rig.figures import BenchmarkError, Figures
from benchmarks.rig.machine import SERVER_CORE, on_core

TARGET = 1.5
SEEDS, ROUNDS = 3, 5
IN_SIGHT, REACHED = FEATURES.index("enemy_in_sight"), FEATURES.index("goal_reached")
TO_THE_GOAL, USE = ACTIONS["move"].index("goal"), ACTIONS["button"].index("use")

Timed = tuple[float, LevelRecord]


class Episode(NamedTuple):
    seed: int
    setup: Setup
    actions: list[NDArray[np.int64]]
    commands: list[Command]
    """What those actions come to, for each tick."""


class Fighter(AgentBot):
    """Walks to the goal, and fires and moves at random while the enemy is in sight."""

    def __init__(self, setup: Setup, frame_skip: int) -> None:
        self.frame_skip = frame_skip
        super().__init__(setup.map_id, setup.level, setup.seed)
        self.actions: list[NDArray[np.int64]] = []
        self._dice = np.random.default_rng(setup.seed)

    def choose(self, observation: Features) -> NDArray[np.int64]:
        if observation[IN_SIGHT]:
            action = [self._dice.integers(len(ACTIONS["move"])), 0, 1, 0]
        else:
            action = [TO_THE_GOAL, 0, 0, USE if observation[REACHED] else 0]
        self.actions.append(np.array(action))
        return self.actions[-1]


def measure(*, quick: bool) -> Figures:
    """Only stepping is timed, in CPU time. No side chooses an action or resets while it is."""
    with on_core(SERVER_CORE):
        default, single = (_compare(frame_skip, quick=quick) for frame_skip in (FRAME_SKIP, 1))
    holds = default["over_step"] <= TARGET
    return {f"frame_skip_{FRAME_SKIP}": default, "frame_skip_1": single, "holds": holds}


def _compare(frame_skip: int, *, quick: bool) -> Figures:
    env = gymnasium.make("arena.gym:Memorium-v0", frame_skip=frame_skip)
    trials = product(MAPS, LEVELS, range(1 if quick else SEEDS))
    episodes = [_episode(env, *trial) for trial in trials]
    ways: dict[str, Callable[[Episode], Timed]] = {
        "gym": partial(_through, env),
        "step": _bare,
        "step_and_one_snapshot": partial(_watched, every=frame_skip),
        "step_and_snapshot": partial(_watched, every=1),
    }
    totals, turns = dict.fromkeys(ways, 0.0), list(ways.items())
    rounds = 1 if quick else ROUNDS
    for episode in episodes * rounds:
        timed = {name: play(episode) for name, play in turns}
        for name, (seconds, record) in timed.items():
            if record != timed["gym"][1]:
                raise BenchmarkError("The environment and the bare level played different games.")
            totals[name] += seconds
        turns.append(turns.pop(0))
    steps = rounds * sum(len(episode.actions) for episode in episodes)
    return {
        "levels": len(episodes),
        "microseconds": {name: round(1e6 * total / steps, 1) for name, total in totals.items()},
        **{f"over_{name}": round(totals["gym"] / totals[name], 2) for name in list(ways)[1:]},
    }


def _episode(env: gymnasium.Env[Any, Any], map_id: str, number: int, seed: int) -> Episode:
    """Playing it once also fills the map's tables of paths, for every side alike."""
    env.reset(seed=seed, options={"map_id": map_id, "level": number})
    game = cast(MemoriumEnv, env.unwrapped)
    assert game.attempt
    level, commands = game.attempt, []
    fighter = Fighter(level.setup, game.frame_skip)
    while not level.outcome:
        commands.append(fighter.act(snapshot(level)))
        step(level, commands[-1])
    return Episode(seed, level.setup, fighter.actions, commands)


def _through(env: gymnasium.Env[Any, Any], episode: Episode) -> Timed:
    setup = episode.setup
    env.reset(seed=episode.seed, options={"map_id": setup.map_id, "level": setup.level})
    began = process_time()
    for action in episode.actions:
        env.step(action)
    return process_time() - began, env.get_wrapper_attr("attempt").record


def _bare(episode: Episode) -> Timed:
    level = start_level(episode.setup)
    began = process_time()
    for command in episode.commands:
        step(level, command)
    return process_time() - began, level.record


def _watched(episode: Episode, every: int) -> Timed:
    level = start_level(episode.setup)
    began = process_time()
    for tick, command in enumerate(episode.commands, 1):
        step(level, command)
        if tick % every == 0:
            snapshot(level)
    return process_time() - began, level.record

"""Train an agent against the stranger, on every map and level. See docs/agents.md.

It writes agent.zip, which trained.py plays as a bot, and learning.svg in the current folder.
"""

from __future__ import annotations

import argparse
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from arena.gym import FEATURES
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from memory.evaluation.chart import chart

PLACES = list(product(MAPS, LEVELS))
WALK = FEATURES.index("goal_walk")
LONGEST_STRIDE = 0.05
CURVES = {"Contact, Blackout": (1, 3), "Breach, Extraction": (2, 4), "Reckoning": (5,)}
POINTS = 10


class Result(NamedTuple):
    step: int
    level: int
    won: bool


class Coached(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Also rewards walking to the goal, which chance would seldom reach, and notes each result."""

    def __init__(self, map_id: str, level: int, results: list[Result]) -> None:
        super().__init__(gymnasium.make("arena.gym:Memorium-v0", map_id=map_id, level=level))
        self._level, self._results = level, results
        self._steps, self._walk = 0, 0.0

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observation, reward, ended, cut_short, info = self.env.step(action)
        nearer, self._walk = self._walk - float(observation[WALK]), float(observation[WALK])
        if abs(nearer) > LONGEST_STRIDE:  # It is the goal that has changed.
            nearer = 0.0
        self._steps += len(PLACES)
        if ended:
            self._results.append(Result(self._steps, self._level, info["is_success"]))
        return observation, float(reward) + nearer, ended, cut_short, info


def train(steps: int, seed: int) -> list[Result]:
    torch.set_num_threads(1)  # More only slow so small a network down.
    results: list[Result] = []
    model = PPO(
        "MlpPolicy",
        VecMonitor(DummyVecEnv([partial(Coached, *place, results) for place in PLACES])),
        learning_rate=lambda left: 1e-3 * left,
        n_steps=512,
        batch_size=512,
        n_epochs=4,
        ent_coef=0.003,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=10)
    model.save("agent.zip")
    return results


def draw(results: list[Result], steps: int) -> str:
    """Each point is the share won of the episodes that ended since the point before."""
    ends = [steps * point // POINTS for point in range(1, POINTS + 1)]

    def won(levels: tuple[int, ...], end: int) -> float:
        lately = [one for one in results if end - ends[0] < one.step <= end]
        return fmean([one.won for one in lately if one.level in levels] or [0])

    curves = {name: [won(levels, end) for end in ends] for name, levels in CURVES.items()}
    title = "Levels won against the stranger, during training"
    return chart(curves, title, "Millions of steps", [f"{end / 1e6:.3g}" for end in ends])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_500_000, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
    options = parser.parse_args()
    drawing = draw(train(options.steps, options.seed), options.steps)
    Path("learning.svg").write_text(drawing, encoding="utf-8")

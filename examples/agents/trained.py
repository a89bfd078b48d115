"""The agent that train.py left in the current folder, as a bot."""

from typing import Any

import torch
from stable_baselines3 import PPO

from arena.gym import AgentBot

torch.set_num_threads(1)
MODEL = PPO.load("agent.zip", device="cpu")


class Bot(AgentBot):
    def __init__(self, map_id: str, level: int, seed: int) -> None:
        super().__init__(map_id, level, seed)
        torch.manual_seed(seed)  # It draws its actions, as it did in training.

    def choose(self, observation: Any) -> Any:
        return MODEL.predict(observation)[0]

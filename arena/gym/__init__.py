"""A level as a Gymnasium environment: `gymnasium.make("arena.gym:Memorium-v0")`."""

import gymnasium

from arena.gym.actions import ACTIONS
from arena.gym.bot import AgentBot
from arena.gym.senses import FEATURES

__all__ = ["ACTIONS", "FEATURES", "AgentBot"]

gymnasium.register("Memorium-v0", "arena.gym.environment:MemoriumEnv")

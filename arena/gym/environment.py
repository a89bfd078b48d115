"""One level as an episode."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, MultiDiscrete
from numpy.typing import ArrayLike, NDArray

from arena.gym.actions import ACTIONS, command_for
from arena.gym.bearings import GIVEAWAYS
from arena.gym.options import FRAME_SKIP, EpisodeOptions, checked_frame_skip
from arena.gym.picture import picture
from arena.gym.senses import FEATURES, AgentSenses, Features
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.rules import MAX_HP, TICK_RATE

HEALTH_WORTH = 0.5


class MemoriumEnv(gymnasium.Env[Features, ArrayLike]):
    """It takes the fields of `EpisodeOptions`. Those given to `reset` last for one episode."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": TICK_RATE / FRAME_SKIP}  # noqa: RUF012

    def __init__(
        self, *, frame_skip: int = FRAME_SKIP, render_mode: str | None = None, **options: Any
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is {render_mode!r}, but must be 'rgb_array' or None.")
        self.options = EpisodeOptions().changed(options)
        self.frame_skip, self.render_mode = checked_frame_skip(frame_skip), render_mode
        self.metadata = self.metadata | {"render_fps": TICK_RATE / self.frame_skip}
        self.observation_space = Box(-1.0, 1.0, (len(FEATURES),), np.float32)
        self.action_space = MultiDiscrete([len(choices) for choices in ACTIONS.values()])
        self.attempt: Level | None = None
        """The whole truth, which is not for the agent."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        chosen = self.options.changed(options)
        super().reset(seed=seed)
        self.attempt = level = start_level(chosen.setup(int(self.np_random.integers(2**48))))
        self._senses = AgentSenses(chosen.map_id, chosen.level)
        observation = self._senses.observe(snapshot(level))
        self._standing = self._standing_in(level)
        return observation, {}

    def step(self, action: ArrayLike) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        level = self.attempt
        if level is None or level.outcome:
            raise ResetNeeded("No level is under way. Call reset() first.")
        senses = self._senses
        command = command_for(action, senses)
        for _ in range(self.frame_skip - 1):
            step(level, command)
            # A sound lasts one tick. Most ticks have none of the enemy's, and need no snapshot.
            for event in level.world.events:
                if event.who == "enemy" and event.kind in GIVEAWAYS:
                    senses.bearings.listen(snapshot(level, brief=True))
                    break
        step(level, command)
        observation = senses.observe(snapshot(level))
        before, self._standing = self._standing, self._standing_in(level)
        reward = self._standing - before
        if not level.outcome:
            return observation, reward, False, False, {}
        # Running out of time loses the level, and the clock is observed, so it is no truncation.
        won = level.outcome == "won"
        info = {"outcome": level.outcome, "is_success": won}
        return observation, reward + (1 if won else -1), True, False, info

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        if self.attempt is None:
            raise ResetNeeded("There is no level to draw. Call reset() first.")
        return picture(snapshot(self.attempt), self.attempt.arena)

    def _standing_in(self, level: Level) -> float:
        """A reward is the change in this, so nothing is gained by losing and regaining it."""
        world, senses = level.world, self._senses
        hunts = senses.bearings.objective == "enemy"
        done = 1 - world.enemy.hp / MAX_HP if hunts else senses.done
        return done + HEALTH_WORTH * world.player.hp / MAX_HP

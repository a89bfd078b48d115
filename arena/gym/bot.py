"""Playing a trained agent as a bot, with the senses and actions that it had in training."""

from __future__ import annotations

from abc import ABC, abstractmethod

from numpy.typing import ArrayLike

from arena.gym.actions import command_for
from arena.gym.options import FRAME_SKIP, EpisodeOptions, checked_frame_skip
from arena.gym.senses import AgentSenses, Features
from arena.world.command import IDLE, Command
from arena.world.views import Snapshot


class AgentBot(ABC):
    """Set `weapon` and `frame_skip` as they were in training."""

    weapon = EpisodeOptions.weapon
    frame_skip = FRAME_SKIP

    def __init__(self, map_id: str, level: int, seed: int) -> None:
        self.frame_skip = checked_frame_skip(self.frame_skip)
        self._senses, self._command = AgentSenses(map_id, level), IDLE

    @abstractmethod
    def choose(self, observation: Features) -> ArrayLike:
        """The action for the next `frame_skip` ticks."""

    def act(self, snapshot: Snapshot) -> Command:
        if snapshot["tick"] % self.frame_skip:
            self._senses.bearings.listen(snapshot)
        else:
            self._command = command_for(self.choose(self._senses.observe(snapshot)), self._senses)
        return self._command

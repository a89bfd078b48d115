"""A Gymnasium wrapper by which the enemy remembers an agent. It needs no database or Django."""

from __future__ import annotations

from collections import deque
from math import inf
from typing import Any, SupportsFloat

import gymnasium

from arena.gym.environment import MemoriumEnv
from arena.plan import STRANGER
from arena.play.level import Level
from arena.records.observation import observe
from arena.shadowing import RUNS_STUDIED
from memory.evaluation.histories import RunRecords, plan_for, rehearsed
from memory.habits.career import Career
from memory.observing import ObservedRun
from memory.strategy.rehearsal import DEFAULT_SECONDS


class Remembering(gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Each episode is a fight in one career, and the enemy plans afresh for the next.

    As in the game, five wins or three losses end a run, after which the enemy rehearses for
    `rehearsal` seconds. A seed does not make it forget: `forget` does.
    """

    def __init__(self, env: gymnasium.Env[Any, Any], rehearsal: float = DEFAULT_SECONDS) -> None:
        if not isinstance(env.unwrapped, MemoriumEnv):
            raise TypeError(
                f"Remembering wraps one Memorium-v0, not {env}. "
                "For a vector environment, give make_vec wrappers=[Remembering]."
            )
        if not (isinstance(rehearsal, int | float) and 0 <= rehearsal < inf):
            raise ValueError(f"rehearsal is {rehearsal!r}, but must be 0 or more seconds.")
        gymnasium.utils.RecordConstructorArgs.__init__(self, rehearsal=rehearsal)
        super().__init__(env)
        self._game: MemoriumEnv = env.unwrapped
        self._rehearsal: float = rehearsal
        self.forget()

    def forget(self) -> None:
        """The next episode is against a stranger."""
        self.career = self._before_run = Career()
        self._run = ObservedRun()
        self._runs: deque[RunRecords] = deque(maxlen=RUNS_STUDIED)
        self._open: Level | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        chosen = self._game.options.changed(options)
        if chosen.plan != STRANGER:
            raise ValueError(
                "The option plan cannot be used with Remembering, which makes its own."
            )
        self._remember()  # An episode that was cut short counts, if the two had met.
        plan = plan_for(self.career, chosen.level, chosen.map_id)
        began = self.env.reset(seed=seed, options={**(options or {}), "plan": plan})
        self._open = self._game.attempt
        return began

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if terminated:
            self._remember()
        return observation, reward, terminated, truncated, info

    def _remember(self) -> None:
        level, self._open = self._open, None
        if level is None or not (seen := observe(level.record)).fought:
            return
        self.career = self.career.with_attempts([seen])
        self._run = ObservedRun((*self._run.attempts, seen))
        if self._run.progress.outcome:
            self._runs.append(self._run.records)
            ended = self._before_run.with_run(self._run)
            self.career = rehearsed(ended, list(self._runs), level.setup.seed, self._rehearsal)
            self._before_run, self._run = self.career, ObservedRun()

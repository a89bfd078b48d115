"""A player's shadow: the persona that fights as their records say they do."""

from arena.shadowing.fitting import RUNS_NEEDED, RUNS_STUDIED, Shadow, fit

__all__ = ["RUNS_NEEDED", "RUNS_STUDIED", "Shadow", "fit"]

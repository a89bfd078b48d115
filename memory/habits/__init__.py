"""Step 2, fold: adding what was observed to summaries that do not grow."""

from memory.habits.profile import study

__all__ = ["study"]

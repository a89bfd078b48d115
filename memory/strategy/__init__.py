"""Step 3, plan: from what the enemy knows to what it will do."""

from memory.strategy.pipeline import decide

__all__ = ["decide"]

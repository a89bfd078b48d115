"""From what the enemy remembers to what it will do."""

from memory.strategy.pipeline import decide

__all__ = ["decide"]

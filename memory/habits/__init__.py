"""Counting what a player does, from level records alone."""

from memory.habits.profile import study

__all__ = ["study"]

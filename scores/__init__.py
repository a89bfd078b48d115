"""Scores, leaderboards and a player's history."""

import renames  # noqa: F401

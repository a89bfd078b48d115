"""Scores, leaderboards and a player's history."""

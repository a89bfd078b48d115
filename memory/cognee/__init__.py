"""Cognee: its client, a player's dataset, what it is asked, and the checks on its answers."""

"""Counting what a player does, from level records alone."""

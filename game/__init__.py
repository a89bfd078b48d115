"""Runs and live matches, and the pages around them."""

"""Runs and live matches, and the pages around them."""

import renames  # noqa: F401

"""What the game tells the apps that build on it. Each is sent inside the change's transaction."""

from django.dispatch import Signal

memory_erased = Signal()
"""With `player`, whose row is locked, and `by_player`: whether they asked for it themselves."""

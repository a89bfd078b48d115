"""What the game tells the apps that build on it. Each is sent inside the change's transaction."""

from django.dispatch import Signal

fight_ended = Signal()
"""With `run`: a fight in which at least one tick was played has been won, lost or left."""

memory_erased = Signal()
"""With `player`, whose row is locked."""

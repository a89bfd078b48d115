"""The rules of the game: no Django, no clock, no I/O during a level and no global random state."""

"""Players, their callsigns, and signing in."""

import renames  # noqa: F401

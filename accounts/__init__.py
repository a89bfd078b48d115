"""Players, their callsigns, and signing in."""

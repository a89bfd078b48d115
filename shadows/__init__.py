"""A player's shadow: fighting it, and sending it to a friend."""

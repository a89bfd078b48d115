"""What each of a run's five levels asks of the player."""

"""Step 4, tell: what the enemy has seen, knows and means to do, in words."""

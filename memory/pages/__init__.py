"""What the enemy remembers, as pages."""

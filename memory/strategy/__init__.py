"""From what the enemy remembers to what it will do."""

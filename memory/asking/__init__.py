"""Ask the enemy: set questions that it answers itself, and typed ones for Cognee."""

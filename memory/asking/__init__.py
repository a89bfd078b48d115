"""Ask the enemy: set questions for the embedded store, and typed ones for Cognee."""

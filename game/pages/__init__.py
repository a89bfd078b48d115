"""The pages around a run: everything the player sees outside the arena."""

"""The enemy's mind. It gets its own body, a percept and the map, and never the world."""

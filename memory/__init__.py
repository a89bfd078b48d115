"""What the enemy remembers about each player, and the plan that it draws from that."""

import renames  # noqa: F401

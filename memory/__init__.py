"""What the enemy remembers about each player, and the plan that it draws from that."""

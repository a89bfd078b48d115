"""Playing: joins the world, the level and the enemy, and steps them."""

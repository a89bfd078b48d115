"""Bodies, shots and devices, and the physics that moves them one tick."""

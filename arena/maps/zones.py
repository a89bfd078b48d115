"""The coarse squares in which heatmaps, the enemy's belief and heard sounds place things."""

from math import floor

from arena.rules import WORLD_HEIGHT, WORLD_WIDTH

ZONE = 100
ZONE_COLUMNS = WORLD_WIDTH // ZONE
ZONE_ROWS = WORLD_HEIGHT // ZONE
ZONE_COUNT = ZONE_COLUMNS * ZONE_ROWS


def zone_at(x: float, y: float) -> int:
    return floor(y) // ZONE * ZONE_COLUMNS + floor(x) // ZONE


def zone_centre(zone: int) -> tuple[int, int]:
    row, column = divmod(zone, ZONE_COLUMNS)
    return column * ZONE + ZONE // 2, row * ZONE + ZONE // 2


def roughly(x: float, y: float) -> tuple[int, int]:
    """As well as an ear can place a point."""
    return floor(x) // ZONE * ZONE + ZONE // 2, floor(y) // ZONE * ZONE + ZONE // 2

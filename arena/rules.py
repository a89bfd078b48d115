"""The numbers of the game. Distances are pixels, times are ticks and speeds are pixels a tick."""

from functools import cache

RULES_VERSION = 3
"""The rules that new levels use. `arena.rulebook` says how the older ones differ."""

TICK_RATE = 30


@cache
def seconds(duration: float) -> int:
    """The whole number of ticks nearest to a duration."""
    return round(duration * TICK_RATE)


def can_play(rules_version: int) -> bool:
    """Whether a tape or a saved level of these rules plays here exactly as it did."""
    return 1 <= rules_version <= RULES_VERSION


WORLD_WIDTH = 2000
WORLD_HEIGHT = 1300
TILE = 50

LIVES = 3
OVERTIME = seconds(120)
TIME_LIMIT = seconds(180)
PING_EVERY = seconds(4)

# Covers a 150 ms round trip with its jitter, the input queue and the client's interpolation.
MAX_REWIND = 10

BODY_RADIUS = 17
MAX_HP = 100
RUN_SPEED = 7.0
CARRY_SPEED = 5.5
QUIET_SPEED = 4.0
DASH_SPEED = 22.0
DASH_TICKS = 6
DASH_WAIT = seconds(2)

HURT_BELOW = 50
MEDKITS = 2
HEAL_HP = 40
HEAL_TICKS = seconds(1.5)

THROW_RANGE = 480
GRENADE_FUSE = seconds(0.9)
BLAST_RADIUS = 160
BLAST_DAMAGE = 56
MINE_ARMING = seconds(1)
MINE_TRIGGER = 62
MINE_RADIUS = 14
DECOY_TICKS = seconds(6)

BARREL_HP = 30
BARREL_FUSE = seconds(0.5)
BELL_TICKS = seconds(6)
BELL_DROWNS = 700
STEP_EARSHOT = 380

USE_RANGE = 70
HACK_TICKS = seconds(3)
BELIEF_TICKS = seconds(5)
EXIT_RADIUS = 80

REACTION_TICKS = 11  # On normal difficulty: 350 ms, rounded up to a whole tick.
SHAKEN_TICKS = seconds(8)  # How long "after an ambush" lasts.
MISREAD_TICKS = seconds(1.5)
MISREADS_TO_RETIRE = 2
VIEW_CONE = 2.4  # Radians: the enemy's. The player sees all round.
NEAR_SIGHT = 60

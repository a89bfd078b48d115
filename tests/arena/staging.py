"""Putting a level into a chosen state."""

from math import atan2

from hypothesis import strategies as st

from arena.plan import Plan, Read, Setup
from arena.play.attempt import start_level, step
from arena.rules import REACTION_TICKS, RULES_VERSION
from arena.world.command import AIM_STEPS, ALL_BUTTONS, FIRE, MOVE_MAX, RELOAD, Command, to_aim

# An open stretch of the Foundry's centre lane.
HERE, NEAR, FAR = (1000.0, 800.0), (1000.0, 680.0), (1000.0, 420.0)

STUDIED = Plan(
    side="right",
    reads=(
        Read("lane", "right", 9, 9),
        Read("dodge", "right", 9, 9),
        Read("chase", "chases", 9, 9),
    ),
)

commands = st.builds(
    Command,
    st.sampled_from([-MOVE_MAX, -40, 0, 70, MOVE_MAX]),
    st.sampled_from([-MOVE_MAX, -40, 0, 70, MOVE_MAX]),
    st.integers(0, AIM_STEPS - 1),
    st.integers(0, ALL_BUTTONS),
    st.integers(0, 600),
    st.integers(0, 15),
)
held_commands = st.lists(st.tuples(commands, st.integers(1, 25)), min_size=4, max_size=16).map(
    lambda holds: [command for command, ticks in holds for _ in range(ticks)]
)


def staged(
    weapon="rifle",
    enemy_weapon="rifle",
    number=1,
    map_id="foundry",
    seed=1,
    difficulty="normal",
    rules=RULES_VERSION,
    **plan,
):
    sealed = Plan(weapon=enemy_weapon, **plan)
    return start_level(Setup(map_id, number, seed, weapon, sealed, difficulty, rules))


def target_practice(weapon="rifle", enemy_weapon="rifle", number=1, enemy_at=NEAR, **plan):
    """The enemy stands dazed in front of the player, facing them."""
    level = staged(weapon, enemy_weapon, number, **plan)
    place(level.world.player, HERE, enemy_at)
    place(level.world.enemy, enemy_at, HERE)
    level.minds["enemy"].stunned_until = 10**6
    level.look_again()
    return level


def place(body, at, facing=None):
    body.x, body.y = map(float, at)
    if facing:
        body.aim = aim_at(body, facing)


def aim_at(body, point):
    return to_aim(atan2(point[1] - body.y, point[0] - body.x))


def hold(level, ticks, buttons=0, **fields):
    """Keep one command up, and return all that happened."""
    fields.setdefault("aim", level.world.player.aim)
    events = []
    for _ in range(ticks):
        if level.outcome:
            break
        step(level, Command(buttons=buttons, **fields))
        events += level.world.events
    return events


def kinds(events, who="player"):
    return [event.kind for event in events if event.who == who]


def fake_a_reload(level):
    level.minds["enemy"].stunned_until, level.world.player.ammo, level.world.player.hp = 0, 5, 1000
    level.world.enemy.ammo = 10
    hold(level, 3, RELOAD, aim=0)
    return hold(level, 1, FIRE) + hold(level, REACTION_TICKS + 1)

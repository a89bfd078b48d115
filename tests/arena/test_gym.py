import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from PIL.ImageColor import getrgb

from arena.gym import ACTIONS
from arena.gym.picture import COLOURS, SCALE
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.plan import STRANGER
from arena.play.bots import load_bot
from arena.play.headless import play_level
from arena.rules import TIME_LIMIT
from tests.support.agents import ID, STAND, fight, named, packages_after, play

BOT = """
from arena.gym import AgentBot
from tests.support.agents import fight

class Bot(AgentBot):
    weapon, frame_skip = "shotgun", {frame_skip}

    def choose(self, observation):
        return fight(observation)
"""


def begun(**options):
    env = gymnasium.make(ID, **options)
    env.reset(seed=1)
    return env, env.unwrapped.attempt


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", LEVELS)
def test_gymnasiums_own_check_has_no_warning(level):
    check_env(gymnasium.make(ID, level=level, render_mode="rgb_array").unwrapped)


def test_playing_and_drawing_import_no_django():
    imported = packages_after(
        f"import gymnasium; env = gymnasium.make({ID!r}, render_mode='rgb_array')\n"
        "env.reset(); env.step(env.action_space.sample()); env.render()"
    )
    assert "arena" in imported and not imported & {"django", "channels", "memory"}


@pytest.mark.parametrize(
    ("mode", "vector_kwargs"), [("sync", {}), ("async", {"context": "spawn"})], ids=str
)
def test_a_vector_plays_as_single_environments_do_and_starts_again(mode, vector_kwargs):
    alone = [play(gymnasium.make(ID), seed=seed) for seed in (5, 6)]
    envs = gymnasium.make_vec(ID, 2, mode, vector_kwargs)
    try:
        observations, steps = envs.reset(seed=5)[0], []
        for _ in range(max(len(rewards) for _, rewards, _ in alone) + 1):
            steps.append(envs.step(np.array([fight(one) for one in observations])))
            observations = steps[-1][0]
    finally:
        envs.close()
    for place, (seen, rewards, info) in enumerate(alone):
        *episode, after = steps[: len(rewards) + 1]
        assert np.array_equal([one[0][place] for one in episode], seen[1:])
        assert episode[-1][4]["outcome"][place] == info["outcome"]
        assert named(after[0][place])["time"] == 0


@pytest.mark.parametrize("map_id", MAPS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_observation_is_in_its_space(map_id, level):
    env = gymnasium.make(ID, map_id=map_id, level=level, weapon="railgun")
    env.action_space.seed(level)

    def flail(observation):
        met = named(observation)["enemy_in_sight"]
        return env.action_space.sample() if met else fight(observation)

    observations, _, _ = play(env, flail, seed=level)
    assert all(one in env.observation_space for one in observations)


@pytest.mark.parametrize("level", LEVELS)
def test_following_the_goal_can_win_each_level_and_a_win_pays(level):
    env = gymnasium.make(ID, level=level, difficulty="easy")
    episodes = (play(env, seed=seed) for seed in range(30))
    _, rewards, info = next(one for one in episodes if one[2]["is_success"])
    health_lost = 1 - env.unwrapped.attempt.world.player.hp / 100
    assert info["outcome"] == "won"
    assert sum(rewards) == pytest.approx(1 + 1 - health_lost / 2)


def test_running_out_of_time_is_a_loss_and_the_episode_stays_over():
    env, level = begun()
    level.world.tick = TIME_LIMIT - 1
    assert env.step(STAND)[1:] == (-1, True, False, {"outcome": "timeout", "is_success": False})
    with pytest.raises(ResetNeeded):
        env.step(STAND)


def test_an_enemy_out_of_sight_changes_no_observation_and_no_picture():
    (one, _), (other, level) = begun(render_mode="rgb_array"), begun(render_mode="rgb_array")
    enemy = level.world.enemy
    (enemy.x, enemy.y), enemy.hp = level.arena.exits["left"], 60
    assert np.array_equal(one.step(STAND)[0], other.step(STAND)[0])
    assert np.array_equal(one.render(), other.render())


def test_an_enemy_in_sight_is_faced_and_drawn():
    env, level = begun(render_mode="rgb_array")
    me, enemy = level.world.player, level.world.enemy
    enemy.x, enemy.y = me.x + 150, me.y
    seen, picture = named(env.step(STAND)[0]), env.render()
    assert seen["enemy_in_sight"] and seen["facing_x"] > 0.9
    assert (picture.shape, picture.dtype) == ((520, 800, 3), np.uint8)
    for body in (me, enemy):
        pixel = picture[round(body.y * SCALE), round(body.x * SCALE)]
        assert tuple(pixel) == getrgb(COLOURS[body.who])


def test_moves_are_clockwise_from_the_facing():
    env, level = begun()
    seen, me = named(env.step(STAND)[0]), level.world.player
    x, y = me.x, me.y
    env.step((ACTIONS["move"].index(90), 0, 0, 0))
    right = -seen["facing_y"] * 28, seen["facing_x"] * 28
    assert (me.x - x, me.y - y) == pytest.approx(right, abs=1)


@pytest.mark.parametrize(("level", "frame_skip"), [(1, 1), (2, 4), (3, 4), (4, 7), (5, 4)])
def test_as_a_bot_an_agent_plays_the_very_same_level(level, frame_skip, tmp_path):
    """A bot has only snapshots, and has every one. So the environment adds and misses nothing."""
    env = gymnasium.make(ID, level=level, weapon="shotgun", frame_skip=frame_skip)
    play(env, seed=3)
    attempt = env.unwrapped.attempt
    (tmp_path / "agent.py").write_text(BOT.format(frame_skip=frame_skip))
    bot = load_bot(tmp_path / "agent.py")
    assert play_level(bot, STRANGER, "foundry", level, attempt.setup.seed) == attempt.record


def test_options_given_to_reset_last_for_one_episode():
    env, _ = begun(map_id="vault", difficulty="hard")
    env.reset(options={"level": np.int64(4), "map_id": "reservoir"})
    setup = env.unwrapped.attempt.setup
    assert (setup.map_id, setup.level, setup.difficulty) == ("reservoir", 4, "hard")
    assert type(setup.level) is int
    env.reset()
    setup = env.unwrapped.attempt.setup
    assert (setup.map_id, setup.level) == ("vault", 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"map_id": "Moon"}, "map_id is 'Moon', but must be one of 'foundry', "),
        ({"map": "vault"}, "no option 'map'. There are map_id, level, "),
        ({"level": 6}, "level is 6, but must be one of 1, 2, 3, 4, 5"),
        ({"level": "2"}, "level is '2', but"),
        ({"difficulty": None}, "must be one of 'easy', 'normal', 'hard'"),
        ({"weapon": ["rifle"]}, "weapon is"),
        ({"plan": "rush"}, "must be an arena.plan.Plan"),
    ],
)
def test_a_bad_option_is_named_and_the_episode_goes_on(options, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make(ID, **options)
    env, level = begun()
    with pytest.raises(ValueError, match=message):
        env.reset(options=options)
    env.step(STAND)
    assert level.tick == 4


@pytest.mark.parametrize("frame_skip", [0, 31, 2.5, "4"])
def test_a_bad_frame_skip_is_named(frame_skip):
    with pytest.raises(ValueError, match=r"frame_skip is .* from 1 to 30"):
        gymnasium.make(ID, frame_skip=frame_skip)


@pytest.mark.parametrize(
    "action", [3, None, (0, 0, 0), (10, 0, 0, 0), (-1, 0, 0, 0), (0.5, 0, 0, 0), [STAND]], ids=str
)
def test_a_bad_action_is_named_and_plays_no_tick(action):
    env, level = begun()
    with pytest.raises(ValueError, match=r"must be whole numbers: move \(0 to 9\), aim"):
        env.step(action)
    assert level.tick == 0

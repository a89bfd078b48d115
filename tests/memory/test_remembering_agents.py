import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from arena.plan import Plan
from arena.weapons import counter_to
from memory.gym import Remembering
from memory.habits.career import Career, career_of
from tests.support.agents import ID, STAND, fight, named, packages_after, play


def remembering(rehearsal=0, **options):
    return Remembering(gymnasium.make(ID, **options), rehearsal)


def play_runs(env, runs):
    """The records of each."""
    played = []
    for run in range(runs):
        played.append([])
        while env.career.finished_runs == run:
            play(env, seed=env.career.fights)
            played[-1].append(env.unwrapped.attempt.record)
    return played


def test_the_enemy_answers_the_agents_weapon_until_it_is_told_to_forget():
    env = remembering(weapon="railgun")
    for seed in range(3):
        play(env, seed=seed)
    env.reset(seed=0)
    assert env.career.fights == 3
    assert env.unwrapped.attempt.world.enemy.weapon == counter_to("railgun")
    env.forget()
    env.reset()
    assert env.career == Career() and not env.unwrapped.attempt.setup.plan.heatmaps


def test_episodes_make_the_career_that_the_game_would_fold_from_their_runs():
    env = remembering()
    runs = play_runs(env, 2)
    for run in runs:
        wins = sum(record.outcome == "won" for record in run)
        assert wins == 5 or len(run) - wins == 3
    assert env.career == career_of(runs)


def test_the_enemy_rehearses_after_a_run_and_keeps_what_it_found():
    env = remembering(rehearsal=0.2)
    play_runs(env, 2)
    scenes = env.career.rehearsed.scenes
    play(env)
    assert env.career.rehearsed.scenes == scenes > 0


def test_an_episode_that_is_cut_short_counts_only_if_the_two_met():
    env = remembering()
    env.reset(seed=1)
    env.step(STAND)
    observation, _ = env.reset(seed=1)
    assert env.career == Career()
    while not named(observation)["enemy_in_sight"]:
        observation = env.step(fight(observation))[0]
    env.reset()
    assert env.career.fights == 1


@pytest.mark.filterwarnings("error", "ignore:.*is different from the unwrapped version")
def test_gymnasiums_own_check_passes_with_the_wrapper():
    check_env(remembering())


def test_each_environment_of_a_vector_has_its_own_memory():
    envs = gymnasium.make_vec(ID, 2, "async", {"context": "spawn"}, wrappers=[Remembering])
    try:
        observations, ended = envs.reset(seed=1)[0], np.zeros(2, bool)
        while not ended.any():
            observations, _, ended, _, _ = envs.step(np.array([fight(observations[0]), STAND]))
        assert [career.fights for career in envs.get_attr("career")] == ended.tolist()
    finally:
        envs.close()


def test_remembering_imports_no_django():
    imported = packages_after(
        "import gymnasium; from memory.gym import Remembering\n"
        "from tests.support.agents import ID, play\n"
        "env = Remembering(gymnasium.make(ID)); play(env, seed=1); env.reset()"
    )
    assert "langgraph" in imported and "django" not in imported


def test_what_cannot_be_remembered_is_refused():
    with pytest.raises(TypeError, match="wraps one Memorium-v0"):
        Remembering(gymnasium.make_vec(ID, 2))
    for rehearsal in (-1, float("nan"), "5"):
        with pytest.raises(ValueError, match="0 or more seconds"):
            remembering(rehearsal)
    with pytest.raises(ValueError, match="makes its own"):
        remembering().reset(options={"plan": Plan(weapon="rifle")})

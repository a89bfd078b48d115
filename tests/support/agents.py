"""An agent for the Gymnasium environment, which needs no training."""

import subprocess
import sys

from arena.gym import ACTIONS, FEATURES
from tests.support.environment import ROOT

ID = "arena.gym:Memorium-v0"
STAND = (0, 0, 0, 0)


def named(observation):
    return dict(zip(FEATURES, observation.tolist(), strict=True))


def fight(observation):
    """Goes to the goal and works it, and fires from a sidestep while the enemy is in sight."""
    seen = named(observation)
    if seen["enemy_in_sight"]:
        return ACTIONS["move"].index(90 if seen["room_90"] else 270), 0, 1, 0
    return ACTIONS["move"].index("goal"), 0, 0, ACTIONS["button"].index("use")


def play(env, policy=fight, **reset):
    """The episode's observations, its rewards and its last info."""
    observations, rewards, ended = [env.reset(**reset)[0]], [], False
    while not ended:
        observation, reward, terminated, truncated, info = env.step(policy(observations[-1]))
        observations.append(observation)
        rewards.append(reward)
        ended = terminated or truncated
    return observations, rewards, info


def packages_after(code):
    """Those that a fresh process has imported once it has run the code."""
    listing = "import sys; print(*{name.partition('.')[0] for name in sys.modules})"
    command = [sys.executable, "-c", f"{code}\n{listing}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())

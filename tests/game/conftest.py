from math import inf

import pytest

from game import lifecycle
from game.live import match
from game.transports import host, outages


@pytest.fixture
def run(player):
    return lifecycle.start_run(player, "foundry", seed=1)


@pytest.fixture
def quick(monkeypatch, run):
    """Short waits, and no pause for a silence that is only a busy test machine."""
    monkeypatch.setattr(match, "COUNTDOWN", 0.01)
    monkeypatch.setattr(match, "SILENCE", 1000)
    monkeypatch.setattr(match, "SLACK", 10_000)
    monkeypatch.setattr(host, "RETRY_EVERY", 0.01)
    monkeypatch.setattr(outages, "_failed_at", -inf)
    monkeypatch.setattr(host, "TIMER_EVERY", 0.02)
    monkeypatch.setattr(host, "TIMER_WHILE_INPUTS_FLOW", 0.02)


@pytest.fixture
def frequent_saves(monkeypatch):
    monkeypatch.setattr(host, "SAVE_EVERY", 0.05)

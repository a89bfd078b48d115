from django.utils.html import escape

from game import lifecycle
from game.replays.availability import ERASED, OLDER_RULES
from tests.game.runs import Session


def test_an_erased_replay_says_so(player_client, player):
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("died", "died", "died")
    lifecycle.erase_memory(player)
    assert_only_says(player_client, run, ERASED)


def test_a_replay_from_older_rules_says_so_rather_than_playing(player_client, player):
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("died", "died", "died")
    run.attempts.update(rules_version=0)
    assert_only_says(player_client, run, OLDER_RULES)


def assert_only_says(client, run, message):
    page = client.get(f"/runs/{run.pk}/replay/").text
    assert escape(message) in page
    assert "replay-config" not in page

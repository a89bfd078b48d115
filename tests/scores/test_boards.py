from datetime import UTC, datetime

import pytest
from django.urls import reverse

from scores import boards
from scores.boards import Board, is_public, week_of
from scores.models import Score
from scores.recording import set_hidden
from tests.scores.scoring import rivals, score

SUNDAY_NIGHT = datetime(2027, 1, 3, 23, 59, tzinfo=UTC)
MONDAY_MORNING = datetime(2027, 1, 4, 0, 0, tzinfo=UTC)


def listed(board=None):
    return [(best.player.callsign, best.total) for best in (board or Board()).rows()]


def test_a_run_is_scored_once(player):
    first = score(player, 100, run_id=7)
    assert score(player, 900, run_id=7) == first
    assert listed() == [("Vesper", 100)]


def test_each_player_appears_once_with_their_best(player, other_player):
    for total in (300, 900, 500):
        score(player, total)
    score(other_player, 700)
    assert listed() == [("Vesper", 900), ("Quill", 700)]


def test_the_earlier_of_two_equal_totals_stands_higher(player, other_player):
    first, second = score(other_player, 500), score(player, 500)
    score(other_player, 500)
    assert listed() == [("Quill", 500), ("Vesper", 500)]
    assert [Board().rank(first), Board().rank(second)] == [1, 2]


def test_a_maps_board_holds_the_best_on_that_map(player):
    score(player, 900, map_id="foundry")
    score(player, 400, map_id="vault")
    assert listed(Board("vault")) == [("Vesper", 400)]
    assert listed(Board("reservoir")) == []


def test_a_week_starts_on_monday_in_utc_even_across_new_year(player):
    score(player, 900, finished_at=SUNDAY_NIGHT)
    score(player, 400, finished_at=MONDAY_MORNING)
    assert listed(Board(week=week_of(datetime(2026, 12, 28, tzinfo=UTC)))) == [("Vesper", 900)]
    assert listed(Board("foundry", week_of(MONDAY_MORNING))) == [("Vesper", 400)]


@pytest.mark.parametrize("fields", [{"ranked": False}, {"outcome": "abandoned"}])
def test_an_unranked_run_is_kept_but_is_on_no_board(player, fields):
    kept = score(player, 900, **fields)
    assert list(player.scores.all()) == [kept]
    assert listed() == []
    assert not is_public(kept.run_id)


def test_hiding_a_score_promotes_the_next_best_until_it_is_shown_again(player):
    score(player, 400, map_id="vault")
    cheat = score(player, 9000)

    set_hidden(cheat, hidden=True)
    assert listed() == [("Vesper", 400)]
    assert listed(Board("foundry")) == []
    assert not is_public(cheat.run_id)

    set_hidden(cheat, hidden=False)
    assert listed() == listed(Board("foundry")) == [("Vesper", 9000)]
    assert is_public(cheat.run_id)


def test_a_banned_player_leaves_the_board_and_takes_no_rank(player, other_player):
    banned, honest = score(player, 900), score(other_player, 100)
    player.is_active = False
    player.save()
    assert listed() == [("Quill", 100)]
    assert Board().rank(honest) == 1
    assert not is_public(banned.run_id)


def test_a_lesser_run_ranks_below_the_players_own_best(player):
    rivals(800, 200)
    best, lesser = score(player, 900), score(player, 500)
    assert [Board().rank(best), Board().rank(lesser)] == [1, 3]
    assert Board().placing(player).rank == 1


def test_ranks_are_counted_only_so_far(db, monkeypatch):
    monkeypatch.setattr(boards, "LOWEST_RANK", 2)
    assert [Board().rank(each) for each in rivals(300, 200, 100)] == [1, 2, None]


def test_an_administrator_takes_a_score_off_the_board(admin_client, player):
    score(player, 400)
    cheat = score(player, 9000)
    form = {"action": "hide", "_selected_action": cheat.pk}
    admin_client.post(reverse("admin:scores_score_changelist"), form)
    assert listed() == [("Vesper", 400)]


def test_an_administrator_can_change_nothing_but_whether_a_score_is_hidden(admin_client, player):
    kept = score(player, 400)
    form = {"hidden": "on", "total": 1}
    admin_client.post(reverse("admin:scores_score_change", args=[kept.pk]), form)
    assert Score.objects.values_list("total", "hidden").get() == (400, True)
    assert listed() == []

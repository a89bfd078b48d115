import re
from dataclasses import replace

from arena.rulebook import RULEBOOK
from arena.rules import RULES_VERSION
from scores.boards import Board, placings
from scores.tiers import FIRST, Tier
from tests.scores.scoring import rivals, score


def rows(page):
    return re.findall(r'total">([\d,]+)<small class="tier">([^<]+)', page.text)


def test_a_mixed_board_marks_every_score_with_its_difficulty_and_rules(
    client, player, other_player
):
    score(player, 900, difficulty="easy")
    score(other_player, 500, rules_version=1)
    assert rows(client.get("/scores/")) == [("900", "Easy"), ("500", "Old rules")]


def test_a_better_score_on_another_tier_hides_none_from_its_own_board(client, player):
    score(player, 500, rules_version=1)
    score(player, 300, difficulty="hard")
    score(player, 900, difficulty="easy")
    assert rows(client.get(Board(tier=FIRST).url)) == [("500", "Old rules")]
    assert rows(client.get(Board(tier=Tier("hard")).url)) == [("300", "Hard")]
    assert rows(client.get(Board(tier=Tier("normal")).url)) == []


def test_an_enemy_that_learns_more_has_boards_of_its_own(client, player, other_player):
    score(player, 900, rules_version=2)
    score(other_player, 500, rules_version=3)
    assert rows(client.get("/scores/?difficulty=normal-2")) == [("900", "Normal, rules 2")]
    assert rows(client.get("/scores/?difficulty=normal-3")) == [("500", "Normal")]


def test_a_fix_that_leaves_the_enemy_as_hard_keeps_the_boards_and_their_marks(
    client, player, other_player, monkeypatch
):
    fixed = RULES_VERSION + 1
    monkeypatch.setitem(RULEBOOK, fixed, replace(RULEBOOK[RULES_VERSION], version=fixed))
    score(player, 900)
    score(other_player, 500, rules_version=fixed)
    page = client.get(Board(tier=Tier("normal")).url)
    assert rows(page) == [("900", "Normal"), ("500", "Normal")]


def test_earlier_rules_are_offered_only_where_they_were_played(client, player):
    assert "Old rules" not in client.get("/scores/").text
    score(player, 500, rules_version=1, map_id="vault")
    assert "Old rules" in client.get("/scores/?map=foundry").text


def test_a_run_has_a_place_only_where_it_is_its_players_best(player):
    rivals(800, 700)
    best, lesser = score(player, 750), score(player, 100, map_id="vault")
    score(player, 9000, difficulty="easy")
    assert [(p.board.label, p.rank, p.best.score == lesser) for p in placings(lesser)] == [
        ("All maps · Normal", 2, False),
        ("Vault · Normal", 1, True),
    ]
    assert [(p.rank, p.best.score == best) for p in placings(best)] == [(2, True), (2, True)]
    assert placings(score(player, 9999, ranked=False)) == []


def test_the_scores_of_a_removed_map_stay_on_every_page(player_client, player, remove_the_vault):
    score(player, 500, map_id="vault")
    remove_the_vault()
    for path in ("/scores/", "/scores/?map=vault", "/scores/history/"):
        assert rows(player_client.get(path)) == [("500", "Normal")]
    assert player_client.get("/scores/?map=nowhere").status_code == 400

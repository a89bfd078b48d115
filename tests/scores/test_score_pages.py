from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import Player
from game.lifecycle import erase_memory
from scores.paging import PAGE_SIZE
from scores.tiers import TIERS, TODAY
from tests.scores.scoring import rivals, score


def totals(response):
    return [row.total for row in response.context["page"].rows]


def test_a_visitor_sees_the_board_with_a_link_to_each_replay(client, player):
    best = score(player, 12345)
    response = client.get("/scores/")
    for text in ("Vesper", "12,345", reverse("replay", args=[best.run_id])):
        assertContains(response, text)


@pytest.mark.parametrize("page", ["scores", "history"])
def test_only_replays_from_since_an_erase_are_offered(player_client, player, page):
    erased = score(player, 100)
    erase_memory(player)
    assertNotContains(player_client.get(reverse(page)), reverse("replay", args=[erased.run_id]))
    kept = score(player, 200)
    assertContains(player_client.get(reverse(page)), reverse("replay", args=[kept.run_id]))


def test_the_board_is_filtered_by_map_and_by_week(client, player, other_player):
    score(player, 900, map_id="vault", finished_at=timezone.now() - timedelta(days=8))
    score(player, 300, map_id="vault")
    score(other_player, 500)
    assert totals(client.get("/scores/")) == [900, 500]
    assert totals(client.get("/scores/?map=vault")) == [900]
    assert totals(client.get("/scores/?period=week")) == [500, 300]
    assert totals(client.get("/scores/?map=vault&period=week")) == [300]


def test_later_pages_keep_the_filters_and_carry_on_the_ranks(client, db):
    rivals(*range(PAGE_SIZE + 1))
    assertContains(client.get("/scores/?map=foundry"), 'href="?map=foundry&amp;page=2"')
    last = client.get("/scores/?map=foundry&page=2")
    assert totals(last) == [0]
    assertContains(last, f'<td class="rank">{PAGE_SIZE + 1}</td>')
    assertNotContains(last, 'rel="next"')
    assertContains(client.get("/scores/?page=3"), "The board ends before this page")


def test_a_player_is_told_their_rank_on_any_page(player_client, player):
    rivals(*range(100, 100 + PAGE_SIZE))
    score(player, 5)
    assertContains(player_client.get("/scores/"), f"rank {PAGE_SIZE + 1}")


def test_a_page_of_the_board_takes_only_bounded_queries_and_no_count(client, db):
    rivals(*range(5))
    with CaptureQueriesContext(connection) as queries:
        client.get("/scores/")
    earlier = [tier for tier in TIERS.values() if tier.rules_version != TODAY]
    limits = sorted(query["sql"].rpartition(" LIMIT ")[2] for query in queries)
    assert limits == ["1"] * len(earlier) + [str(PAGE_SIZE + 1)]
    assert not any("COUNT(" in query["sql"] for query in queries)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("map=moon", "Map: "),
        ("period=never", "Period: "),
        ("page=0", "Page: "),
        ("page=two", "Page: "),
        (f"page={10**30}", "Page: "),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(client, db, query, cause):
    assertContains(client.get(f"/scores/?{query}"), cause, status_code=400)


def test_markup_in_a_callsign_stays_text(client, player):
    Player.objects.filter(pk=player.pk).update(callsign='"><b>x')
    score(player, 1)
    response = client.get("/scores/")
    assertContains(response, "&quot;&gt;&lt;b&gt;x")
    assertNotContains(response, "<b>x")


def test_the_history_holds_only_your_runs_newest_first(player_client, player, other_player):
    score(player, 900)
    score(other_player, 500)
    score(player, 100, outcome="abandoned")
    response = player_client.get(reverse("history"))
    assert totals(response) == [100, 900]
    assertContains(response, "Unranked", count=1)

"""Starting a run from the briefing, and erasing: the difficulty, and forms that are sent twice."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from arena.levels.definitions import LEVELS
from arena.plan import STRANGER
from arena.rules import LIVES, RULES_VERSION
from game import lifecycle
from game.models import Run
from game.salvage import revision_of
from memory import facade as memory
from scores.models import Score
from tests.game.runs import Session
from tests.memory.records import finish_run
from tests.pages.forms import form_on

ALL_WON = ["won"] * len(LEVELS)


def start(client, **choices):
    return client.post("/briefing/", form_on(client, "/briefing/") | choices)


def test_a_new_callsign_starts_on_easy_and_its_score_says_so(player_client, player):
    start(player_client)
    session = Session(player)
    assert session.match.drain()[0]["difficulty"] == "easy"
    session.end_levels(*["died"] * LIVES)

    setup, score = Run.objects.get().attempts.first().setup, Score.objects.get()
    assert (setup.difficulty, setup.rules) == ("easy", RULES_VERSION)
    assert (score.difficulty, score.rules_version) == ("easy", RULES_VERSION)


def test_a_caller_that_names_no_difficulty_gets_normal(player_client):
    player_client.post("/briefing/", {"map": "vault"})
    assert Run.objects.get().difficulty == "normal"


def test_an_unknown_difficulty_starts_nothing_and_says_why(player_client):
    assertContains(start(player_client, difficulty="epic"), "no such difficulty", status_code=400)
    assert not Run.objects.exists()


def test_a_player_from_before_there_were_difficulties_stays_on_normal(player_client, player):
    Run.objects.create(player=player, map_id="vault", seed=1, outcome="lost")
    assert form_on(player_client, "/briefing/")["difficulty"] == "normal"


@pytest.mark.parametrize(
    ("difficulty", "outcomes", "invited"),
    [
        ("easy", ALL_WON, "normal"),
        ("normal", ALL_WON, "hard"),
        ("hard", ALL_WON, None),
        ("easy", ["died"] * LIVES, None),
    ],
)
def test_a_win_invites_the_player_up_and_leaves_the_choice_to_them(
    player_client, player, difficulty, outcomes, invited
):
    start(player_client, difficulty=difficulty)
    debrief = player_client.get(Session(player).end_levels(*outcomes).standing.result.url)

    assert form_on(player_client, "/briefing/")["difficulty"] == difficulty
    if invited:
        link = f"/briefing/?difficulty={invited}"
        assertContains(debrief, link)
        assertContains(player_client.get("/briefing/"), f"Try {invited}?")
        assert form_on(player_client, link)["difficulty"] == invited
    else:
        assertNotContains(debrief, "Try it on")
        assertNotContains(player_client.get("/briefing/"), "You won. Try")


def test_start_run_sent_again_leads_to_the_run_that_it_began(player_client, player):
    form = form_on(player_client, "/briefing/")
    player_client.post("/briefing/", form)
    Session(player).end_levels("won")
    assertRedirects(player_client.post("/briefing/", form), "/play/")
    assert Run.objects.get().stage == 2


def test_a_bare_start_sent_twice_makes_one_run(player_client, player):
    player_client.post("/briefing/", {"map": "vault"})
    first = lifecycle.open_run(player)
    player_client.post("/briefing/", {"map": "vault"})
    assert Run.objects.get() == first


def test_an_old_page_does_not_abandon_a_run_that_it_never_showed(player_client, player):
    form = form_on(player_client, "/briefing/")
    start(player_client, map="vault")
    assertContains(player_client.post("/briefing/", form, follow=True), "was not replaced")
    assert Run.objects.get().map_id == "vault"


def test_a_page_that_shows_the_open_run_can_replace_it(player_client, player):
    start(player_client)
    Session(player).end_levels("won")
    start(player_client)
    assert [run.outcome for run in Run.objects.order_by("pk")] == ["abandoned", "open"]


def test_the_enemys_farewell_is_shown_once(player_client, player):
    finish_run(player)
    assertContains(player_client.post("/erase/", follow=True), "Its last words: “")
    assertNotContains(player_client.get("/briefing/"), "last words")


def test_an_erase_sent_again_spares_what_was_played_since(player_client, player):
    finish_run(player)
    form = form_on(player_client, "/erase/")
    for _ in range(2):
        assertRedirects(player_client.post("/erase/", form), "/briefing/")
    start(player_client)
    Session(player).end_levels("won")
    assertContains(player_client.post("/erase/", form), "nothing was erased", status_code=400)
    assert lifecycle.open_run(player).attempts.exists()


def test_a_briefing_read_just_before_an_erase_does_not_reach_the_run(player):
    finish_run(player, "left", "rifle", "camp")
    shown = memory.current_briefing(player)
    lifecycle.erase_memory(player)
    assert shown.plan != STRANGER
    assert revision_of(lifecycle.start_run(player, "vault", shown)).plan == STRANGER


def test_looking_at_a_page_writes_nothing(player_client, player, settings):
    start(player_client)
    debrief = Session(player).end_levels(*["died"] * LIVES).standing.result.url
    start(player_client)
    fight = player_client.post("/drills/lane/").url
    settings.COGNEE_URL = "http://cognee.invalid"

    with CaptureQueriesContext(connection) as queries:
        for path in ("/briefing/", "/erase/", "/play/", "/drills/lane/", fight, debrief):
            assert player_client.get(path).status_code == 200

    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}

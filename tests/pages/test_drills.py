"""Drills: reaching one, what it says, and trying again."""

import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains

from accounts.models import Player
from arena.play.drills import DRILLS, drill_name
from arena.reads import READS
from arena.records.level_record import Moment
from arena.technique import LESSONS
from game.models import Run
from memory.facade import current_briefing
from tests.game.runs import Session
from tests.pages.forms import form_on

pytestmark = pytest.mark.sqlite_suffices

LANE = reverse("drill", args=["lane"])


def practise(client, player, path=LANE):
    address = client.post(path).url
    fight = Run.objects.get(outcome="open")
    assert address == fight.play_url
    return Session(player, fight)


def test_how_to_play_offers_a_drill_for_every_read_and_lesson(client):
    page = client.get(reverse("how-to-play"))
    for kind in (*READS, *map(drill_name, LESSONS.values())):
        assertContains(page, f'action="{reverse("drill", args=[kind])}"')


@pytest.mark.parametrize("kind", READS)
def test_a_drill_plays_its_one_read_and_names_the_tell_and_the_answer(player_client, player, kind):
    session = practise(player_client, player, reverse("drill", args=[kind]))
    (pick,) = session.match.drain()
    setup = session.begin().level.setup

    assert [read.kind for read in setup.plan.reads] == [kind]
    assert (pick["map"], pick["level"], pick["ranked"]) == (setup.map_id, setup.level, False)
    coaching = pick["coaching"]
    assert (coaching["tell"], coaching["answer"]) == (READS[kind].tell, READS[kind].answer)


@pytest.mark.parametrize(
    ("ending", "misread", "outcome", "verdict"),
    [
        ("won", True, "won", "You proved the read wrong"),
        ("won", False, "lost", "does not pass"),
        ("died", False, "lost", "You died"),
        ("timeout", False, "lost", "Time ran out"),
    ],
)
def test_only_a_misread_passes_and_one_post_tries_again(
    player_client, player, ending, misread, outcome, verdict
):
    session = practise(player_client, player).reach(ending)
    session.level.record.moments += [Moment(1, "misread", 0, 0, "lane")] * misread
    result = session.settle().standing.result

    assert (result.outcome, current_briefing(player).runs) == (outcome, 0)
    assert verdict in result.verdict
    assertContains(player_client.get(result.url), verdict)
    assert practise(player_client, player, result.retry).ticket.run_id != session.ticket.run_id


@pytest.mark.parametrize(
    ("ending", "marks", "outcome", "verdict"),
    [
        ("won", {"answered": 9}, "won", "You answered the lesson"),
        ("won", {"cue": 5}, "lost", "does not pass the drill. Neither a shotgun"),
        ("died", {"cue": 5}, "lost", "You died. Neither a shotgun"),
        ("timeout", {"cue": 5, "lost": 9}, "lost", "Not this time. Neither a shotgun"),
    ],
)
def test_a_lessons_drill_coaches_it_and_is_passed_by_its_answer_alone(
    player_client, player, ending, marks, outcome, verdict
):
    lesson = next(iter(LESSONS.values()))
    session = practise(player_client, player, reverse("drill", args=[drill_name(lesson)]))
    told = session.match.drain()[0]["coaching"]
    assert (told["read"], told["tell"], told["answer"]) == ("", lesson.tell, lesson.answer)
    session.reach(ending).level.record.marks |= {"stirred": 1, **marks}
    result = session.settle().standing.result
    assert result.outcome == outcome
    assertContains(player_client.get(result.url), verdict)


def test_practise_sent_twice_opens_one_drill(player_client):
    assert player_client.post(LANE).url == player_client.post(LANE).url


def test_a_visitor_is_offered_a_callsign_and_gets_in_even_if_the_reply_is_lost(db):
    browser = Client(enforce_csrf_checks=True)
    token = form_on(browser, LANE)
    offered = browser.post(LANE, token).context["form"]["callsign"].value()
    assert not Player.objects.exists()

    before = {name: cookie.value for name, cookie in browser.cookies.items()}
    first = browser.post(LANE, token | {"callsign": offered})
    browser.cookies.clear()
    browser.cookies.load(before)
    second = browser.post(LANE, token | {"callsign": offered})

    assert first.url == second.url == Run.objects.get(player__callsign=offered).play_url
    assert browser.get(second.url).status_code == 200


def test_a_taken_callsign_is_refused_with_the_reason(client, player):
    assertContains(client.post(LANE, {"callsign": player.callsign}), "taken")
    assert not Run.objects.exists()


def test_a_banned_player_is_told_so_and_gets_no_drill(player_client, player):
    Player.objects.update(is_active=False)
    response = player_client.post(LANE, {"callsign": "Marrow"}, follow=True)
    assertContains(response, "banned", status_code=403)
    assert not Run.objects.exists()


def test_there_is_no_drill_for_an_unknown_read(player_client):
    assert player_client.post("/drills/dancing/").status_code == 404


def test_a_drill_page_gives_its_task_and_links_to_every_other_reads(client):
    page = client.get("/drills/lane/").text
    assert DRILLS["lane"].task in page
    assert [kind for kind in READS if f'<a href="/drills/{kind}/"' not in page] == ["lane"]

"""The daily run: the same for everyone, ranked once, and on a board of its own."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from arena.plan import STRANGER
from game import lifecycle
from game.daily import Daily
from game.models import Run
from memory import facade as memory
from memory.models import Replan
from scores.boards import DailyBoard
from scores.models import Best, Score
from scores.recording import set_hidden
from tests.game.runs import Session
from tests.memory.records import finish_run

DAY = date(2031, 3, 9)
LOST = ["died"] * 3


@pytest.fixture(autouse=True)
def midnight(monkeypatch):
    """It is a minute to midnight, until this is called."""
    now = [datetime(DAY.year, DAY.month, DAY.day, 23, 59, tzinfo=UTC)]
    monkeypatch.setattr(timezone, "now", lambda: now[-1])
    return lambda: now.append(now[-1] + timedelta(minutes=2))


def daily(player):
    return Session(player, lifecycle.start_daily(player))


def boards():
    return list(Best.objects.order_by("pk").values_list("board", flat=True))


@pytest.mark.sqlite_suffices
def test_everyone_meets_the_same_run_whatever_they_pick_or_lose(player, other_player):
    def meet(who, choice, *, stumble):
        session, met = daily(who), []
        for stage in range(5):
            offer = session.standing.offer
            outcome = "died" if stumble and stage == 1 else "won"
            setup = session.reach(outcome, offer[choice] if offer else None).level.setup
            met.append((setup.map_id, setup.level, setup.seed, setup.twist, setup.props, offer))
            assert setup.difficulty == "normal"
            session.settle().end_levels(*["won"] * (outcome == "died"))
        return met

    met = meet(player, 0, stumble=False)
    assert met == meet(other_player, 2, stumble=True)
    assert len({perk for *_, offer in met for perk in offer}) == 12


def test_a_days_seed_takes_the_sites_secret(settings):
    seeds = {Daily(DAY).seed, Daily(DAY).seed, Daily(DAY + timedelta(days=1)).seed}
    settings.SECRET_KEY = "another site's"
    assert len({*seeds, Daily(DAY).seed}) == 3


@pytest.mark.sqlite_suffices
def test_the_enemy_learns_from_this_run_alone_and_remembers_it_afterwards(
    player, other_player, monkeypatch
):
    for _ in range(3):
        finish_run(player, "right", "railgun", "camp")
    monkeypatch.setattr("memory.services.model_name", lambda: "a model")
    for each in (player, other_player):
        daily(each).end_levels("won", *LOST)
        assert not Replan.objects.exists()
    known, new = ([one.setup.plan for one in run.attempts.all()] for run in Run.objects.all())
    assert (known, known[0], known[1].weapon) == (new, STRANGER, "shotgun")
    assert [memory.current_briefing(each).runs for each in (player, other_player)] == [4, 1]


def test_the_first_try_is_on_its_days_board_and_no_other(player):
    first = daily(player)
    assert first.told()["ranked"]
    first.end_levels(*LOST)
    second = daily(player)
    assert (second.told()["ranked"], second.standing.contest.kind) == (False, "daily")
    second.end_levels("won", *LOST)
    ranked = Score.objects.get(ranked=True)
    for hidden in (True, False):
        set_hidden(ranked, hidden=hidden)
    assert (boards(), ranked.levels_won) == ([f"daily/{DAY}"], 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda session, player: session.quit(),
        lambda session, player: session.begin().quit(),
        lambda session, player: session.end_levels("won").quit(),
        lambda session, player: lifecycle.erase_memory(player),
    ],
)
def test_leaving_a_first_try_gives_no_second(player, leave):
    leave(daily(player), player)
    daily(player).end_levels(*LOST)
    assert boards() == []


def test_a_try_that_crosses_midnight_counts_for_the_day_that_it_began(player, midnight):
    late = daily(player)
    midnight()
    late.end_levels(*LOST)
    daily(player).end_levels(*LOST)
    assert boards() == [f"daily/{DAY}", f"daily/{DAY + timedelta(days=1)}"]
    assert len({run.seed for run in Run.objects.all()}) == 2


def test_it_leaves_the_open_run_and_the_case_alone_and_a_drill_leaves_it(player, run):
    before = Session(player).end_levels("won").standing
    case = list(player.cases.values())
    session = daily(player)
    lifecycle.start_fight(player, "drill", "foundry", drill="heal")
    session.end_levels("won", *LOST)
    assert (Session(player).standing, list(player.cases.values())) == (before, case)


def test_an_erase_keeps_its_score_and_its_debrief(player, player_client):
    daily(player).end_levels("won", *LOST)
    lifecycle.erase_memory(player)
    score = DailyBoard(day=DAY).placing(player).best.score
    line = f"Memorium daily {DAY} · ■□□□□ 1/5 · {score.total:,} points · #1 http://testserver"
    debrief = player_client.get(reverse("debrief", args=[score.run_id]))
    assertContains(debrief, f'value="{line}/scores/daily/?day={DAY}"')


def test_an_erase_that_is_sent_again_spares_a_later_daily_run(player, player_client):
    run = lifecycle.start_daily(player)
    assert player_client.post(reverse("erase"), {"latest": 0}).status_code == 400
    assert Run.objects.open().get() == run


def test_its_button_starts_one_run_however_often_it_is_pressed(player_client):
    assertContains(player_client.get(reverse("daily")), "Your first try is ranked")
    for _ in range(2):
        response = player_client.post(reverse("start-daily"), {"day": DAY})
        assertRedirects(response, Run.objects.get().play_url)
    assertContains(player_client.get(reverse("daily")), "Resume daily")


def test_a_page_from_before_midnight_spends_no_try(player_client, midnight):
    midnight()
    response = player_client.post(reverse("start-daily"), {"day": DAY}, follow=True)
    assertContains(response, "nothing was started")
    assert not Run.objects.exists()


def test_each_day_has_its_page_and_leads_to_the_last(client, player, midnight):
    daily(player).end_levels(*LOST)
    midnight()
    page = client.get(reverse("daily"))
    assertNotContains(page, "Vesper")
    assertContains(page, f"?day={DAY}")
    assertContains(client.get(DailyBoard(day=DAY).url), "Vesper")
    assertNotContains(client.get(reverse("scores")), "Vesper")


@pytest.mark.parametrize(("day", "cause"), [("2031-03-10", "not come yet"), ("soon", "valid date")])
def test_a_day_that_has_no_board_is_refused(client, db, day, cause):
    assertContains(client.get(reverse("daily"), {"day": day}), cause, status_code=400)

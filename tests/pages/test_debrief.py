import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from arena.levels.definitions import LEVELS
from arena.plan import Read
from arena.reads import READS
from arena.records.level_record import Moment
from arena.rules import LIVES, MISREADS_TO_RETIRE
from game.lifecycle import erase_memory, start_run
from game.pages.medals import MEDALS
from memory.facade import current_briefing
from memory.telling.evidence import ReadStatus
from scores.recording import set_hidden
from tests.game.runs import Session
from tests.memory.records import finish_run
from tests.scores.scoring import rivals


def play(player, *outcomes, map_id="foundry"):
    run = start_run(player, map_id, seed=1)
    Session(player).end_levels(*outcomes)
    return reverse("debrief", args=[run.pk])


def test_a_won_run_shows_its_points_medals_and_rank(player_client, player):
    rivals(10**6)
    response = player_client.get(play(player, *["won"] * len(LEVELS)))
    result = response.context["result"]
    assert result.total > 0
    assert result.medals
    lines = (label for label, _ in result.lines)
    for text in ("You beat it", f"{result.total:,}", "#2", "Your best run", *lines, *result.medals):
        assertContains(response, text)


@pytest.mark.parametrize(
    ("cause", "words"), [("railgun", "its railgun"), ("own mine", "your own mine")]
)
def test_a_lost_run_names_what_killed_you(player_client, player, cause, words):
    debrief = play(player, "won", *["died"] * (LIVES - 1))
    session = Session(player).reach("died")
    session.level.record.killed_by = cause
    session.settle()
    assertContains(player_client.get(debrief), f"Killed by {words} on level 2")


def test_an_attempt_is_told_with_its_perks_and_how_it_really_ended(player_client, player):
    debrief = play(player)
    for kind, cause in (("death", "rifle"), ("kill", "own barrel")):
        session = Session(player).reach("won")
        record = session.level.record
        record.moments.append(Moment(record.ticks, kind, 0, 0, cause))
        record.perks_used, record.twist = ("double", "flash"), "one_medkit"
        session.settle()
    session.quit()
    response = player_client.get(debrief)
    for text in (
        "You died in the instant that you won Contact. That counts as a death, but costs no life.",
        "Won: it died to a barrel that it shot",
        "You used Double and Flash.",
        "Rationed",
    ):
        assertContains(response, text)


def test_the_debrief_and_the_next_briefing_agree_on_every_read(player_client, player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    read = current_briefing(player).plan.reads[0]
    debrief = play(player)
    session = Session(player).reach("won")
    session.level.record.moments += [Moment(1, "misread", 0, 0, read.kind)] * MISREADS_TO_RETIRE
    session.settle().quit()

    response = player_client.get(debrief)

    reads, briefed = response.context["reads"], current_briefing(player).reads
    debriefed = reads.first + reads.rest
    assert "broken" in [one.status for one in reads.first]
    assert {(r.title, r.status) for r in briefed} <= {(r.title, r.status) for r in debriefed}
    assertContains(response, '<span class="stamp">broken</span>', count=1)


def test_a_run_below_your_best_is_given_no_place_of_its_own(player_client, player):
    rivals(10**6, 10**5)
    play(player, *["won"] * len(LEVELS))
    best = player.scores.get().total
    response = player_client.get(play(player, *["died"] * LIVES))
    assertContains(response, f"{best - response.context['score'].total:,} short of your best")
    assertNotContains(response, "#4")


def test_a_loss_names_the_costliest_habit_and_offers_its_drill(player_client, player):
    debrief = play(player)
    for _ in range(LIVES):
        session = Session(player).reach("died")
        session.level.record.moments.append(Moment(1, "confirmed", 0, 0, "dodge"))
        session.settle()
    response = player_client.get(debrief)
    for text in ("cost you most", READS["dodge"].answer, reverse("drill", args=["dodge"])):
        assertContains(response, text)
    assertNotContains(player_client.get(play(player, *["won"] * len(LEVELS))), "cost you most")


def test_a_loss_is_not_blamed_on_a_read_that_the_run_broke(player_client, player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    kind, debrief = current_briefing(player).plan.reads[0].kind, play(player)
    for events in (
        *[["confirmed"]] * (LIVES - 1),
        ["confirmed", *["misread"] * MISREADS_TO_RETIRE],
    ):
        session = Session(player).reach("died")
        session.level.record.moments += [Moment(1, event, 0, 0, kind) for event in events]
        session.settle()
    shown = player_client.get(debrief).context
    assert (kind, "broken") in [(one.read.kind, one.status) for one in shown["reads"].first]
    assert shown["advice"].kind != kind


def test_the_debrief_has_its_last_word_and_opens_the_replay_at_this_runs_moments(
    player_client, player
):
    play(player, *["won"] * len(LEVELS))
    response = player_client.get(play(player, "won", *["timeout"] * LIVES))
    run, moments = response.context["run"], response.context["moments"]
    assertContains(response, f"<q>{escape(run.last_word)}</q>")
    assert moments
    for moment in moments:
        assert moment.replay.startswith(reverse("replay", args=[run.pk]))
        assertContains(response, escape(moment.text))


def test_each_medal_says_what_earned_it(player_client, player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    misread = Moment(1, "misread", 0, 0, current_briefing(player).plan.reads[0].kind)
    debrief = play(player)
    session = Session(player).reach("won")
    session.level.record.moments += [misread] * MISREADS_TO_RETIRE
    session.settle().end_levels(*["won"] * (len(LEVELS) - 1))
    response = player_client.get(debrief)
    for feat in MEDALS.values():
        assertContains(response, feat)


def test_the_route_is_drawn_over_your_earlier_ones_on_that_map(player_client, player, other_player):
    losing = ["died"] * LIVES
    play(player, "won", *losing)
    play(player, *losing, map_id="vault")
    play(other_player, *losing)
    debrief = play(player, *losing)
    play(player, *losing)
    response = player_client.get(debrief)
    assertContains(response, "map-drawing-route", count=LIVES)
    assertContains(response, "map-drawing-earlier", count=LIVES + 1)


def test_an_unranked_run_says_why(player_client, player):
    debrief = play(player, "won")
    Session(player).quit()
    response = player_client.get(debrief)
    assertContains(response, "An abandoned run is not ranked")
    assertNotContains(response, "#1")

    set_hidden(player.scores.get(), hidden=True)
    assertContains(player_client.get(debrief), "hidden this score")


def test_an_erased_run_keeps_its_score_and_says_where_the_rest_went(player_client, player):
    debrief = play(player, "won", *["died"] * LIVES)
    erase_memory(player)
    response = player_client.get(debrief)
    assertContains(response, f"{player.scores.get().total:,}")
    assertContains(response, "when you erased")
    assertNotContains(response, "Watch the replay")


def test_an_open_run_has_no_debrief_yet(player_client, player):
    assertRedirects(player_client.get(play(player, "won")), "/play/")


def test_another_players_debrief_is_not_found(player_client, other_player):
    assert player_client.get(play(other_player, *["died"] * LIVES)).status_code == 404


def test_advice_is_not_given_twice_running_nor_twice_on_a_page(player_client, player):
    def lose():
        debrief = play(player)
        for _ in range(LIVES):
            session = Session(player).reach("died")
            session.level.record.moments.append(Moment(1, "confirmed", 0, 0, "dodge"))
            session.settle()
        return player_client.get(debrief)

    first, second, third = lose(), lose(), lose()
    assert first.context["advice"].kind == third.context["advice"].kind == "dodge"
    assert second.context["advice"].kind != "dodge"
    assertNotContains(second, "cost you most")

    advice = first.context["advice"]
    read = ReadStatus(Read("dodge", "left", 5, 5), "new", advice.title, "", "", advice.answer)
    card = render_to_string("memory/parts/read.html", {"read": read, "advice": advice})
    assert advice.answer not in card

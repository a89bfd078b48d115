from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from arena.maps import MAPS, lane_of
from game.lifecycle import next_setup, open_run, start_run
from memory.facade import current_briefing
from memory.models import Stage
from memory.telling.graph import Edge, Node, best_connected
from tests.game.runs import Session
from tests.memory.records import finish_run
from tests.pages.upgrades import reach_stage, upgrade_briefing

STATUS = reverse("memory-status")


@pytest.fixture
def known(player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    return current_briefing(player)


@pytest.fixture
def building(known, player, settings):
    """Cognee is configured, and at work on the player's last run."""
    settings.COGNEE_URL = "http://cognee.invalid"
    player.memory.due_at = timezone.now()
    player.memory.save(update_fields=["due_at"])
    reach_stage(player, Stage.BUILDING)


def test_a_stranger_is_told_that_nothing_is_known(player_client):
    response = player_client.get("/briefing/")
    assertContains(response, "You are a stranger")
    assertNotContains(response, "<canvas")


@pytest.mark.parametrize("path", ["/briefing/", "/dossier/"])
def test_everything_that_the_enemy_believes_is_shown(player_client, known, path):
    response = player_client.get(path)
    assert known.reads
    beliefs = [
        *known.dossier,
        known.reason,
        f"Source: {known.source_name}",
        *(read.evidence for read in known.reads),
        *(sentence for node in known.graph.nodes for sentence in (node.label, *node.support)),
    ]
    for belief in beliefs:
        assertContains(response, escape(belief))


def test_a_models_words_stay_text(player_client, player, known):
    attack = '</script><img src=x onerror="1">'
    nodes = [Node(attack, attack, support=(attack,))]
    graph = best_connected("cognee", nodes, [Edge(attack, attack, attack)], timezone.now())
    upgrade_briefing(player, attack, reason=attack, strategist=attack, graph=graph)
    response = player_client.get("/briefing/")
    assertContains(response, escape(attack))
    assertNotContains(response, "<img src=x")


def test_start_run_seals_the_version_shown_though_a_newer_one_has_landed(
    player_client, player, known
):
    upgrade_briefing(player, plan=replace(known.plan, weapon="railgun"))
    response = player_client.post("/briefing/", {"map": "vault", "version": known.version})
    assertRedirects(response, "/play/")
    setup = next_setup(open_run(player), "rifle")
    assert (setup.map_id, setup.plan) == ("vault", known.plan)


def test_another_players_version_seals_nothing_of_theirs(client, other_player, known):
    client.force_login(other_player)
    client.post("/briefing/", {"map": "vault", "version": known.version})
    assert next_setup(open_run(other_player), "rifle").plan.weapon is None


def test_an_unknown_map_is_refused_and_the_open_run_is_kept(player_client, player):
    run = start_run(player, "vault")
    response = player_client.post("/briefing/", {"map": "moon"})
    assertContains(response, "no such map", status_code=400)
    assert open_run(player) == run


def test_an_open_run_is_offered_first_and_its_map_stays_chosen(player_client, player):
    start_run(player, "vault")
    response = player_client.get("/briefing/")
    assertContains(response, "data-accept>Resume run")
    assertContains(response, 'value="vault" checked')


def test_a_final_briefing_does_not_poll(player_client, known):
    assertNotContains(player_client.get("/briefing/"), "hx-get")
    assert player_client.get(STATUS).status_code == 286


def test_polling_follows_the_build_and_stops_when_it_is_ready(player_client, player, building):
    assertContains(player_client.get("/briefing/"), f'hx-get="{STATUS}"')
    assertContains(player_client.get(STATUS), 'aria-current="step">Building the graph')
    reach_stage(player, Stage.DELAYED, "Cognee is not answering.")
    assertContains(player_client.get(STATUS), "Cognee is not answering.")
    reach_stage(player, Stage.READY)
    assertContains(player_client.get(STATUS), "Ready", status_code=286)


def test_a_poll_carries_the_briefing_only_when_it_is_newer(player_client, player, known, building):
    assertNotContains(player_client.get(STATUS, {"version": known.version}), "hx-swap-oob")
    upgrade_briefing(player, "You drift right.")
    response = player_client.get(STATUS, {"version": known.version})
    for text in ("You drift right.", "Source: Cognee", f'"{current_briefing(player).version}"'):
        assertContains(response, text, status_code=286)


def test_the_dossier_maps_where_the_player_was_and_marks_repeated_habits(
    player_client, player, known
):
    finish_run(player, "right", "rifle", "rush", map_id="vault")
    response = player_client.get("/dossier/")
    lanes = {
        one.map.id: lane_of(one.hottest.x) for one in response.context["map_drawings"] if one.heat
    }
    assert lanes == {"foundry": "left", "vault": "right"}
    assertContains(response, "It has not seen you here", count=len(MAPS) - 2)
    assertContains(response, '<td class="repeated">rifle</td>', count=2)
    assertContains(response, "<td>right</td>", count=1)


def test_erasing_asks_first_and_then_leaves_a_stranger_with_their_scores(player_client, player):
    start_run(player, "foundry")
    Session(player).end_levels("won").quit()
    assertContains(player_client.get(reverse("erase")), "cannot be undone")
    assert current_briefing(player).runs == 1

    assertContains(player_client.post(reverse("erase"), follow=True), "You are a stranger")
    assert player.scores.count() == 1

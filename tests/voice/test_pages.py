import json
import re
from dataclasses import replace
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains

from arena.maps import MAPS
from arena.perks import PERKS
from cases import facade as cases
from cases.showdown import shadow_of
from game.lifecycle import erase_memory, start_run
from memory import facade, publishing
from memory.models import Memory, Stage
from memory.strategy.pipeline import WrittenLine
from memory.telling.insight import Insight
from tests.game.runs import Session
from tests.memory.records import finish_run
from tests.pages.upgrades import reach_stage, upgrade_briefing
from tests.voice.happenings import lost_run

pytestmark = pytest.mark.sqlite_suffices

PAGES = ["/briefing/", "/dossier/"]


@pytest.fixture
def known(player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    return facade.current_briefing(player)


def dossier_json(player):
    call_command("dossier", player.callsign, "--json", stdout=(out := StringIO()))
    return json.loads(out.getvalue())


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_the_same_whatever_weapon_and_side_are_sealed(player_client, player, known, path):
    pages = set()
    for weapon, side in (("railgun", "left"), ("shotgun", "right")):
        plan = replace(known.plan, weapon=weapon, side=side, exit=side, terminal=side)
        calls = tuple(replace(call, expected=weapon, text=weapon) for call in known.calls)
        upgrade_briefing(player, plan=plan, calls=calls)
        html = player_client.get(path).content.decode()
        pages.add(re.sub(r'name="(version|csrfmiddlewaretoken)" value="\w+"', "", html))
    assert len(pages) == 1


def test_what_came_from_cognee_is_marked(player_client, player, known):
    assertNotContains(player_client.get("/briefing/"), "From Cognee")
    advice = replace(known.recollection, change="You used to rush.", wary_of=("decoy",))
    stored = replace(known, recollection=advice, plan=replace(known.plan, wary_of=("decoy",)))
    publishing.publish(player.memory, stored)
    marked = "From Cognee</span> You used to rush. It will not fall for a decoy again."
    assertContains(player_client.get("/briefing/"), marked)


def test_the_enemy_says_which_perks_it_is_ready_for_and_the_dossier_says_why(player_client, player):
    finish_run(player, perks=("double", "flash"), perks_used=())
    finish_run(player, perks=("double", "flash"), perks_used=("double",))
    briefing, dossier = map(player_client.get, PAGES)
    assertContains(briefing, "Ready for Double<")
    assertContains(briefing, PERKS["double"].counter)
    assertNotContains(briefing, PERKS["flash"].counter)
    assertContains(dossier, "You used it in 5 of your last 10 fights with perks.")


def test_a_showdown_has_its_own_greeting_and_another_next_time(
    player_client, player, known, monkeypatch
):
    def greeting():
        return re.search("<q>(.*?)</q>", player_client.get("/briefing/").text)[1]

    assert "showdown" not in greeting()
    due = replace(cases.progress_of(cases.open_case(player)), shadow=shadow_of(player))
    monkeypatch.setattr(cases, "progress_of", lambda case: due)
    first = greeting()
    finish_run(player)
    assert "showdown" in first
    assert "showdown" in greeting() != first


def test_runs_without_a_fight_put_nothing_on_file(player_client, player, known):
    """Earlier releases remembered such runs."""
    upgrade_briefing(player, insight=Insight())
    assertContains(player_client.get("/briefing/"), "no fights on file")


def test_a_models_greeting_stays_text(player_client, player, known):
    upgrade_briefing(player, lines=(WrittenLine("briefing", "<img src=x> {place}"),))
    assertContains(player_client.get("/briefing/"), escape("<img src=x> {place}"))


def test_the_greeting_notices_days_away(player_client, player, known):
    away = replace(known.chronicle, played_at=timezone.now() - timedelta(days=40))
    upgrade_briefing(player, chronicle=away)
    assertContains(player_client.get("/briefing/"), "40 days")


def test_a_moment_links_to_its_own_attempt_in_the_replay(player_client, player):
    run = start_run(player, "foundry")
    Session(player).end_levels("won", "died").quit()
    link = f"{reverse('replay', args=[run.pk])}?attempt=2&tick=0"
    assertContains(player_client.get("/dossier/"), f'href="{escape(link)}"')
    assert player_client.get(link).status_code == 200


def test_a_moment_on_a_map_that_has_gone_is_told_with_no_link(player_client, player):
    facade.remember_run(player, 1, [replace(one, map_id="quarry") for one in lost_run()])
    response = player_client.get("/dossier/")
    assertContains(response, "killed you at the Quarry")
    assertNotContains(response, "/replay/")


@pytest.mark.parametrize("path", PAGES)
def test_each_read_can_be_practised(player_client, known, path):
    page = player_client.get(path)
    assert known.insight.reads
    for held in known.insight.reads:
        assertContains(page, f'action="{reverse("drill", args=[held.read.kind])}"')


def test_the_dossier_charts_every_pick_and_names_every_place(player_client, known):
    response = player_client.get("/dossier/")
    assertContains(response, '<rect class="even"', count=10)
    assertContains(response, "<text x=", count=sum(len(arena.places) for arena in MAPS.values()))


def test_a_poll_from_the_dossier_brings_the_whole_graph(player_client, player, known, settings):
    settings.COGNEE_URL = "http://cognee.invalid"
    Memory.objects.update(due_at=timezone.now())
    reach_stage(player, Stage.BUILDING)
    status = reverse("memory-status")
    assertContains(player_client.get("/dossier/"), f'hx-get="{status}?whole=1"')
    assertContains(player_client.get(status, {"version": 0}), "data-fit")
    assertNotContains(player_client.get(status, {"version": 0, "whole": 1}), "data-fit")


def test_the_command_reports_moments_and_the_greeting_until_an_erase(player):
    facade.remember_run(player, 1, lost_run("west-furnace"))
    report = dossier_json(player)
    assert report["moments"][0] == {
        "run": 1,
        "level": 1,
        "place": "the west furnace",
        "text": "The enemy killed you at the west furnace with its shotgun.",
        "kind": "death",
        "map": "foundry",
    }
    assert "west furnace" in report["greeting"]

    erase_memory(player)
    report = dossier_json(player)
    assert report["moments"] == []
    assert "We haven't met" in report["greeting"]

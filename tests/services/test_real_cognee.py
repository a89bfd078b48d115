"""The whole life of a memory, on a real Cognee server. Only its models are doubles."""

from io import StringIO

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from memory import facade
from memory.asking import typed_questions
from memory.cognee.client import CogneeClient
from memory.models import Memory, RememberedRun
from memory.telling.reasons import advice_taken
from tests.browser.accessibility import faults
from tests.memory.records import finish_run
from tests.services.real_cognee import environment, real_cognee
from tests.services.steering import HAUNT, assert_each_field_changes_the_level, finish_telling_run

pytestmark = [pytest.mark.cognee, pytest.mark.timeout(900), pytest.mark.django_db(transaction=True)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with real_cognee(tmp_path_factory.mktemp("cognee")) as address_and_key:
        yield address_and_key


@pytest.fixture(autouse=True)
def _configured(settings, server):
    settings.COGNEE_URL, settings.COGNEE_API_KEY = server
    settings.COGNEE_TIMEOUT = 200


def labels(briefing):
    return {node.label for node in briefing.graph.nodes}


def test_two_players_are_remembered_and_answered_apart_and_one_is_forgotten(
    player, other_player, work
):
    def settle():
        assert work(), list(Memory.objects.values_list("last_error"))

    finish_telling_run(player, "railgun", hits=11)
    finish_run(other_player, "right", "rifle", "rush", hits=20, levels=1)
    embedded = facade.current_briefing(player)
    typed_questions.ask(player, "How does the rifle player on the right side aim, xyzzy?")
    typed_questions.ask(other_player, "What accuracy does every player have?")
    settle()

    left, right = facade.current_briefing(player), facade.current_briefing(other_player)
    assert_each_field_changes_the_level(embedded.plan, left.plan)
    assert advice_taken(right.recollection, right.plan) == ()
    for who, briefing, own, foreign in ((player, left, 44, 80), (other_player, right, 80, 44)):
        [exchange] = typed_questions.exchanges(who)
        assert exchange.answer == f"I have seen you shoot with {own}% accuracy."
        assert briefing.dossier[2] == f"You shoot with {own}% accuracy."
        assert f"{own}% accuracy" in labels(briefing)
        assert f"{foreign}% accuracy" not in labels(briefing)

    erased, kept = (Memory.objects.get(player=who).dataset for who in (player, other_player))
    with CogneeClient() as client:
        assert "xyzzy" not in client.context(erased, "What has the player asked?")
    facade.erase(player)
    finish_run(other_player, "centre", "shotgun", "kite", levels=1)
    settle()
    with CogneeClient() as client:
        assert client.find(erased) is None
        assert client.find(kept)
    assert (facade.current_briefing(player).source, typed_questions.exchanges(player)) == (
        "none",
        [],
    )
    assert facade.current_briefing(other_player).dossier[0] == "You stay on the centre."
    assert not RememberedRun.objects.filter(promoted_at=None).exists()


def test_a_player_reads_what_cognee_and_the_model_did(site, new_page, llm, player, work, server):
    def unfold(part, *summaries):
        for summary in summaries:
            part.get_by_text(summary, exact=True).click()

    llm.plan["reads"] = ["levitation"]
    finish_telling_run(player, "railgun")
    assert work(), Memory.objects.get().last_error
    page = new_page(site, player)
    page.goto("/briefing/")
    page.get_by_role("link", name="How it planned").click()
    remember, recall, choose, plan = map(page.locator, ("#remember", "#recall", "#choose", "#plan"))

    unfold(remember, "Remember")
    expect(remember.get_by_text("Built run 1 into Cognee's graph.")).to_be_visible()
    expect(remember.get_by_text(f"killed the player at {HAUNT.name}")).to_be_visible()
    unfold(recall, "Recall", "What it answered")
    expect(recall.get_by_text('"lead_with": "kite"')).to_be_visible()
    expect(recall.get_by_text('"search_first": "the [sealed]"')).to_be_visible()
    unfold(choose, "Choose", "What it was asked")
    expect(choose.get_by_text('"recalled_as_working_best": "kite"')).to_be_visible()
    dropped = choose.get_by_role("listitem").filter(has_text="Dropped read")
    expect(dropped).to_contain_text("levitation It is not one of the reads that have evidence.")
    unfold(plan, "Plan")
    expect(plan.get_by_text("Holding its ground The rules alone: Closing in")).to_be_visible()
    assert not [key for key in (server[1], "model-key") if key in page.content()]
    assert faults(page) == []


def test_the_doctor_passes_it_and_its_data_stays_out_of_its_venv():
    call_command("doctor", stdout=(report := StringIO()))
    assert "ok     Cognee isolation" in report.getvalue()
    [package] = environment().glob("lib/*/site-packages/cognee")
    assert not [*package.glob(".cognee_system/databases/*"), *package.glob(".data_storage/*")]

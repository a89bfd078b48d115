"""The whole life of a memory, on a real Cognee server. Only its models are doubles."""

from io import StringIO

import pytest
from django.core.management import call_command

from memory import facade
from memory.models import Memory, RememberedRun
from memory.stores.cognee_client import CogneeClient
from tests.memory.records import finish_run
from tests.services.real_cognee import real_cognee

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


def test_two_players_are_remembered_apart_and_one_is_forgotten(player, other_player, work):
    call_command("simulate", "Camper", "--persona", "camper", "--runs", "1", stdout=StringIO())
    finish_run(player, "left", "rifle", "camp", hits=11)
    finish_run(other_player, "right", "railgun", "rush", hits=20)
    assert work(), list(Memory.objects.values_list("last_error"))

    left, right = facade.current_briefing(player), facade.current_briefing(other_player)
    assert (left.source, left.plan.side, left.plan.weapon) == ("cognee", "left", "shotgun")
    assert (right.source, right.plan.side, right.plan.weapon) == ("cognee", "right", "rifle")
    assert left.dossier[2] == "You shoot with 44% accuracy."
    assert right.dossier[2] == "You shoot with 80% accuracy."
    lefts, rights = (
        {"left side", "rifle", "44% accuracy"},
        {"right side", "railgun", "80% accuracy"},
    )
    assert labels(left) & (lefts | rights) == lefts
    assert labels(right) & (lefts | rights) == rights
    assert (
        facade.current_briefing(Memory.objects.get(player__scripted=True).player).source == "cognee"
    )

    erased, kept = (Memory.objects.get(player=who).dataset for who in (player, other_player))
    facade.erase(player)
    finish_run(other_player, "centre", "shotgun", "kite")
    assert work(), list(Memory.objects.values_list("last_error"))
    with CogneeClient() as client:
        assert client.find(erased) is None
        assert client.find(kept)
    assert facade.current_briefing(player).source == "none"
    changed = facade.current_briefing(other_player)
    assert (changed.source, changed.plan.side, changed.plan.weapon) == (
        "cognee",
        "centre",
        "railgun",
    )
    assert not RememberedRun.objects.filter(promoted_at=None).exists()


def test_the_doctor_passes_it():
    call_command("doctor", stdout=(report := StringIO()))
    assert "ok     Cognee isolation" in report.getvalue()

"""Ways in which Cognee's API misleads a client. The double has them as the real server does."""

import re
import uuid
from datetime import timedelta

import pytest

from memory import facade
from memory.asking import typed_questions
from memory.cognee.client import CogneeClient
from memory.jobs import promotion
from memory.models import Memory, RememberedRun
from tests.memory.records import finish_run
from tests.services.loopback import Reply
from tests.services.reading import recalled

pytestmark = [pytest.mark.sqlite_suffices, pytest.mark.usefixtures("quick_flushes")]


def test_the_previous_builds_completed_status_is_not_believed(cognee, player, work):
    finish_run(player, "left")
    work()
    cognee.build_polls = 4
    finish_run(player, "right")
    work()
    assert facade.current_briefing(player).dossier[0] == "You stay on the right."


def test_a_server_without_processing_status_gets_a_blocking_remember(cognee, player, work):
    cognee.has_processing_status = False
    finish_run(player)
    assert work()
    assert [upload["run_in_background"] for upload in cognee.uploads] == ["false"]


def test_two_identical_runs_differ_in_filename_and_in_text(cognee, player, work):
    finish_run(player)
    finish_run(player)
    assert work()
    [dataset] = cognee.datasets.values()
    assert len(dataset.built) == 2


def test_a_run_number_reused_after_a_restore_gets_a_new_filename(cognee, player, work):
    finish_run(player, "left")
    work()
    RememberedRun.objects.all().delete()
    Memory.objects.update(run_count=0)
    finish_run(player, "right")
    assert work()
    assert len({upload["filename"] for upload in cognee.uploads}) == 2


def test_an_upload_whose_receipt_was_lost_is_not_sent_again(cognee, player, work):
    def lose_receipt(request):
        if request.path.endswith("/remember"):
            cognee.answer(request)
            return Reply({}, 502)
        return None

    cognee.intercept = lose_receipt
    finish_run(player)
    assert not work()
    assert work()
    assert len(cognee.uploads) == 1


def test_fields_are_spelled_as_cognee_reads_them(cognee, player, work):
    finish_run(player)
    work()
    [recall] = [request.json for request in cognee.sent("/recall")]
    assert cognee.uploads[0]["run_in_background"] == "true"
    assert recall["datasets"] == [Memory.objects.get().dataset]
    assert recall["searchType"] == "GRAPH_COMPLETION"
    assert {"systemPrompt", "topK", "responseSchema"} <= set(recall)


@pytest.mark.parametrize(
    "difference",
    [
        None,
        {"source": "system"},
        {"dataset_name": "player_other"},
        {"structured": None, "text": "Nodes: a"},
    ],
    ids=["no answer", "a notice", "another dataset", "a graph dump"],
)
def test_only_a_dossier_from_the_players_own_graph_is_accepted(cognee, player, work, difference):
    finish_run(player)
    good = facade.current_briefing(player)
    answer = {
        "source": "graph",
        "dataset_name": Memory.objects.get().dataset,
        "structured": recalled("right"),
    }
    cognee.fail("/recall", Reply([answer | difference] if difference else []))
    assert not work()
    assert facade.current_briefing(player) == good
    cognee.fail("/recall", Reply([answer]))
    assert work()


def test_an_older_servers_prose_is_shown_and_steers_nothing(cognee, player, work):
    finish_run(player, "left")
    embedded = facade.current_briefing(player)
    prose = recalled("right", "shotgun")["dossier"]
    answer = {"source": "graph", "dataset_name": Memory.objects.get().dataset, "text": prose}
    cognee.fail("/recall", Reply([answer]))
    assert work()
    briefing = facade.current_briefing(player)
    assert (" ".join(briefing.dossier), briefing.plan) == (prose, embedded.plan)


@pytest.mark.parametrize("name", ["", None, True, "two words", "a.b", {"everything": True}])
def test_no_call_can_be_made_without_one_valid_dataset_name(cognee, name):
    with CogneeClient() as client:
        for call in (
            lambda: client.forget(name),
            lambda: client.recall(name, "?", prompt="", schema={}),
            lambda: client.remember(name, "run", "text", background=True),
        ):
            with pytest.raises((ValueError, TypeError)):
                call()
    assert cognee.requests == []


def test_every_recall_has_a_fresh_session(cognee, player, work):
    for _ in range(2):
        finish_run(player)
        work()
    assert len({request.json["sessionId"] for request in cognee.sent("/recall")}) == 2


def test_forget_names_one_dataset_and_nothing_else(cognee, player, other_player, work):
    finish_run(player)
    finish_run(other_player)
    work()
    dataset = Memory.objects.get(player=player).dataset
    facade.erase(player)
    work()
    assert [request.json for request in cognee.sent("/forget")] == [{"dataset": dataset}]
    assert list(cognee.datasets) == [Memory.objects.get().dataset]


def test_a_forget_that_waits_for_a_build_does_not_hold_up_the_erase(cognee, settings, player, work):
    finish_run(player)
    work()
    facade.erase(player)
    cognee.intercept, settings.COGNEE_TIMEOUT = cognee.hang, 0.2
    assert not work()
    assert facade.current_briefing(player).source == "none"
    cognee.mend()
    settings.COGNEE_TIMEOUT = 60
    assert work()
    assert not cognee.datasets


def test_a_build_that_is_stuck_meets_our_deadline_and_is_sent_again(cognee, settings, player, work):
    cognee.build_polls, cognee.status = 10**9, "DATASET_PROCESSING_STARTED"
    settings.COGNEE_BUILD_TIMEOUT = 0.2
    finish_run(player)
    assert not work()
    assert "too long" in facade.status(player).reason
    cognee.build_polls = 0
    assert work()
    [dataset] = cognee.datasets.values()
    assert (len(cognee.uploads), len(dataset.files)) == (2, 1)


def test_an_errored_status_counts_only_once_it_can_be_this_builds(
    cognee, monkeypatch, player, work
):
    cognee.build_polls, cognee.status = 3, "DATASET_PROCESSING_ERRORED"
    monkeypatch.setattr(promotion, "STATUS_LAG", timedelta(hours=1))
    finish_run(player)
    assert work()
    monkeypatch.setattr(promotion, "STATUS_LAG", timedelta(0))
    finish_run(player)
    assert not work()
    assert "failed to build" in Memory.objects.get().last_error


def test_dataset_names_are_plain_and_no_route_ends_in_a_slash(cognee, player, work):
    finish_run(player)
    work()
    with CogneeClient() as client:
        [name] = cognee.datasets
        assert client.find(name) == uuid.UUID(cognee.datasets[name].id)
    assert re.fullmatch(r"player_[0-9a-f]{32}", name)
    assert not cognee.sent("/")


def test_cognees_advice_to_switch_off_access_control_is_not_passed_on(
    cognee, settings, player, work
):
    settings.COGNEE_API_KEY = ""
    finish_run(player)
    work()
    assert "401" in Memory.objects.get().last_error
    assert "ACCESS_CONTROL" not in Memory.objects.get().last_error


def test_the_tenant_is_named_when_one_is_set(cognee, settings, player, work):
    settings.COGNEE_TENANT_ID = "tenant-7"
    finish_run(player)
    work()
    assert {request.headers["X-Tenant-Id"] for request in cognee.requests} == {"tenant-7"}


def test_a_server_without_access_control_is_sent_no_run_and_no_question(cognee, player, work):
    finish_run(player, levels=1)
    work()
    cognee.needs_key = cognee.isolated = False
    typed_questions.ask(player, "How well does everyone aim?")
    work()
    finish_run(player, levels=1)
    assert not work()
    assert (len(cognee.uploads), len(cognee.sent("/recall"))) == (1, 1)
    assert "players apart" in facade.status(player).reason

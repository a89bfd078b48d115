"""A run's way through Cognee, and what becomes of it when Cognee fails."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from memory import facade
from memory.jobs import worker
from memory.jobs.leases import claim
from memory.jobs.promotion import promote
from memory.models import Memory, Pause, Usage
from tests.memory.records import finish_run, level
from tests.services.fake_cognee import KEY
from tests.services.loopback import Reply

pytestmark = pytest.mark.usefixtures("quick_flushes")


def promote_if_due(player):
    promote(Memory.objects.get(player=player).pk)


def test_a_run_is_briefed_at_once_and_upgraded_when_the_recall_lands(cognee, player, work):
    finish_run(player, "left", "rifle")
    shown = facade.current_briefing(player)
    assert (shown.source, facade.status(player).stage, cognee.requests) == (
        "embedded",
        "queued",
        [],
    )

    assert work()
    briefing, status = facade.current_briefing(player), facade.status(player)
    assert (briefing.source, briefing.graph.source) == ("cognee", "cognee")
    assert briefing.dossier[0] == "You stay on the left."
    assert (status.final, status.version) == (True, briefing.version)
    assert facade.current_briefing(player, shown.version) == shown
    assert (len(cognee.uploads), len(cognee.sent("/recall"))) == (1, 1)


def test_the_status_follows_the_real_build(cognee, player, work):
    stages = {}
    cognee.intercept = lambda request: stages.update({request.path: facade.status(player).stage})
    finish_run(player)
    work()
    assert (stages["/api/v1/remember"], stages["/api/v1/recall"]) == ("building", "recalling")


def test_the_graph_holds_only_entities_and_quotes_the_narrative(cognee, player, work):
    finish_run(player, "left")
    work()
    nodes = {node.label: node for node in facade.current_briefing(player).graph.nodes}
    assert {node.type for node in nodes.values()} == {"Entity", "EntityType"}
    assert nodes["left side"].support[0].startswith("Run 1: In level 1, ")


def test_cognees_graph_stays_with_its_date_until_it_is_replaced(cognee, player, work):
    finish_run(player)
    work()
    drawn = facade.current_briefing(player).graph
    finish_run(player)
    briefing = facade.current_briefing(player)
    assert (briefing.source, briefing.graph) == ("embedded", drawn)


def test_no_callsign_reaches_a_service(cognee, llm, player, work):
    finish_run(player)
    facade.replan(player, 9, [level()], 2, "foundry")
    assert work()
    sent = b"".join(
        request.body + request.path.encode() for request in cognee.requests + llm.requests
    )
    assert b"vesper" not in sent.lower()


def test_the_worker_finds_runs_from_before_cognee_unless_the_player_is_dormant(
    cognee, monkeypatch, settings, player, other_player, work
):
    settings.COGNEE_URL = ""
    with monkeypatch.context() as patch:
        long_ago = timezone.now() - timedelta(days=31)
        patch.setattr(timezone, "now", lambda: long_ago)
        finish_run(other_player)
    finish_run(player)
    finish_run(player)
    settings.COGNEE_URL = cognee.url
    assert work()
    assert [upload["data"][:5] for upload in cognee.uploads] == ["Run 1", "Run 2"]
    assert facade.current_briefing(other_player).source == "embedded"


def test_a_recall_that_a_newer_run_overtakes_is_not_shown(cognee, player):
    def play_again(request):
        if request.path.endswith("/recall"):
            cognee.mend()
            finish_run(player, "right")

    finish_run(player, "left")
    cognee.intercept = play_again
    promote_if_due(player)
    assert (facade.current_briefing(player).source, facade.status(player).stage) == (
        "embedded",
        "queued",
    )
    promote_if_due(player)
    assert facade.current_briefing(player).dossier[0] == "You stay on the right."


def test_a_weapon_that_was_withdrawn_is_not_brought_back_by_a_service(cognee, llm, player, work):
    finish_run(player)
    facade.withdraw_call(player)
    withdrawn = facade.current_briefing(player)
    assert work()
    briefing = facade.current_briefing(player)
    assert (briefing.strategist, briefing.plan.weapon) == ("small-model", None)
    assert briefing.calls == withdrawn.calls


def test_one_players_promotion_excludes_their_own_but_not_anothers(cognee, player, other_player):
    finish_run(player)
    finish_run(other_player)
    with claim(Memory, Memory.objects.get(player=player).pk):
        promote_if_due(player)
        promote_if_due(other_player)
    assert [facade.status(who).stage for who in (player, other_player)] == ["queued", "ready"]


@pytest.mark.parametrize("route", ["/remember", "/processing-status", "/graph", "/recall"])
@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ("hang", "taking too long"),
        (Reply({}, drip=True), "taking too long"),
        (Reply({"error": "Internal"}, 500), "reported an error"),
        (Reply({"detail": "Pay up"}, 402), "out of quota"),
        (Reply(b"<html>\xff\x00"), "could not be used"),
    ],
    ids=["hanging", "dripping", "failing", "unpaid", "nonsense"],
)
def test_a_failing_cognee_delays_the_run_and_delivers_it_later(
    cognee, settings, player, work, route, trouble, reason
):
    finish_run(player, levels=1)
    good = facade.current_briefing(player)
    cognee.fail(route, trouble)
    if trouble == "hang":
        cognee.intercept = lambda request: request.path.endswith(route) and cognee.hang()
    settings.COGNEE_TIMEOUT = 0.3 if reason == "taking too long" else 60
    assert not work()
    assert reason in facade.status(player).reason
    assert facade.current_briefing(player) == good

    settings.COGNEE_TIMEOUT = 60
    Memory.objects.update(recalling_until=None)
    cognee.mend()
    assert work()
    assert facade.current_briefing(player).source == "cognee"


def test_pages_work_while_cognee_is_down(cognee, player, player_client, work):
    cognee.stop()
    finish_run(player)
    assert not work()
    assert b"You never heal" in player_client.get(reverse("briefing")).content
    assert b"Cognee cannot be reached" in player_client.get(reverse("memory-status")).content
    assert Usage.objects.filter(calls__gt=0).count() == 0
    cognee.start()
    assert work()


def test_a_dataset_that_cognee_has_lost_is_sent_again(cognee, player, work):
    finish_run(player)
    work()
    cognee.datasets.clear()
    finish_run(player)
    work()
    assert work()
    [dataset] = cognee.datasets.values()
    assert len(dataset.built) == 2


def test_failures_back_off_further_each_time(cognee, player):
    cognee.fail("/remember", Reply({}, 500))
    finish_run(player)
    waits = []
    for _ in range(4):
        Memory.objects.update(due_at=(now := timezone.now()))
        promote_if_due(player)
        waits.append(Memory.objects.get().due_at - now)
    promote_if_due(player)
    assert len(cognee.uploads) == 4
    assert waits[-1] > waits[0] * 2


def test_retry_after_is_obeyed_for_every_player(cognee, player, other_player, work):
    cognee.fail("/remember", Reply({}, 429, {"Retry-After": "900"}))
    finish_run(player)
    work()
    finish_run(other_player)
    assert not work()
    assert len(cognee.uploads) == 1
    assert all(m.due_at > timezone.now() + timedelta(minutes=10) for m in Memory.objects.all())


def test_a_bad_key_is_tried_once_and_reported(cognee, settings, player, other_player):
    settings.COGNEE_API_KEY = "wrong"
    for who in (player, other_player):
        finish_run(who)
        promote_if_due(who)
        assert "credentials" in facade.status(who).reason
    assert [request.headers["X-Api-Key"] for request in cognee.requests].count("wrong") == 1
    worker.retry_now()
    assert not Pause.objects.exists()


def test_a_key_that_cognee_echoes_reaches_no_log_and_no_page(
    cognee, player, admin_client, work, caplog
):
    cognee.fail("/remember", Reply({"detail": f"<b>Bad</b> header {KEY}"}, 400))
    finish_run(player)
    work()
    page = admin_client.get(reverse("admin:memory_memory_changelist")).content.decode()
    assert "&lt;b&gt;Bad&lt;/b&gt; header [hidden]" in page
    assert "[hidden]" in caplog.text
    assert KEY not in page + caplog.text


@pytest.mark.parametrize(
    ("cap", "second"), [("DAILY_CALLS_PER_PLAYER", "cognee"), ("DAILY_CALLS_TOTAL", "embedded")]
)
def test_past_a_daily_cap_memory_is_embedded_until_tomorrow(
    cognee, settings, player, other_player, work, cap, second
):
    setattr(settings, cap, 3)
    finish_run(player)
    assert work()
    facade.erase(player)
    finish_run(player)
    finish_run(other_player)
    assert not work()
    assert [facade.current_briefing(who).source for who in (player, other_player)] == [
        "embedded",
        second,
    ]
    assert "in a day" in facade.status(player).reason
    Usage.objects.update(day=timezone.now() - timedelta(days=1))
    settings.DAILY_CALLS_TOTAL = 5000
    assert work()

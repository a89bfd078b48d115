"""What a failing or slow service can cost, in the model calls that a real Cognee 1.6.6 makes."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from django.utils import timezone

from memory import facade
from memory.asking import typed_questions
from memory.jobs import promotion
from memory.models import ErrorCount, Memory, Pause, Usage
from tests.memory.records import finish_run
from tests.services.loopback import Reply

pytestmark = pytest.mark.usefixtures("quick_flushes")

UPLOAD, RECALL, FAILED_RECALL = 1, 2, 36
UNEXPECTED = Reply({"error": "An error occurred during recall."}, 409)
NO_QUOTA = Reply({"detail": "Out of quota. [LLMQuotaExceededError]"}, 422)


def spent():
    return Usage.objects.get(player=None).calls


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on."""

    def wait(**span):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(**span))

    return wait


def test_a_healthy_run_is_counted_at_its_real_cost(cognee, llm, player, work):
    finish_run(player, levels=1)
    assert work()
    assert spent() == UPLOAD + RECALL + 1


@pytest.mark.parametrize(
    "failure", [UNEXPECTED, NO_QUOTA, Reply({"error": "Invalid."}, 422), Reply({}, 504)]
)
def test_a_failed_recall_is_counted_with_cognees_own_retries(cognee, player, work, failure):
    cognee.fail("/recall", failure)
    finish_run(player, levels=1)
    work()
    assert spent() == UPLOAD + FAILED_RECALL


def test_a_quota_that_cognee_reports_as_422_stops_everyones_calls(cognee, player, work):
    cognee.fail("/recall", NO_QUOTA)
    finish_run(player, levels=1)
    work()
    assert Pause.objects.get().kind == "quota"


def test_a_build_that_fails_after_its_upload_is_counted_as_a_failure(
    cognee, monkeypatch, player, work
):
    monkeypatch.setattr(promotion, "STATUS_LAG", timedelta(0))
    cognee.build_polls, cognee.status = 99, "DATASET_PROCESSING_ERRORED"
    finish_run(player, levels=1)
    work()
    assert spent() >= FAILED_RECALL


def test_a_build_is_not_free_because_cognee_then_stops_answering(cognee, player, work):
    busy = Reply({}, 429)
    cognee.intercept = lambda request: busy if cognee.uploads and request.method == "GET" else None
    finish_run(player, levels=1)
    work()
    assert spent() >= UPLOAD


@pytest.mark.parametrize("cap", ["DAILY_CALLS_PER_PLAYER", "DAILY_CALLS_TOTAL"])
def test_a_failing_cognee_stays_within_each_cap(cognee, settings, player, work, cap):
    setattr(settings, cap, 100)
    cognee.fail("/recall", UNEXPECTED)
    finish_run(player, levels=1)
    for _ in range(5):
        work()
    assert 0 < len(cognee.sent("/recall")) * FAILED_RECALL <= 100


def test_no_recall_starts_on_top_of_one_that_timed_out(cognee, settings, player, work, wait):
    finish_run(player, levels=1)
    assert work()
    finish_run(player, levels=1)
    cognee.intercept = lambda request: request.path.endswith("/recall") and cognee.hang()
    settings.COGNEE_TIMEOUT = 1
    work()
    cognee.mend()
    settings.COGNEE_TIMEOUT = 60
    wait(minutes=4)
    typed_questions.ask(player, "How well do I aim?")
    assert not work()
    assert len(cognee.sent("/recall")) == 2
    assert "still working" in typed_questions.exchanges(player)[0].excuse
    wait(minutes=10)
    assert work()


def test_a_job_that_keeps_costing_is_given_up_until_someone_asks_again(
    cognee, player, admin_client, work, wait
):
    cognee.fail("/recall", UNEXPECTED)
    finish_run(player, levels=1)
    for _ in range(9):
        work()
        wait(days=1)
    assert len(cognee.sent("/recall")) == 6
    assert facade.status(player).final
    assert "Given up" in Memory.objects.get().last_error

    finish_run(player, levels=1)
    work()
    work()
    assert len(cognee.sent("/recall")) == 7

    cognee.mend()
    retry = {"action": "retry", "_selected_action": Memory.objects.get().pk}
    admin_client.post(reverse("admin:memory_memory_changelist"), retry)
    assert work()
    assert facade.current_briefing(player).source == "cognee"


def test_an_outage_costs_nothing_and_is_never_given_up(cognee, player, work):
    cognee.fail("", Reply({}, 502))
    finish_run(player, levels=1)
    for _ in range(8):
        assert not work()
    assert not Usage.objects.filter(calls__gt=0).exists()


def exhausted(quota):
    """Gemini's 429, which names a short delay even when the quota is a day's."""
    details = [
        {
            "@type": "type.googleapis.com/google.rpc.QuotaFailure",
            "violations": [{"quotaId": quota}],
        },
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "53.2s"},
    ]
    error = {"code": 429, "message": "No.", "status": "RESOURCE_EXHAUSTED", "details": details}
    return Reply({"error": error}, 429)


def test_a_spent_daily_quota_waits_for_googles_midnight_or_the_host(gemini, player, work):
    gemini.fail("", exhausted("GenerateRequestsPerDayPerProjectPerModel-FreeTier"))
    finish_run(player, levels=1)
    work()
    assert ErrorCount.objects.get().kind == "quota"
    until = Pause.objects.get().until.astimezone(ZoneInfo("America/Los_Angeles"))
    assert (until.hour, until.minute) == (0, 0)
    gemini.mend()
    assert work()


def test_a_spent_minute_waits_as_long_as_gemini_says(gemini, player, work):
    gemini.fail("", exhausted("GenerateRequestsPerMinutePerProjectPerModel"))
    finish_run(player, levels=1)
    started = timezone.now()
    work()
    pause = Pause.objects.get()
    assert (pause.kind, pause.asked_for) == ("busy", True)
    assert pause.until >= started + timedelta(seconds=53)

"""What an operator sees: the doctor, the admin and the metrics."""

from contextlib import suppress
from io import StringIO

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.urls import reverse
from prometheus_client import CollectorRegistry

from memorium.data import backups
from memory import facade
from memory.asking import typed_questions
from memory.jobs.promotion import promote
from memory.metrics import MemoryCollector
from memory.models import Erasure, Memory
from tests.memory.records import finish_run
from tests.services.fake_cognee import KEY
from tests.services.loopback import Reply
from tests.services.real_cognee import follow_recipe
from tests.support.backups import restore

MEMORIES = "admin:memory_memory_changelist"


def doctor():
    output, healthy = StringIO(), False
    with suppress(CommandError):
        call_command("doctor", stdout=output)
        healthy = True
    return healthy, output.getvalue()


def test_the_manuals_cognee_sends_no_telemetry_and_keeps_its_data_beside_its_venv(tmp_path):
    recipe = follow_recipe(tmp_path)
    assert recipe["TELEMETRY_DISABLED"]
    for kind in ("DATA", "SYSTEM", "CACHE"):
        assert recipe[f"{kind}_ROOT_DIRECTORY"] == str(tmp_path / kind.lower())


def test_the_doctor_passes_a_site_with_no_services():
    healthy, report = doctor()
    assert healthy
    assert "memory is embedded" in report


def test_the_doctor_makes_a_round_trip_and_leaves_nothing_behind(cognee, gemini):
    healthy, report = doctor()
    assert healthy, report
    for check in ("remember", "graph", "recall", "question", "isolation", "forget"):
        assert f"ok     Cognee {check}" in report
    assert "chose to hold" in report
    assert "under 18" in report
    assert len(cognee.uploads) == 2
    assert not cognee.datasets


def test_the_doctor_detects_a_server_that_mixes_players(cognee):
    cognee.isolated = False
    healthy, report = doctor()
    assert not healthy
    assert "failed Cognee isolation" in report
    assert "ENABLE_BACKEND_ACCESS_CONTROL=true" in report


def test_the_doctor_cleans_up_after_a_failed_build(cognee):
    cognee.build_polls, cognee.status = 99, "DATASET_PROCESSING_ERRORED"
    assert "failed Cognee remember" in doctor()[1]
    assert not cognee.datasets


def test_the_doctor_says_how_to_mend_a_bad_key_without_showing_it(cognee, llm, settings):
    settings.COGNEE_API_KEY = f"{KEY}-but-wrong"
    llm.fail("", Reply({"error": {"message": f"Bad key {settings.LLM_API_KEY}"}}, 401))
    healthy, report = doctor()
    assert not healthy
    assert "Set COGNEE_API_KEY" in report
    assert "Set LLM_API_KEY" in report
    assert "stay-secret" not in report


@pytest.fixture
def delayed(cognee, player, work):
    cognee.fail("/recall", Reply({"detail": "Budget exhausted."}, 402))
    finish_run(player)
    work()
    cognee.mend()
    return Memory.objects.get()


def test_the_admin_shows_state_dossier_and_last_error(delayed, admin_client):
    page = admin_client.get(reverse("admin:memory_memory_change", args=[delayed.pk])).text
    for words in ("Delayed", "Budget exhausted", "You never heal", "Run 1:"):
        assert words in page


def test_the_admins_retry_lifts_a_pause(delayed, admin_client, player):
    admin_client.post(reverse(MEMORIES), {"action": "retry", "_selected_action": delayed.pk})
    promote(delayed.pk)
    assert facade.status(player).stage == "ready"


def test_staff_who_may_only_look_cannot_retry(delayed, client, other_player, player):
    other_player.is_staff = True
    other_player.save()
    other_player.user_permissions.add(Permission.objects.get(codename="view_memory"))
    client.force_login(other_player)
    assert client.get(reverse(MEMORIES)).status_code == 200
    client.post(reverse(MEMORIES), {"action": "retry", "_selected_action": delayed.pk})
    assert facade.status(player).stage == "delayed"


def test_a_memory_is_deleted_only_along_with_its_player(delayed, admin_client, player):
    confirm = {"post": "yes"}
    alone = admin_client.post(reverse("admin:memory_memory_delete", args=[delayed.pk]), confirm)
    assert alone.status_code == 403
    admin_client.post(reverse("admin:accounts_player_delete", args=[player.pk]), confirm)
    assert Erasure.objects.get().dataset == delayed.dataset
    assert delayed.dataset in admin_client.get(reverse("admin:memory_erasure_changelist")).text


def test_the_metrics_show_backlog_errors_and_paid_calls(delayed):
    registry = CollectorRegistry()
    registry.register(MemoryCollector())
    value = registry.get_sample_value
    assert value("memorium_job_backlog", {"job": "promote"}) == 1
    assert value("memorium_job_backlog", {"job": "forget"}) == 0
    assert value("memorium_service_errors_total", {"service": "cognee", "kind": "quota"}) == 1
    assert value("memorium_paid_calls_today") == 1


def test_a_backup_holds_questions_and_their_answers(cognee, player, work, tmp_path):
    finish_run(player, levels=1)
    typed_questions.ask(player, "How well do I aim?")
    work()
    backups.write(tmp_path / "site.zip")
    facade.erase(player)
    restore(tmp_path / "site.zip")
    [exchange] = typed_questions.exchanges(player)
    assert "44% accuracy" in exchange.answer

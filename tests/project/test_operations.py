import logging
from datetime import timedelta
from io import StringIO

import httpx
import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import OperationalError
from django.utils import timezone

from game import lifecycle
from game.models import SavedMatch
from memorium.http import health
from memorium.process.logs import LineFormatter
from memory import facade
from memory.models import Usage


def test_probes_answer_on_any_host_in_plain_http(client, db, settings):
    settings.SECURE_SSL_REDIRECT = True
    for path in ("/healthz", "/readyz"):
        assert client.get(path, headers={"Host": "10.1.2.3:8000"}).json()["status"] == "ok"


def test_an_unmigrated_database_is_not_ready(client, db, monkeypatch):
    health._migrated.cache_clear()
    monkeypatch.setattr(health, "_migrated", health.cache(lambda: False))
    response = client.get("/readyz")
    assert response.status_code == 503
    assert "memorium migrate" in response.json()["database"]


def test_a_database_outage_is_a_polite_503(player_client, monkeypatch):
    def fail(*_):
        raise OperationalError("the server closed the connection")

    monkeypatch.setattr(facade, "status", fail)
    response = player_client.get("/memory/status/")
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "Try again in a few seconds" in response.text


def test_there_are_no_metrics_until_a_token_is_set(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


@pytest.mark.parametrize("offered", ["", "Bearer wrong", "Bearer é"])
def test_metrics_need_the_token(client, settings, offered):
    settings.METRICS_TOKEN = "the-token"
    assert client.get("/metrics", headers={"Authorization": offered}).status_code == 401


def test_metrics_cover_matches_and_memory(client, db, settings):
    settings.METRICS_TOKEN = "the-token"
    text = client.get("/metrics", headers={"Authorization": "Bearer the-token"}).text
    for name in ("matches", "tick_lateness", "input_delay", "job_backlog", "service_errors"):
        assert f"# TYPE memorium_{name}" in text


def test_a_key_never_reaches_the_log(settings):
    settings.COGNEE_API_KEY = "a-key-to-keep"
    error = ValueError("Sent a-key-to-keep")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    assert LineFormatter().format(record).endswith("Failed\nValueError: Sent [hidden]")


def test_tidying_drops_only_what_has_expired(player, other_player):
    now, year = timezone.now(), timedelta(days=365)
    for who, moment in ((player, now - year), (other_player, now + year)):
        run = lifecycle.start_run(who, "foundry")
        SavedMatch.objects.filter(run=run).update(saved_at=moment)
        Session.objects.create(pk=who.callsign, expire_date=moment)
        Usage.objects.create(player=who, day=moment.date())
    call_command("tidy", stdout=(output := StringIO()))
    assert output.getvalue() == "Ended 1 abandoned run.\n"
    assert SavedMatch.objects.get().run.player == Usage.objects.get().player == other_player
    assert Session.objects.get().pk == other_player.callsign


@pytest.mark.service
def test_sqlites_log_is_not_written_out_after_every_request(empty):
    with empty.server() as server:
        httpx.get(f"{server.url}/scores/", trust_env=False, timeout=60).raise_for_status()
        # A command's connection closes for certain, and would take the log away were it the last.
        empty.run("clearsessions")
        assert (empty.data_dir / "memorium.sqlite3-wal").exists()

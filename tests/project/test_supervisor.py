"""A child that stops without ending is replaced."""

import logging
import os
import signal
import sys

import psutil
import pytest

from memorium.process import clerk, supervisor
from tests.support.processes import wait_until

BEATING = "from memorium.process.child import *; watch_parent(); keep_beating(); time.sleep(600)"


@pytest.fixture
def supervised(monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(supervisor, "FIRST_PAUSE", 0.0)
    keeper = supervisor.Supervisor(supervisor.Child((sys.executable, "-c", BEATING), "the clerk"))
    keeper.start()
    wait_until(keeper.heartbeat.exists, "a first beat")
    yield keeper
    keeper.stop()


def started(caplog):
    return [
        record.args[1]
        for record in caplog.get_records("setup") + caplog.records
        if record.msg.startswith("Started")
    ]


def test_a_stopped_child_is_killed_and_replaced(monkeypatch, supervised, caplog):
    [first] = started(caplog)
    monkeypatch.setattr(supervisor, "SILENCE_PATIENCE", 3.0)
    beat = supervisor.last_beat(supervised.heartbeat)
    wait_until(lambda: supervisor.last_beat(supervised.heartbeat) != beat, "another beat")
    os.kill(first, signal.SIGSTOP)
    wait_until(lambda: started(caplog)[1:], "a second child")
    assert not psutil.pid_exists(first)
    assert "The clerk has stopped answering" in caplog.text


@pytest.mark.parametrize(("asked_for", "given"), [(None, "1"), ("4", "4")])
def test_a_child_has_one_heap_unless_the_host_asks_for_more(
    monkeypatch, request, caplog, asked_for, given
):
    monkeypatch.delenv("MALLOC_ARENA_MAX", raising=False)
    if asked_for:
        monkeypatch.setenv("MALLOC_ARENA_MAX", asked_for)
    request.getfixturevalue("supervised")
    [child] = started(caplog)
    assert psutil.Process(child).environ()["MALLOC_ARENA_MAX"] == given


def test_a_site_is_not_ready_while_its_clerk_is_silent(client, db, monkeypatch, tmp_path):
    heartbeat = tmp_path / "beat"
    monkeypatch.setenv(clerk.CLERKS_HEARTBEAT, str(heartbeat))
    heartbeat.touch()
    os.utime(heartbeat, (2**32, 2**32))
    assert client.get("/readyz").status_code == 200
    os.utime(heartbeat, (0, 0))
    response = client.get("/readyz")
    assert (response.status_code, response.json()["clerk"]) == (503, "not answering")

"""The worker as a real process: woken by Huey, swept, stopped and killed."""

import os
import threading
from datetime import timedelta

import psutil
import pytest
from django.utils import timezone

from game.transports.interpreter import NICEST
from memory import facade
from memory.jobs import leases, queues
from memory.models import Erasure, Memory
from tests.game.killing import children
from tests.memory.records import finish_run, level
from tests.memory.rehearsals import ONE_MEETING, fight_runs
from tests.services.fake_cognee import KEY
from tests.support.processes import wait_until
from tests.support.servers import Installation


@pytest.fixture
def worker_of(cognee, llm, settings):
    def worker_of(**more):
        services = {"LLM_BASE_URL": settings.LLM_BASE_URL, "LLM_MODEL": settings.LLM_MODEL}
        services |= {"COGNEE_URL": cognee.url, "COGNEE_API_KEY": KEY}
        return Installation.of_this_test(**services | more).worker()

    return worker_of


def kill_at(step, worker, server):
    """The request takes effect, and the worker dies before it hears so."""
    killed = threading.Event()

    def kill(request):
        if not request.path.endswith(step):
            return None
        worker.kill()
        reply = server.answer(request)
        killed.set()
        return reply

    server.intercept = kill
    with worker:
        wait_until(killed.is_set, f"the worker to reach {step}")
    server.mend()
    for kind in (Memory, Erasure):
        kind.objects.update(leased_until=timezone.now())


def test_killing_the_worker_at_each_step_loses_no_run_and_promotes_none_twice(
    cognee, llm, player, worker_of, work
):
    finish_run(player)
    cognee.build_polls = 2
    for step in ("/processing-status", "/remember", "/datasets/status", "/graph", "/recall"):
        kill_at(step, worker_of(LLM_BASE_URL=""), cognee)
        assert facade.current_briefing(player).source == "embedded"
    kill_at("/completions", worker_of(), llm)
    assert work()
    briefing = facade.current_briefing(player)
    assert (briefing.runs, briefing.source, briefing.strategist) == (1, "cognee", "small-model")
    assert len(cognee.uploads) == 1

    facade.erase(player)
    kill_at("/forget", worker_of(LLM_BASE_URL=""), cognee)
    assert work()
    assert not cognee.datasets


@pytest.mark.parametrize("queue", ["sqlite", pytest.param("redis", marks=pytest.mark.service)])
def test_replans_are_answered_while_every_promotion_hangs(
    cognee, settings, request, player, worker_of, queue
):
    if queue == "redis":
        settings.REDIS_URL = request.getfixturevalue("redis").url
    cognee.intercept = cognee.hang
    with worker_of(WORKER_THREADS=1, REDIS_URL=settings.REDIS_URL) as worker:
        finish_run(player)
        wait_until(lambda: cognee.requests, "the promotion to hang")
        facade.replan(player, 9, [level()], 2, "foundry")
        assert wait_until(lambda: facade.revised_plan(9, 1), "the model's plan").stance == "hold"
        assert facade.status(player).stage == "building"

        cognee.mend()
        cognee.released.set()
        wait_until(lambda: facade.status(player).final, "the sweep to retry the promotion")
        assert worker.stop() == 0
    assert facade.current_briefing(player).source == "cognee"
    assert "Traceback" not in worker.log


def test_a_finished_run_wakes_a_worker_through_huey(cognee, player):
    finish_run(player)
    huey = queues.task("promote").huey
    huey.execute(huey.dequeue())
    assert facade.current_briefing(player).source == "cognee"


def test_a_queue_that_is_down_loses_no_run(cognee, settings, player, work):
    settings.REDIS_URL = f"unix://{settings.DATA_DIR}/no-redis-here"
    finish_run(player)
    assert work()
    assert facade.current_briefing(player).source == "cognee"


def test_a_worker_reports_a_redis_outage_once_and_carries_on_after_it(
    cognee, redis, player, worker_of
):
    redis.stop()
    with worker_of(REDIS_URL=redis.url, LLM_BASE_URL="") as worker:
        wait_until(lambda: "on hold" in worker.log, "the outage to be reported")
        finish_run(player)
        redis.start()
        wait_until(lambda: facade.status(player).final, "the promotion")
    assert (worker.log.count("ERROR"), worker.log.count("running again")) == (1, 1)


def test_one_pass_outwaits_the_lease_of_a_dead_worker(cognee, player, work):
    finish_run(player)
    Memory.objects.update(leased_until=timezone.now() + timedelta(seconds=0.5))
    assert work()


def test_a_live_worker_keeps_renewing_its_lease(cognee, monkeypatch, player):
    monkeypatch.setattr(leases, "TERM", timedelta(seconds=0.25))
    finish_run(player)
    with leases.claim(Memory, Memory.objects.get().pk) as lease:
        first = lease.fetch().leased_until
        wait_until(lambda: lease.fetch().leased_until > first, "a renewal")
    assert Memory.objects.get().lease is None


def test_a_worker_that_lost_its_lease_can_write_nothing(cognee, player):
    finish_run(player)
    key = Memory.objects.get().pk
    with leases.claim(Memory, key) as first:
        Memory.objects.update(leased_until=timezone.now())
        with leases.claim(Memory, key), pytest.raises(leases.LeaseLostError):
            first.update(stage="ready")


def test_a_run_that_no_worker_takes_up_is_reported_as_delayed(cognee, player):
    finish_run(player)
    Memory.objects.update(due_at=timezone.now() - timedelta(minutes=5))
    status = facade.status(player)
    assert (status.stage, status.final) == ("delayed", False)
    assert "worker" in status.reason


def test_serve_rehearses_with_no_service_and_leaves_no_process_behind(serve, settings, player):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    server = serve("serve-two", REHEARSAL_SECONDS=ONE_MEETING)
    fight_runs(player, 2)
    wait_until(lambda: facade.has_rehearsed_fight(player), "the rehearsal")
    (rehearser,), web = children(server, "rehearser"), children(server, "web")
    assert [one.nice() for one in (rehearser, *web)] == [NICEST, os.nice(0), os.nice(0)]
    assert server.stop() == 0
    assert not any(one.is_running() for one in (rehearser, *web))
    assert "Traceback" not in server.log


def test_a_worker_rehearses_in_a_process_of_the_lowest_priority(
    cognee, settings, player, worker_of
):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    with worker_of(REHEARSAL_SECONDS=ONE_MEETING, LLM_BASE_URL="") as worker:
        fight_runs(player, 2)
        wait_until(lambda: facade.status(player).final, "the promotion and the rehearsal")
        (rehearser,) = children(worker, "rehearser")
        assert (rehearser.nice(), psutil.Process(worker.pid).nice()) == (NICEST, os.nice(0))
        assert worker.stop() == 0
    assert not rehearser.is_running()
    assert facade.has_rehearsed_fight(player)
    assert facade.current_briefing(player).source == "cognee"

"""`evaluate --arm services` and `evaluate --strategist`."""

import json
import os
import signal
import time
from functools import cache
from io import StringIO
from itertools import count
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from memory.cognee import scratch
from memory.evaluation import answers, trials
from memory.management.commands import evaluate as command
from tests.services.loopback import Reply
from tests.support.environment import ROOT

pytestmark = pytest.mark.usefixtures("quick_flushes")

SIZE = ("--persona", "camper", "--seeds", "2", "--histories", "2", "--runs", "1", "--rehearsal=0")
BROKEN = Reply({"detail": "It broke."}, 500)


@cache
def _trials(experiment):
    return [trials.run_history(experiment, history) for history in range(experiment.histories)]


@pytest.fixture(autouse=True)
def _played_once(monkeypatch):
    monkeypatch.setattr(command, "run_trials", _trials)
    monkeypatch.setattr(scratch, "POLL_SECONDS", 0.01)


def evaluate(*arguments):
    out, err, error = StringIO(), StringIO(), None
    try:
        call_command("evaluate", *SIZE, *arguments, stdout=out, stderr=err)
    except (CommandError, KeyboardInterrupt) as raised:
        error = raised
    return SimpleNamespace(out=out.getvalue(), err=err.getvalue(), error=error)


def services():
    ran = evaluate("--arm", "services", "--json")
    ran.arms = json.loads(ran.out or "{}")
    return ran


def test_it_makes_the_calls_that_it_announced_and_leaves_no_dataset(cognee, llm):
    ran = services()
    assert ran.error is None
    assert "2 runs and make 2 recalls: about 6 calls" in ran.err
    assert "up to 10 calls to small-model" in ran.err
    assert (len(cognee.uploads), len(cognee.sent("/recall")), len(llm.requests)) == (2, 2, 10)
    assert not cognee.datasets
    figures = ran.arms["services"]
    counted = figures.pop("answers")
    assert (figures.keys(), figures["levels"]) == (ran.arms["own"].keys(), 10)
    assert (counted["plans"]["kept"], counted["plans_changed"]) == (10, 10)


def test_the_model_hears_cognees_dossier_and_the_run_so_far(cognee, llm):
    cognee.structured = {"dossier": "You camp like a stone. You love the rifle.", "lead_with": "x"}
    assert services().arms["services"]["answers"]["recalls"]["kept_in_part"] == 2
    told = [json.loads(request.json["messages"][-1]["content"]) for request in llm.requests]
    assert {one["dossier"][0] for one in told} == {"You camp like a stone."}
    assert [len(one.get("this_run_so_far", ())) for one in told] == [0, 1, 2, 3, 4] * 2


def test_with_no_advice_it_plays_exactly_as_the_embedded_arm(cognee):
    cognee.structured = {"dossier": "You camp. You love the rifle."}
    arms = services().arms
    assert arms["services"].pop("answers")["plans_changed"] == 0
    assert arms["services"] == arms["own"]


def test_a_level_that_fell_back_on_the_rules_is_left_out(llm):
    calls = count()
    llm.intercept = lambda request: BROKEN if next(calls) in (0, 3, 4) else None
    llm.plan["reads"] = ["telepathy"]
    table = evaluate("--arm", "services").out
    assert table.splitlines()[4].split()[2:4] == ["of", "7"]
    assert "0 kept, 7 kept in part, 0 dropped, 3 failed." in table
    assert "7  read: It is not one of the reads" in table
    assert "3 of 10 levels" in table


def test_a_model_that_never_gives_a_plan_has_no_figure_and_is_given_up(llm, monkeypatch):
    monkeypatch.setattr(answers, "PATIENCE", 3)
    llm.plan = {"stance": "dance"}
    ran = services()
    assert "services arm has no figure" in str(ran.error)
    assert list(ran.arms) == list(trials.MAIN_ARMS)
    assert "3 dropped, 0 failed" in ran.err
    assert len(llm.requests) == 3


def test_a_failed_recall_costs_no_plan_and_leaves_no_dataset(cognee, llm):
    cognee.fail("/recall", BROKEN)
    ran = services()
    assert "no figure" in str(ran.error)
    assert "2 failed" in ran.err
    assert (cognee.datasets, llm.requests) == ({}, [])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_it_during_an_upload_leaves_no_dataset(cognee, stop):
    def stop_and_dawdle(request):
        if request.path.endswith("/remember"):
            os.kill(os.getpid(), stop)
            time.sleep(0.2)

    cognee.intercept = stop_and_dawdle
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    ran = services()
    signal.signal(signal.SIGINT, before)
    time.sleep(0.3)
    assert isinstance(ran.error, KeyboardInterrupt)
    assert (len(cognee.uploads), cognee.datasets) == (1, {})


def test_a_dataset_that_cannot_be_deleted_is_named_and_the_figures_are_kept(cognee):
    cognee.fail("/forget", BROKEN)
    ran = services()
    assert "did not delete" in str(ran.error)
    assert [name in ran.err for name in cognee.datasets] == [True, True]
    assert ran.arms["services"]["levels"] == 10


def test_what_cannot_work_is_refused_before_any_level_is_played(cognee, settings, monkeypatch):
    monkeypatch.delattr(command, "run_trials")
    assert "No module named 'absent'" in str(evaluate("--strategist", "absent:plan").error)
    assert "with no .py" in str(evaluate("--strategist", "explorer.py").error)
    settings.COGNEE_API_KEY = "wrong"
    assert "credentials" in str(services().error)
    settings.COGNEE_URL = ""
    assert "needs Cognee or a strategist" in str(services().error)


def test_the_example_is_measured_beside_the_rules(plug):
    name = plug((ROOT / "examples/strategists/explorer.py").read_text())
    table = evaluate("--strategist", name).out
    assert table.splitlines()[4].startswith("strategist")
    assert f"Plans from {name}: 10 kept, 0 kept in part, 0 dropped, 0 failed." in table

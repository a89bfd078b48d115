"""A strategist of one's own, named by STRATEGIST."""

import json
import os
import subprocess
import sys
from textwrap import dedent

import pytest

from memory import facade
from memory.models import Memory
from memory.services import plugged_process
from memory.services.faults import ServiceError
from memory.services.notices import notices
from memory.services.plugged import PluggedStrategist
from memory.strategy.pipeline import RULES
from tests.memory.records import finish_run
from tests.services.test_operating import doctor
from tests.support.environment import ROOT

pytestmark = pytest.mark.usefixtures("quick_flushes")

ANSWER = {"stance": "hold", "aggression": 0.91, "reason": "You will not expect me to wait."}


def answering(body):
    return f"import os, sys\nANSWER = {ANSWER}\ndef plan(prompt):\n    {body}\n"


def test_the_example_plans_a_briefing_and_is_credited(plug, player, work, transactional_db):
    example = (ROOT / "examples/strategists/explorer.py").read_text()
    assert example in (ROOT / "docs/build-on-it.md").read_text(encoding="utf-8")
    name = plug(example)
    finish_run(player)
    assert work()
    briefing = facade.current_briefing(player)
    assert briefing.strategist == name
    assert briefing.reason == f"I want to see what you do when I {briefing.plan.stance}."
    assert name in next(notices())


def test_it_gets_the_same_checks_as_a_model(plug, player, work, transactional_db):
    bad = {"reads": ["telepathy"], "weapon": "rifle", "reason": "My shotgun is ready."}
    finish_run(player)
    ruled = facade.current_briefing(player)
    plug(answering(f"print('thinking'); return ANSWER | {bad}"))
    assert work()
    briefing = facade.current_briefing(player)
    assert (briefing.plan.aggression, briefing.plan.reads) == (0.91, ())
    assert briefing.plan.weapon == ruled.plan.weapon != "rifle"
    assert "is ready" not in briefing.reason


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero (mine.py, line 4)"),
        ("while True: pass", "it took over 1 s"),
        ("return 'rush'", "Invalid plan"),
    ],
)
def test_its_failure_leaves_the_rules_plan(
    plug, player, work, settings, transactional_db, body, cause
):
    if "while" in body:
        settings.LLM_TIMEOUT = 1
    plug(answering(body))
    finish_run(player)
    ruled = facade.current_briefing(player)
    assert not work()
    briefing = facade.current_briefing(player)
    assert (briefing.strategist, briefing.plan) == (RULES, ruled.plan)
    assert cause in Memory.objects.get().last_error


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        ("sys.exit(3)", "SystemExit: 3"),
        ("os._exit(3)", "its process ended"),
        ("input()", "EOFError"),
        ("{'reads': {'lane'}}", "set is not JSON serializable"),
        ("float('nan')", "not JSON compliant"),
        ("'x' * 10**6", "over 100,000 bytes"),
    ],
)
def test_it_is_asked_again_after_any_mishap(plug, mishap, cause):
    strategist = PluggedStrategist(plug(answering(f"return {mishap} if prompt['player'] else 7")))
    with pytest.raises(ServiceError, match=cause):
        strategist.ask("", "true", {"properties": {}})
    assert strategist.ask("", "false", {"properties": {}}) == 7
    strategist.close()


def test_it_may_be_async_and_keeps_its_state_between_prompts(plug):
    source = """
        asked = []
        async def plan(prompt):
            asked.append(prompt["instructions"])
            return asked
    """
    strategist = PluggedStrategist(plug(dedent(source)))
    answers = [strategist.ask(word, "{}", {"properties": {}}) for word in ("un", "deux é")]
    strategist.close()
    assert answers[-1] == ["un", "deux é"]


def test_one_that_hangs_does_not_outlive_whoever_asked(plug):
    name = plug(answering("os.write(2, b'.'); any(False for _ in iter(int, 1))"))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-P", plugged_process.__file__, name], **pipes) as child:
        os.write(child.stdin.fileno(), f"{json.dumps({})}\n".encode())
        assert child.stderr.read(1) == b"."
        child.stdin.close()
        try:
            assert child.wait(60) == 0
        finally:
            child.kill()


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "absent:plan", "No module named 'absent'"),
        ("", "mine:plan", "has no attribute 'plan'"),
        ("plan = 3", "mine:plan", "3 is not a callable"),
        ("def plan(): ...", "mine:plan", "too many positional arguments"),
        ("def plan(:", "mine:plan", "(mine.py, line 1)"),
    ],
)
def test_the_doctor_says_why_it_cannot_be_loaded(plug, settings, source, name, cause):
    plug(source)
    settings.PLUGGED_STRATEGIST = name
    healthy, report = doctor()
    assert not healthy
    assert cause in report
    assert "package.module:function" in report


def test_the_doctor_says_what_it_chose_and_what_was_dropped(plug):
    plug(answering("return ANSWER | {'reads': ['telepathy']}"))
    healthy, report = doctor()
    assert healthy
    assert f'mine:plan chose to hold: "{ANSWER["reason"]}" Dropped read' in report

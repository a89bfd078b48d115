import os
import subprocess
import sys
from datetime import UTC, datetime

from arena.plan import STRANGER
from arena.storage import load
from memory.habits.profile import study
from memory.strategy.pipeline import decide
from memory.strategy.recollection import Recollection
from memory.telling.graph import MAX_NODES, Edge, Node, best_connected
from tests.services.loopback import Loopback, Reply
from tests.support.environment import ROOT


def test_an_empty_profile_gives_the_stranger():
    assert decide(study([])) == STRANGER


def test_a_stored_recollection_that_names_habits_still_opens():
    habits = {"side": "right", "weapon": "shotgun", "style": "rush", "win_rate": 0.0}
    stored = {"version": 1, "data": {"dossier": ["You camp."], **habits}}
    assert load(Recollection, stored) == Recollection(("You camp.",))


def test_a_large_graph_keeps_its_best_connected_nodes():
    nodes = [Node(str(n), str(n)) for n in range(100)]
    edges = [Edge(str(a), str(b), "to") for a in range(100) for b in range(a) if a + b > 100]
    graph = best_connected("cognee", nodes, [*edges, Edge("0", "gone", "to")], datetime.now(UTC))
    kept = {node.id for node in graph.nodes}
    assert kept == {str(n) for n in range(100 - MAX_NODES, 100)}
    assert all({edge.source, edge.target} <= kept for edge in graph.edges)


def test_the_graph_runs_without_django_and_sends_no_trace_even_when_asked_to():
    class LangSmith(Loopback):
        def answer(self, request):
            return Reply({})

    script = """
import sys
from langchain_core.tracers.langchain import wait_for_all_tracers
from memory.habits.profile import Profile
from memory.strategy.pipeline import decide
decide(Profile())
wait_for_all_tracers()
assert "django" not in sys.modules
"""
    langsmith = LangSmith()
    tracing = dict.fromkeys(
        ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"), "true"
    )
    tracing |= {"LANGSMITH_ENDPOINT": langsmith.url, "LANGSMITH_API_KEY": "test"}
    try:
        subprocess.run(
            [sys.executable, "-c", script], env=os.environ | tracing, cwd=ROOT, check=True
        )
    finally:
        langsmith.stop()
    assert langsmith.requests == []

"""What the memory templates need, for whichever page includes them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from accounts.models import Player
from memory import facade, services
from memory.pages.reads import before_a_run
from memory.telling.briefing import SOURCE_NAMES, Briefing
from memory.telling.graph import Graph, Node
from memory.telling.lessons import lessons_learned, rehearsal_news
from memory.telling.perks import ready_for
from memory.telling.reasons import advice_taken
from memory.telling.voice.choosing import writer_of
from memory.telling.voice.speaking import challenge, greet


@dataclass(frozen=True)
class WordedNode:
    """A node of the graph in words."""

    node: Node
    links: list[str]


def memory_context(player: Player) -> dict[str, Any]:
    briefing = facade.current_briefing(player)
    status = facade.status(player)
    # A briefing that landed between the two reads still has to be fetched.
    settled = status.final and status.version == briefing.version
    return {"status": status, "settled": settled, **briefing_context(player, briefing)}


def briefing_context(player: Player, briefing: Briefing) -> dict[str, Any]:
    graph, rehearsal = briefing.graph, rehearsal_news(briefing)
    greeting = greet(briefing.chronicle, timezone.now(), briefing.lines)
    lessons = lessons_learned(briefing, services.model_name())
    return {
        "briefing": briefing,
        "greeting": greeting,
        "greeting_by": writer_of(greeting, briefing.lines),
        "challenge": challenge(briefing.chronicle),
        "reads": before_a_run(briefing),
        "ready_for": ready_for(briefing.plan),
        "weapon_belief": next((b for b in briefing.insight.beliefs if b.subject == "weapon"), None),
        "from_cognee": _from_cognee(briefing),
        "rehearsal": rehearsal,
        "can_watch": bool(rehearsal) and facade.has_rehearsed_fight(player),
        "rehearsal_is_news": any(one.new for one in lessons) or bool(briefing.rehearsed.promising),
        "lessons": lessons,
        "graph_source": SOURCE_NAMES[graph.source],
        "entries": _entries(graph),
        "drawing": {
            "nodes": [
                {"id": node.id, "label": node.label, "role": node.role, "degree": node.degree}
                for node in graph.nodes
            ],
            "edges": [{"source": edge.source, "target": edge.target} for edge in graph.edges],
        },
    }


def _from_cognee(briefing: Briefing) -> list[str]:
    """How the player has changed, and each part of the plan that Cognee's recall set."""
    recalled = briefing.recollection
    return [
        sentence
        for sentence in (recalled.change, *advice_taken(recalled, briefing.plan))
        if sentence
    ]


def _entries(graph: Graph) -> list[WordedNode]:
    entries = {node.id: WordedNode(node, []) for node in graph.nodes}
    for edge in graph.edges:
        source, target = entries[edge.source].node, entries[edge.target].node
        link = f"{source.label} → {edge.label.replace('_', ' ')} → {target.label}"
        for end in {edge.source, edge.target}:
            entries[end].links.append(link)
    return list(entries.values())

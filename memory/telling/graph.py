"""The knowledge graph behind "Inside the Enemy's Mind", whether memory or Cognee drew it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

MAX_NODES = 60

Source = Literal["none", "embedded", "cognee"]
NodeType = Literal["Entity", "EntityType"]


@dataclass(frozen=True)
class Node:
    id: str
    label: str
    type: NodeType = "Entity"
    support: tuple[str, ...] = ()
    """Sentences that say why the enemy believes it. Empty where we hold none."""
    degree: int = 0

    @property
    def role(self) -> Literal["subject", "enemy", "type", "entity"]:
        if self.type == "EntityType":
            return "type"
        if self.label.lower() in ("enemy", "the enemy"):
            return "enemy"
        return "subject" if self.label.lower() in ("you", "player", "the player") else "entity"


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    label: str


@dataclass(frozen=True)
class Graph:
    source: Source = "none"
    nodes: tuple[Node, ...] = ()
    """Best connected first."""
    edges: tuple[Edge, ...] = ()
    drawn_at: datetime | None = None


def best_connected(
    source: Source, nodes: Iterable[Node], edges: Iterable[Edge], drawn_at: datetime | None
) -> Graph:
    """The MAX_NODES nodes of highest degree, and the edges between them."""
    by_id = {node.id: node for node in nodes}
    links = [edge for edge in dict.fromkeys(edges) if edge.source in by_id and edge.target in by_id]
    degrees = Counter(end for edge in links for end in (edge.source, edge.target))
    ranked = sorted(by_id.values(), key=lambda node: -degrees[node.id])[:MAX_NODES]
    kept = {node.id for node in ranked}
    return Graph(
        source=source,
        nodes=tuple(replace(node, degree=degrees[node.id]) for node in ranked),
        edges=tuple(edge for edge in links if edge.source in kept and edge.target in kept),
        drawn_at=drawn_at,
    )

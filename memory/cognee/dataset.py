"""A player's runs, kept in a Cognee dataset of their own."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from textwrap import shorten
from typing import Literal
from uuid import UUID

from django.utils import timezone

from memory.cognee import prompts, recall_guard
from memory.cognee.client import CogneeClient, GraphNode
from memory.models import RememberedRun
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes
from memory.services.prose import plain
from memory.strategy.recollection import Recollection
from memory.telling.graph import Edge, Graph, Node, NodeType, best_connected
from memory.telling.sealing import ANY_PLACE
from memory.telling.trace import COGNEE
from memory.telling.wording import one_line

BuildStatus = Literal["absent", "building", "failed", "built"]

NODE_TYPES: dict[str, NodeType] = {"Entity": "Entity", "EntityType": "EntityType"}
MAX_LABEL = 60
MAX_DESCRIPTION = 240
MAX_QUOTES = 3


@dataclass
class CogneeDataset:
    client: CogneeClient
    name: str
    dataset_id: UUID | None = None
    latest: Sequence[RememberedRun] = ()
    """Newest first. Their narratives are quoted in support of the graph's nodes."""
    _reports_items: bool = True
    _built: str | None = None

    def remember(self, run: RememberedRun) -> None:
        """Follows a call of `status`, which finds out whether the build can be watched."""
        self.dataset_id = self.client.remember(
            self.name, _filename(run), run.narrative, background=self._reports_items
        )
        if not self._reports_items:
            self._built = _filename(run)

    def status(self, run: RememberedRun) -> BuildStatus:
        """Asks after the run's own file, since the dataset's status lags a build behind."""
        if self._built == _filename(run):
            return "built"
        if self.dataset_id is None and run.sent_at:
            # A worker died between the upload and its receipt.
            self.dataset_id = self.client.find(self.name)
        items = self.client.items(self.dataset_id)
        self._reports_items = items is not None
        if self.dataset_id and run.sent_at is None and items == {}:
            raise ServiceError("cognee", Fault.MISSING, f"{self.name} lacks the earlier runs.")
        if self.dataset_id is None or items is None or _filename(run) not in items:
            return "absent"
        if items[_filename(run)]:
            return "built"
        return "failed" if self.client.errored(self.dataset_id) else "building"

    def recall(self, notes: Notes | None = None) -> Recollection:
        """Its advice has yet to be checked against the records."""
        run = self.latest[0].number
        query, prompt = prompts.QUERY.format(run=run), prompts.PROMPT.format(run=run)
        notes = notes or recall_notes()
        notes.asked(prompt, query)
        answer = self.client.recall(self.name, query, prompt, prompts.RECALL_SCHEMA)
        notes.answered(answer.structured or answer.text or "")
        return recall_guard.guard(answer.text, answer.structured, notes)

    def answer(self, question: str) -> str:
        """The player's words go only in the query, and nothing of them is added to the dataset."""
        answer = self.client.recall(
            self.name, question, prompts.ANSWER_PROMPT, prompts.ANSWER_SCHEMA
        )
        return recall_guard.guard_answer(answer.text, answer.structured)

    def graph(self) -> Graph:
        if self.dataset_id is None:
            raise ServiceError("cognee", Fault.MISSING, f"There is no dataset {self.name}.")
        drawn = self.client.graph(self.dataset_id)
        nodes = [_node(node) for node in drawn.nodes if node.type in NODE_TYPES]
        edges = [Edge(e.source, e.target, _tidy(e.label.replace("_", " "))) for e in drawn.edges]
        graph = best_connected("cognee", nodes, edges, timezone.now())
        return replace(graph, nodes=tuple(map(self._with_quotes, graph.nodes)))

    def _with_quotes(self, node: Node) -> Node:
        mention = re.compile(rf"(?<!\w){re.escape(node.label)}(?!\w)", re.IGNORECASE)
        lines = (line for run in self.latest for line in run.narrative.splitlines())
        quotes = islice(filter(mention.search, lines), MAX_QUOTES)
        return replace(node, support=(*node.support, *quotes))


def recall_notes() -> Notes:
    """Of all that is sealed, Cognee knows only where the enemy will search first."""
    return Notes(COGNEE, sealed=ANY_PLACE)


def _filename(run: RememberedRun) -> str:
    """Cognee silently drops new text under an old name, and a restore can reuse a number."""
    return f"run-{run.number}-{hashlib.sha256(run.narrative.encode()).hexdigest()[:12]}"


def _node(node: GraphNode) -> Node:
    description = node.properties.get("description")
    described = isinstance(description, str) and description.lower() not in ("", node.label.lower())
    support = (_tidy(plain(str(description)), MAX_DESCRIPTION),) if described else ()
    return Node(node.id, _tidy(node.label), NODE_TYPES[node.type], support)


def _tidy(text: str, width: int = MAX_LABEL) -> str:
    return shorten(one_line(text), width, placeholder="…")

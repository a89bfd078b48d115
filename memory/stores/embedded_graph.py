"""The embedded store's knowledge graph. Each node carries the facts that put it there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime

from arena.reads import READS
from arena.records.behaviour import opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.weapons import counter_to
from memory.graph import Edge, Graph, Node, best_connected
from memory.habits.profile import Profile, study
from memory.habits.read_detection import Run
from memory.text.wording import count, listed, map_name

YOU = "You"
RUNS_DRAWN = 5
STYLES = {"camp": "Camping", "rush": "Rushing", "kite": "Kiting"}


def _side(record: LevelRecord) -> str | None:
    lane = opening_lane(record)
    return f"{lane.capitalize()} side" if lane else None


def _style(record: LevelRecord) -> str | None:
    style = style_of(record)
    return STYLES[style] if style else None


# The type of thing that a fight can show, how a run relates to it, and how to find it.
TRAITS: tuple[tuple[str, str, Callable[[LevelRecord], str | None]], ...] = (
    ("Side", "took", _side),
    ("Weapon", "carried", lambda record: record.weapon.capitalize()),
    ("Style", "fought by", _style),
    ("Map", "took place in", lambda record: map_name(record.map_id)),
)


class _Sketch:
    """Nodes are known by their labels, so a thing that two runs share joins them."""

    def __init__(self) -> None:
        self.support: dict[str, list[str]] = defaultdict(list)
        self.members: dict[str, set[str]] = defaultdict(set)
        self.edges: list[Edge] = []

    def add(self, source: str, relation: str, label: str, kind: str, support: str = "") -> None:
        self.edges += [Edge(source, label, relation), Edge(label, kind, "is a")]
        self.members[kind].add(label)
        self.support[label] += [support] if support else []

    def nodes(self) -> list[Node]:
        entities = [Node(label, label, support=tuple(why)) for label, why in self.support.items()]
        return entities + [
            Node(kind, kind, "EntityType", (f"Known so far: {listed(sorted(labels))}.",))
            for kind, labels in self.members.items()
        ]


def draw_graph(runs: Mapping[int, Run], profile: Profile, now: datetime) -> Graph:
    if not runs:
        return Graph()
    sketch = _Sketch()
    studied = f"Studied in {count(profile.attempts, 'fight')} over {count(profile.runs, 'run')}."
    sketch.support[YOU].append(studied)
    for number in sorted(runs, reverse=True)[:RUNS_DRAWN]:
        _add_run(sketch, f"Run {number}", runs[number])
    _add_habits(sketch, profile)
    _add_figures(sketch, profile)
    _add_reads(sketch, profile)
    return best_connected("embedded", sketch.nodes(), sketch.edges, now)


def _add_run(sketch: _Sketch, name: str, records: Run) -> None:
    run = study([records])
    won = sum(record.outcome == "won" for record in records)
    sketch.edges.append(Edge(YOU, name, "played"))
    sketch.support[name] += [
        f"Won {won} of {count(len(records), 'fight')}.",
        f"Landed {run.hits} of {count(run.shots, 'shot')}." if run.shots else "Never fired.",
    ]
    for kind, relation, observe in TRAITS:
        seen = [label for record in records if (label := observe(record))]
        for label in dict.fromkeys(seen):
            support = f"{name}: {seen.count(label)} of {count(len(records), 'fight')}."
            sketch.add(name, relation, label, kind, support)
    killers = [record.killed_by for record in records if record.killed_by]
    for killer in dict.fromkeys(killers):
        support = f"{name}: killed you {count(killers.count(killer), 'time')}."
        sketch.add(name, "lost a life to", killer.capitalize(), "Weapon", support)


def _add_habits(sketch: _Sketch, profile: Profile) -> None:
    if side := profile.side:
        support = f"In all, you opened there in {side.count} of {count(side.total, 'fight')}."
        sketch.add(YOU, "favour", f"{side.value.capitalize()} side", "Side", support)
    if style := profile.style:
        support = f"In all, you fought that way in {style.count} of {count(style.total, 'fight')}."
        sketch.add(YOU, "fight by", STYLES[style.value], "Style", support)
    if weapon := profile.weapon:
        label, counter = weapon.value.capitalize(), counter_to(weapon.value)
        support = f"In all, you carried it in {weapon.count} of {count(weapon.total, 'fight')}."
        sketch.add(YOU, "prefer", label, "Weapon", support)
        beats = f"It beats your {weapon.value}."
        sketch.add(label, "is beaten by", counter.capitalize(), "Weapon", beats)


def _add_figures(sketch: _Sketch, profile: Profile) -> None:
    fights = count(profile.attempts, "fight")
    if profile.shots:
        landed = f"Landed {profile.hits} of {count(profile.shots, 'shot')}."
        sketch.add(YOU, "shoot with", f"{profile.accuracy:.0%} accuracy", "Record", landed)
    for relation, number, noun in (
        ("made", profile.kills, "kill"),
        ("finished", profile.tasks, "task"),
    ):
        label = count(number, noun).capitalize()
        sketch.add(YOU, relation, label, "Record", f"{label} in {fights}.")
    heals = profile.heals and profile.heal_below
    healing = f"Heals below {profile.heal_below} HP" if heals else "Never heals"
    medkits = f"{count(profile.heals, 'medkit').capitalize()} used in {fights}."
    sketch.add(YOU, "show", healing, "Record", medkits)


def _add_reads(sketch: _Sketch, profile: Profile) -> None:
    for read in profile.reads:
        spec = READS[read.kind]
        sketch.add(YOU, "give away", spec.title, "Read", spec.evidence(read))
        if read.map_id:
            sketch.edges.append(Edge(spec.title, map_name(read.map_id), "holds in"))
    for kind in profile.retired:
        sketch.add(YOU, "broke", READS[kind].title, "Read", "Retired: you proved it wrong.")

"""The knowledge graph that memory draws itself. Each node carries the facts that put it there."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from arena.levels.definitions import level_name
from arena.maps import map_name
from arena.records.level_record import LevelRecord
from arena.records.observation import was_fought
from memory.habits.chronicle import Chronicle, commonest
from memory.habits.leanings import Tendency, clear
from memory.habits.moments import KeptMoment
from memory.habits.profile import Profile
from memory.telling.graph import Edge, Graph, Node, best_connected
from memory.telling.insight import Insight
from memory.telling.moments import tell, title_of
from memory.telling.wording import STYLE_NOUNS, con_name, count, place_label, read_title, times

YOU, ENEMY = "You", "The enemy"
RUNS_DRAWN = 3
MOMENTS_DRAWN = 4
PLACES_OF_A_KIND = 2

RunsByNumber = Mapping[int, Sequence[LevelRecord]]


class _Sketch:
    """Nodes are known by their labels, so a thing that two facts share joins them."""

    def __init__(self) -> None:
        self.support: dict[str, list[str]] = defaultdict(list)
        self.edges: list[Edge] = []

    def add(self, source: str, relation: str, target: str, support: str = "") -> None:
        """The support is for the target."""
        self.edges.append(Edge(source, target, relation))
        self.support[target] += [support] if support else []

    def place(self, map_id: str, place: str) -> str:
        label, arena = place_label(map_id, place), map_name(map_id)
        if label != arena and label not in self.support:
            self.support[label].append(f"A place in the {arena}.")
        return label

    def nodes(self) -> list[Node]:
        return [Node(label, label, support=tuple(why)) for label, why in self.support.items()]


def draw_graph(
    runs: RunsByNumber, profile: Profile, chronicle: Chronicle, insight: Insight
) -> Graph:
    """`runs` are the newest few, by number and oldest first. All else covers the whole career."""
    sketch = _Sketch()
    studied = f"Studied in {count(profile.fights, 'fight')} over {count(profile.runs, 'run')}."
    sketch.support[YOU].append(studied)
    sketch.add(YOU, "fight", ENEMY, _score(profile))
    _add_habits(sketch, profile)
    _add_runs(sketch, runs)
    _add_places(sketch, chronicle)
    _add_tactics(sketch, chronicle, insight)
    best_of_a_kind = {m.kind: m for m in sorted(chronicle.moments, key=lambda m: m.weight)}
    for moment in sorted(best_of_a_kind.values(), key=lambda m: -m.weight)[:MOMENTS_DRAWN]:
        _add_moment(sketch, moment)
    return best_connected("embedded", sketch.nodes(), sketch.edges, chronicle.played_at)


def _score(profile: Profile) -> str:
    totals = profile.career.totals
    kills, deaths = count(totals.kills, "kill"), count(totals.deaths, "death")
    return f"You have had {kills} and {deaths} against it."


def _add_habits(sketch: _Sketch, profile: Profile) -> None:
    def share(deed: str, tendency: Tendency[Any]) -> str:
        which = " that showed one" if tendency.total < profile.fights else ""
        fights = f"{tendency.count} of {count(tendency.total, 'fight')}{which}"
        return f"You {deed} in {fights}{'' if tendency.usual else ', and in most of the latest'}."

    if side := clear(profile.side):
        support = share("took that side", side)
        sketch.add(YOU, "favour", f"{side.value.capitalize()} side", support)
    if style := clear(profile.style):
        support = share("fought in that style", style)
        sketch.add(YOU, "fight by", STYLE_NOUNS[style.value].capitalize(), support)
    if weapon := clear(profile.weapon):
        support = share("carried it", weapon)
        sketch.add(YOU, "prefer", weapon.value.capitalize(), support)


def _add_runs(sketch: _Sketch, runs: RunsByNumber) -> None:
    for number, records in runs.items():
        name, fights = f"Run {number}", [record for record in records if was_fought(record)]
        won = sum(fight.outcome == "won" for fight in fights)
        shots, hits = sum(f.shots for f in fights), sum(f.hits for f in fights)
        record = (
            f"Won {won} of {count(len(fights), 'fight')}." if fights else "Left before a fight."
        )
        sketch.add(YOU, "played", name, record)
        sketch.support[name] += [f"Landed {hits} of {count(shots, 'shot')}."] if shots else []
        weapons = [fight.weapon.capitalize() for fight in fights]
        for weapon, picks in Counter(weapons).items():
            support = f"{name}: carried in {picks} of {count(len(fights), 'fight')}."
            sketch.add(name, "carried", weapon, support)
        for before, after in pairwise(weapons):
            if before != after:
                sketch.add(before, "switched to", after)


def _add_places(sketch: _Sketch, chronicle: Chronicle) -> None:

    for relation, deed, counts in (
        ("died at", "died", chronicle.deaths_at),
        ("kill from", "killed the enemy from", chronicle.kills_at),
        ("wait at", "stopped to wait", chronicle.waits_at),
    ):
        for number, map_id, place in commonest(counts)[:PLACES_OF_A_KIND]:
            support = f"You have {deed} here {times(number)}."
            sketch.add(YOU, relation, sketch.place(map_id, place), support)


def _add_tactics(sketch: _Sketch, chronicle: Chronicle, insight: Insight) -> None:
    for held in insight.reads:
        relation = "broke" if held.status == "broken" else "give away"
        sketch.add(YOU, relation, held.title, held.evidence)
    for tactic in insight.tactics:
        if tactic.verdict != "trying":
            relation = "profits from" if tactic.verdict == "works" else "dropped"
            sketch.add(ENEMY, relation, tactic.title, tactic.evidence)
    for con, number in chronicle.cons.items():
        support = f"It has worked {times(number)}."
        sketch.add(ENEMY, "fooled by", con_name(con).capitalize(), support)


def _add_moment(sketch: _Sketch, moment: KeptMoment) -> None:
    name = f"{title_of(moment)}, run {moment.run}"
    sketch.add(ENEMY, "remembers", name, f"{level_name(moment.level)}: {tell(moment)}")
    sketch.add(name, "happened at", sketch.place(moment.map_id, moment.place))
    if f"Run {moment.run}" in sketch.support:
        sketch.add(name, "happened in", f"Run {moment.run}")
    if moment.kind == "con":
        sketch.add(name, "used", con_name(moment.note).capitalize())
    elif moment.kind == "ambush" and moment.note:
        support = f"It caught you in run {moment.run}."
        sketch.add(name, "sprang from", read_title(moment.note), support)

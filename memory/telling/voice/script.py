"""What it says during one level, with no database and no model.

Speech is a function of the script and what the level shows. A match therefore keeps no state for
it, and what was said can be worked out again when the level is over.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import takewhile

from arena.records.incidents import SPRUNG_WITHIN, Incident
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation, edge_between, observe
from arena.rules import TICK_RATE, seconds
from arena.terms import WeaponName
from memory.telling.voice.choosing import Repertoire, writer_of
from memory.telling.voice.facts import about_cause, about_con, about_read, perk_facts
from memory.telling.voice.lines import Occasion, Said, Value
from memory.telling.wording import place_name

BREATH = seconds(4)
"""The least time between two lines, unless the second ends the level."""
CUES: dict[str, Occasion] = {
    "confirmed": "ambush",
    "ambush": "ambush",
    "misread": "misread",
    "con": "misread",
    "seen_through": "seen_through",
    "phase": "phase",
    "kill": "kill",
}
"""The incidents that it speaks at, each occasion at most once in a level."""


@dataclass(frozen=True)
class Script:
    """All that speaking in the coming level needs. The empty script is silent."""

    facts: dict[str, Value] = field(default_factory=dict)
    """Those that hold throughout the level."""
    counts: dict[str, int] = field(default_factory=dict)
    """The career's counts as the level begins, such as "deaths" and "deaths_here slag-pit"."""
    repertoire: Repertoire = field(default_factory=Repertoire)

    def matching(self) -> Script:
        """For a level in which it takes the weapon that it expects.

        An edge is then neither foresight nor a draw by lot, so no line may say which.
        """
        facts = {name: value for name, value in self.facts.items() if name != "sure"}
        return replace(self, facts=facts | {"matching": 1})

    def writer_of(self, speech: str) -> str:
        return writer_of(speech, self.repertoire.written)

    def explained(self) -> Script:
        """For a reveal that gives the reason for its call, which its line must not echo."""
        return replace(self, facts=self.facts | {"explained": 1})


def reveal(script: Script, weapon: WeaponName, enemy_weapon: WeaponName) -> Said | None:
    """Its line once the player has picked, and both weapons are on show."""
    if not script.facts:
        return None
    edge = edge_between(weapon, enemy_weapon)
    kept = weapon == script.facts.get("last_weapon")
    facts: dict[str, Value] = {
        "weapon": weapon,
        "enemy_weapon": enemy_weapon,
        "edge": {"enemy": "mine", "player": "yours", None: "even"}[edge],
        "same_weapon": script.counts["same_weapon"] + 1 if kept else 1,
        # Picks in a row that it has beaten.
        "outpicked": script.counts["outpicked"] + 1 if edge == "enemy" else 0,
        "outpicked_before": script.counts["outpicked"],
        "borrowed": int(weapon == script.facts.get("last_killer")),  # It just killed the player.
    }
    if kept and "explained" in script.facts:
        del facts["same_weapon"]
    return script.repertoire.choose("reveal", script.facts | facts)


def remark(script: Script, record: LevelRecord) -> Said | None:
    """Its line for the tick that has just been played, if it has one."""
    latest = takewhile(lambda moment: moment.tick == record.ticks, reversed(record.moments))
    # A match asks on every tick, so the record is observed only when there may be a line.
    if record.outcome == "abandoned" and not any(moment.kind in CUES for moment in latest):
        return None
    return spoken(script, observe(record)).get(record.ticks)


def spoken(script: Script, seen: Observation) -> dict[int, Said]:
    """Everything said in the level so far, by tick. The reveal is at tick 0."""
    record = seen.record
    lines: dict[int, Said] = {}
    if opener := reveal(script, record.weapon, record.enemy_weapon):
        lines[0] = opener
    if not script.facts:
        return lines
    ending = _ending(seen)
    last = -BREATH
    for event in seen.incidents:
        occasion = CUES.get(event.kind)
        overtaken = ending and event.tick == record.ticks
        covered = any(line.occasion == occasion for line in lines.values())
        if not occasion or overtaken or covered or event.tick - last < BREATH:
            continue
        facts = _facts_at(script, seen, event) | {"final": 0}
        if line := script.repertoire.after(*lines.values()).choose(occasion, facts):
            lines[event.tick], last = line, event.tick
    if ending:
        occasion, cause = ending
        facts = _facts_at(script, seen, cause) | _closing_facts(seen)
        if line := script.repertoire.after(*lines.values()).choose(occasion, facts):
            lines[record.ticks] = line
    return lines


def _ending(seen: Observation) -> tuple[Occasion, Incident | None] | None:
    """A record's outcome reads "abandoned" until the level has ended."""
    record = seen.record
    if record.outcome == "abandoned":
        return None
    if record.outcome == "timeout":
        return "timeout", None
    if record.outcome == "died":
        return "death", next(iter(seen.of("death")), None)
    kills = [kill for kill in seen.of("kill") if kill.tick == record.ticks]
    return ("kill", kills[0]) if kills else ("objective", None)


def _facts_at(script: Script, seen: Observation, event: Incident | None) -> dict[str, Value]:
    """What is true at an event, or at the end of the level. Counts include the event itself."""
    record = seen.record
    tick, place = (event.tick, event.place) if event else (record.ticks, seen.last_place)
    so_far = [incident for incident in seen.incidents if incident.tick <= tick]
    so_far = [one for one in so_far if one.kind != "kill" or one in seen.kills]

    def total(name: str, kind: str, *, note: str = "", here: bool = False) -> int:
        matching = [m for m in so_far if m.kind == kind and note in ("", m.note)]
        added = sum(not here or m.place == place for m in matching)
        return script.counts.get(f"{name} {place if here else note}".strip(), 0) + added

    conned = any(m.kind in ("misread", "con") and tick - m.tick <= SPRUNG_WITHIN for m in so_far)
    facts = script.facts | {
        "place": place_name(record.map_id, place),
        "seconds": tick // TICK_RATE,
        "weapon": record.weapon,
        "enemy_weapon": record.enemy_weapon,
        "deaths": total("deaths", "death"),
        "kills": total("kills", "kill"),
        "misreads": total("misreads", "misread"),
        "deaths_here": total("deaths_here", "death", here=True),
        "kills_here": total("kills_here", "kill", here=True),
        "waits_here": script.counts.get(f"waits_here {place}", 0),
        "conned": int(conned),  # In the last ten seconds.
    }
    # Each is the number of an earlier run.
    for name in ("died_here_in", "killed_here_in", "waited_here_in"):
        if run := script.counts.get(f"{name} {place}"):
            facts[name] = run
    match event:
        case Incident(kind="confirmed" | "misread" | "ambush", note=read):
            facts |= about_read(read) | {"hidden": int(event.kind == "ambush")}
            if event.kind != "ambush":
                facts["read_right"] = total("read_right", "confirmed", note=read)
                facts["read_wrong"] = total("read_wrong", "misread", note=read)
        case Incident(kind="con" | "seen_through", note=con):
            facts |= about_con(con)
        case Incident(kind="phase", amount=phase):
            facts["phase"] = phase
        case Incident(kind="kill", note=cause):
            facts |= about_cause(cause)
        case Incident(kind="death", note=cause):
            facts |= about_cause(cause) | about_read(seen.trap.note if seen.trap else "")
            facts["deaths_by_cause"] = total("deaths_by_cause", "death", note=cause)
    return facts


def _closing_facts(seen: Observation) -> dict[str, Value]:
    record = seen.record
    return perk_facts(record.perks_used, record.ticks) | {
        "final": 1,  # This ends the level.
        "twist": record.twist,
        "traded": int(seen.traded),  # The player died in the instant of winning.
        "attacked": int(seen.attacked),
        "downed": len(seen.of("kill")),  # How often the enemy fell, by anyone's hand.
        "shots": record.shots,
        "hits": record.hits,
        "misses": max(record.shots - record.hits, 0),
        "dealt": record.damage_dealt,
        "taken": record.damage_taken,
        "lowest_hp": record.lowest_hp,
    }

"""What one record shows of the player. It is judged here, and everything else reads the result.

Reads, the career, moments, the narrative, the voice and shadows therefore cannot disagree about a
fight. An observation is never stored, so a better judgement applies to old records too.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from statistics import median

from arena.records.counting import majority
from arena.records.incidents import (
    Incident,
    IncidentKind,
    incidents_in,
    is_own_goal,
    last_place,
    trap_among,
)
from arena.records.level_record import LevelRecord
from arena.records.movement import Wait, first_wait, footwork, opening_lane
from arena.records.reflexes import Reflexes, reflexes_by_circumstance, reflexes_in
from arena.rulebook import rules_of
from arena.rules import seconds
from arena.terms import Circumstance, Side, Style, WeaponName, Who
from arena.weapons import WEAPONS

NEEDS_HEALING = 40
"""Whoever falls below this health, and fights on unhealed, has passed up a heal."""
AROUND_A_HEAL = seconds(3)


@dataclass(frozen=True)
class Observation:
    """A field is None where the attempt gave no occasion to tell."""

    record: LevelRecord
    """For what needs no judging: the map, the level, the weapons, the outcome and the totals."""
    fought: bool
    edge: Who | None
    """Whose weapon beat the other's."""
    first_contact: int | None
    """The tick at which the enemy first came into sight."""

    lane: Side | None
    wait: Wait | None
    style: Style | None
    terminal: str | None
    """The lane of the first terminal that the player started."""
    exit: str | None
    """The lane of the exit that they took the core to."""
    pursuit: str | None
    """What they mostly did when the enemy left their sight: "followed" or "let go"."""
    distance: float | None
    """The median, with the enemy in sight."""

    healed_at: int | None
    """The most health at which they reached for a medkit, which is nearest their threshold."""
    endured: int | None
    """The least health that they lived through, if they never reached for one."""
    reflexes: Reflexes
    reflexes_when: dict[Circumstance, Reflexes]
    thrown: frozenset[str] | None
    """The devices that they used. Records of rules 1 hold neither throws nor dashes."""

    incidents: tuple[Incident, ...]
    trap: Incident | None
    """The ambush or the read that their death is put down to."""
    last_place: str

    @property
    def passed_up_a_heal(self) -> bool:
        return self.endured is not None and self.endured < NEEDS_HEALING

    @property
    def kills(self) -> list[Incident]:
        """The enemy's deaths, less its own goals."""
        return [kill for kill in self.of("kill") if not is_own_goal(kill.note)]

    @property
    def traded(self) -> bool:
        return was_traded(self.record)

    @property
    def attacked(self) -> bool:
        """Whether the player fired, or used a grenade or a mine."""
        armed = self.record.damage_dealt if self.thrown is None else self.thrown - {"decoy"}
        return bool(self.record.shots or armed)

    def of(self, *kinds: IncidentKind) -> list[Incident]:
        return [incident for incident in self.incidents if incident.kind in kinds]

    def notes(self, *kinds: IncidentKind) -> list[str]:
        """For example, the kind of each read that was a "misread"."""
        return [incident.note for incident in self.of(*kinds)]

    def during(self, circumstance: Circumstance) -> Observation:
        """With only the reflexes of that circumstance."""
        return replace(self, reflexes=self.reflexes_when[circumstance])


def observe(record: LevelRecord) -> Observation:
    wait, incidents, heals = first_wait(record), incidents_in(record), record.of("heal")
    thrown = frozenset(moment.note for moment in record.of("throw"))
    return Observation(
        record=record,
        fought=was_fought(record),
        edge=edge_between(record.weapon, record.enemy_weapon),
        first_contact=next((moment.tick for moment in record.of("contact")), None),
        lane=opening_lane(record),
        wait=wait,
        style="camp" if wait else footwork(record),
        terminal=next((moment.note for moment in record.of("terminal")), None),
        exit=next((moment.note for moment in record.of("exit")), None),
        pursuit=_pursuit(record),
        distance=median(record.ranges) if record.ranges else None,
        healed_at=max((moment.amount for moment in heals), default=None),
        # Dying with the medkits unused says little: there may have been no time.
        endured=None if heals or record.deaths else record.lowest_hp,
        reflexes=reflexes_in(record.moments),
        reflexes_when=reflexes_by_circumstance(record),
        thrown=thrown if rules_of(record.rules).full_records else None,
        incidents=incidents,
        trap=trap_among(incidents),
        last_place=last_place(record),
    )


def was_fought(record: LevelRecord) -> bool:
    """Whether an attempt had a result, or the two met before it was left."""
    met = record.of("contact") or record.damage_dealt or record.damage_taken
    return record.outcome != "abandoned" or bool(met)


def was_traded(record: LevelRecord) -> bool:
    """Whether the player died in the tick that won the level, which costs no life."""
    return record.outcome == "won" and record.deaths > 0


def edge_between(weapon: WeaponName, enemy_weapon: WeaponName) -> Who | None:
    """Whose weapon beats the other's."""
    if WEAPONS[enemy_weapon].beats == weapon:
        return "enemy"
    return "player" if WEAPONS[weapon].beats == enemy_weapon else None


def _pursuit(record: LevelRecord) -> str | None:
    # Breaking off to heal is not letting the enemy go.
    heals = [moment.tick for moment in record.of("heal")]
    return majority(
        moment.note
        for moment in record.of("chase")
        if all(abs(moment.tick - tick) > AROUND_A_HEAL for tick in heals)
    )

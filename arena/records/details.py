"""What only full records hold: health, use of the kit, range, footwork and reaction time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from arena.maps.grid import between, distance
from arena.records.level_record import TRACK_EVERY, LevelRecord, MomentKind
from arena.records.pacing import Pacer
from arena.rules import BLAST_RADIUS, HURT_BELOW, seconds
from arena.world.command import Command
from arena.world.state import Body, Event, World

FIRING = ("shot", "charge")
FRESH_SIGHT = 20
"""After this many ticks out of sight, seeing the enemy again takes a new reaction."""
SLOWEST_REACTION = seconds(1)


@dataclass(slots=True)
class Details:
    hurt: bool = False
    sighted: int | None = None
    """The tick of a fresh sight of the enemy that the player has yet to fire on."""
    ringed: bool = False
    """Whether the enemy's last grenade, thrown in plain sight, had the player in its ring."""
    pacer: Pacer = field(default_factory=Pacer)

    def health_and_kit(
        self, world: World, player: Body, record: LevelRecord, in_sight: bool
    ) -> Iterator[tuple[MomentKind, str, int]]:
        """The kind, note and amount of each moment of this tick."""
        healed_by = "medkit"
        for event in world.events:
            if event.kind == "phase":
                healed_by = "phase"
                yield "phase", "", event.amount
            elif event.who != player.who:
                if event.note == "grenade" and world.rules.records_footwork:
                    yield from self._grenade(event, player, in_sight)
            elif event.kind == "dash":
                record.dashes += 1
            elif event.kind == "throw":
                yield "throw", event.note, 0
            elif event.kind == "healed":
                yield "healed", healed_by, player.hp
        was_hurt, self.hurt = self.hurt, 0 < player.hp < HURT_BELOW
        if self.hurt and not was_hurt:
            yield "hurt", "", player.hp

    def _grenade(
        self, event: Event, player: Body, in_sight: bool
    ) -> Iterator[tuple[MomentKind, str, int]]:
        in_ring = between(event.to or (event.x, event.y), (player.x, player.y)) <= BLAST_RADIUS
        if event.kind == "throw":
            self.ringed = in_ring and in_sight
        elif event.kind == "blast" and self.ringed:
            yield "ring", "caught" if in_ring else "escaped", 0

    def gunplay(
        self, world: World, player: Body, command: Command, record: LevelRecord, unseen_for: int
    ) -> None:
        """With the enemy in sight: where and how the player moves, and how soon they shoot."""
        enemy = world.opponent(player.who)
        if world.tick % TRACK_EVERY == 0:
            record.ranges.append(round(distance(player.x, player.y, enemy.x, enemy.y)))
        if world.rules.records_footwork:
            self.pacer.follow(world, player, command, record.spells, unseen_for)
        if unseen_for:
            self.sighted = world.tick if unseen_for >= FRESH_SIGHT else None
        for event in world.events:
            if self.sighted and event.who == player.who and event.kind in FIRING:
                if world.tick - self.sighted <= SLOWEST_REACTION:
                    record.reactions.append(world.tick - self.sighted)
                self.sighted = None

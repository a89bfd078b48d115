"""Writing the level record as the level is played."""

from __future__ import annotations

from dataclasses import dataclass, field

from arena.maps import lane_of
from arena.maps.grid import between, distance
from arena.plan import Setup
from arena.records.details import Details
from arena.records.level_record import TRACK_EVERY, LevelRecord, Moment, MomentKind
from arena.rules import seconds
from arena.terms import Point, Who
from arena.world.command import Command
from arena.world.state import Body, Event, World

DODGE_TICKS = 24
DODGE_DISTANCE = 25
CHASE_TICKS = seconds(1.2)
CHASE_DISTANCE = 90
NEW_CONTACT = seconds(3)
FOOTWORK_SPEED = 2.0
PLACES_BOTH = frozenset({"kill", "death", "ambush", "phase"})


@dataclass(slots=True)
class DueCheck:
    """Where both stood when something began, to compare with where the player ends up."""

    due: int
    player: Point
    enemy: Point


@dataclass(slots=True)
class Recorder:
    """Writes from one body's side: in its record that body is the player, the other the enemy."""

    who: Who
    record: LevelRecord
    was_at: Point
    last_contact: int = -NEW_CONTACT
    last_hit: int = 0
    dodge: DueCheck | None = None
    chase: DueCheck | None = None
    details: Details = field(default_factory=Details)
    lured: int = 0
    """Ticks for which the enemy has taken the decoy for the player."""

    def note(self, world: World, kind: MomentKind, note: str = "", amount: int = 0) -> None:
        player, enemy = world.sides(self.who)
        x, y = round(player.x), round(player.y)
        placed = world.rules.full_records and kind in PLACES_BOTH
        enemy_at = (round(enemy.x), round(enemy.y)) if placed else None
        self.record.moments.append(Moment(world.tick, kind, x, y, note, amount, enemy_at))

    def follow(self, world: World, command: Command, enemy_in_sight: bool) -> None:
        """Take in the tick that has just been played, given what its own body was told to do."""
        player, enemy = world.sides(self.who)
        self.record.ticks = world.tick
        if world.tick % TRACK_EVERY == 0:
            self.record.track.append((round(player.x), round(player.y)))
        if world.events:
            self._events(world, player, enemy_in_sight)
        if enemy_in_sight:
            if world.rules.full_records:
                unseen_for = world.tick - self.last_contact - 1
                self.details.gunplay(world, player, command, self.record, unseen_for)
            self._contact(world, player, enemy)
        elif self.last_contact == world.tick - 1 and not (self.chase or enemy.down):
            self.chase = self._sample(world, CHASE_TICKS)
        if self.dodge and self.dodge.due <= world.tick:
            self._judge_dodge(world, player, self.dodge)
        if self.chase and self.chase.due <= world.tick:
            self._judge_chase(world, player, self.chase)
        self.was_at = player.x, player.y

    def _events(self, world: World, player: Body, enemy_in_sight: bool) -> None:
        blaster = None
        for event in world.events:
            if event.kind == "step":  # The commonest by far, and nothing to the record.
                continue
            if event.kind == "blast":  # The hits that it makes come next, and have no shot.
                blaster = event.who
            own_goal = event.kind == "hit" and not event.shot and event.who == blaster
            if event.who == self.who:
                self._player_event(world, event)
            elif not own_goal or world.rules.credits_own_goals:
                self._enemy_event(world, event, enemy_in_sight)
        if world.rules.full_records:
            for kind, note, amount in self.details.health_and_kit(
                world, player, self.record, enemy_in_sight
            ):
                self.note(world, kind, note, amount)

    def _player_event(self, world: World, event: Event) -> None:
        kind, record = event.kind, self.record
        if kind == "shot":
            record.shots += 1
        elif kind == "hit":
            record.damage_taken += event.amount
            record.lowest_hp = min(record.lowest_hp, world.body(self.who).hp)
        elif kind == "heal" or kind == "reload" or kind == "swap":
            self.note(world, kind, event.note, event.amount)
        elif kind == "cancel":
            self.note(world, "heal_cancel" if event.note == "heal" else "reload_cancel")
        elif kind == "task":
            self.note(world, "task", lane_of(event.x))
        elif kind in ("hack", "extract") and not event.amount:
            self.note(world, "terminal" if kind == "hack" else "exit", lane_of(event.x))
        elif kind == "perk" and event.note not in record.perks_used:
            record.perks_used += (event.note,)
        elif kind == "death":
            record.killed_by = event.note
            self.note(world, "death", event.note)

    def _enemy_event(self, world: World, event: Event, in_sight: bool) -> None:
        if event.kind == "hit":
            self.record.damage_dealt += event.amount
            if event.shot and event.shot != self.last_hit:
                self.record.hits += 1
                self.last_hit = event.shot
        elif event.kind == "death":
            self.note(world, "kill", event.note)
        elif event.kind in ("shot", "charge") and in_sight and not self.dodge:
            self.dodge = self._sample(world, DODGE_TICKS)

    def _contact(self, world: World, player: Body, enemy: Body) -> None:
        gap = distance(player.x, player.y, enemy.x, enemy.y)
        if world.tick - self.last_contact > NEW_CONTACT:
            self.note(world, "contact", amount=round(gap))
        self.last_contact = world.tick
        # Walking into range is no sign of style; what the player does once there is.
        if gap < world.rules.weapons[player.weapon].best_range * 1.25:
            was_x, was_y = self.was_at
            closed = distance(was_x, was_y, enemy.x, enemy.y) - gap
            if closed > FOOTWORK_SPEED:
                self.record.advancing += 1
            elif closed < -FOOTWORK_SPEED:
                self.record.retreating += 1

    def _judge_dodge(self, world: World, player: Body, sample: DueCheck) -> None:
        (x, y), (enemy_x, enemy_y) = sample.player, sample.enemy
        rightward = (player.y - y) * (enemy_x - x) - (player.x - x) * (enemy_y - y)
        if abs(rightward) > DODGE_DISTANCE * distance(x, y, enemy_x, enemy_y):
            self.note(world, "dodge", "right" if rightward > 0 else "left")
        self.dodge = None

    def _judge_chase(self, world: World, player: Body, sample: DueCheck) -> None:
        before = between(sample.player, sample.enemy)
        closed = before - distance(player.x, player.y, *sample.enemy)
        # Only a long loss of sight is a choice between following and letting go.
        if world.tick - self.last_contact > CHASE_TICKS // 2:
            self.note(
                world, "chase", "followed" if closed > min(CHASE_DISTANCE, before / 3) else "let go"
            )
        self.chase = None

    def _sample(self, world: World, ticks: int) -> DueCheck:
        player, enemy = world.sides(self.who)
        return DueCheck(world.tick + ticks, (player.x, player.y), (enemy.x, enemy.y))


def new_recorder(setup: Setup, world: World, who: Who) -> Recorder:
    player, enemy = world.sides(who)
    record = LevelRecord(setup.map_id, setup.level, player.weapon, enemy.weapon)
    record.rules, record.difficulty = setup.rules, setup.difficulty
    record.twist = setup.twist
    record.track.append((round(player.x), round(player.y)))
    return Recorder(who, record, (player.x, player.y))

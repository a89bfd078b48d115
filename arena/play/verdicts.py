"""What comes of the enemy's reads and of the player's cons: in the world, and in the record."""

from __future__ import annotations

from arena.maps.grid import between
from arena.maps.zones import ZONE
from arena.play.level import Level
from arena.rules import seconds
from arena.terms import Point

AFTERMATH = seconds(3)
"""For how long after a read was last played the damage done is put down to it."""
FOOLED = seconds(1.5)
"""For how long it must take a decoy for the player before that counts as a con."""


def publish_verdicts(level: Level) -> None:
    world = level.world
    for verdict, about in level.mind.verdicts:
        if (verdict, about) == ("seen_through", "decoy") and not _decoy(level):
            continue  # It took evenly spaced shots for a decoy.
        level.recorder.note(world, verdict, about)
        if verdict == "read" or verdict == "misread" or verdict == "seen_through":
            world.emit(verdict, world.player, about)
        if verdict == "misread" and world.enemy.shield:
            world.enemy.shield = 0
            world.emit("shield", world.enemy)
    level.mind.verdicts.clear()


def jam_a_read(level: Level) -> None:
    """Cancel the read that the enemy would otherwise play next."""
    left = [play for play in level.mind.plays if not play.retired]
    play = min(left, key=lambda play: (play.stage == "done", not play.active), default=None)
    if play:
        play.retired, play.active = True, False
    level.world.emit("jam", level.world.player, play.read.kind if play else "")


def follow_reads(level: Level) -> None:
    """Record what the enemy cannot judge for itself: what a read gained, and being fooled."""
    for event in level.world.events:
        if event.kind == "hit":
            _put_down_to_reads(level, event.amount, taken=event.who == "player")
    if level.world.devices and _is_lured(level):
        level.recorder.lured += 1
        if level.recorder.lured == FOOLED:
            level.recorder.note(level.world, "con", "decoy")


def _put_down_to_reads(level: Level, damage: int, *, taken: bool) -> None:
    exchanges = level.record.exchanges
    recent = [p.read.kind for p in level.mind.plays if level.tick - p.announced <= AFTERMATH]
    for kind in dict.fromkeys(recent):
        lost, dealt = exchanges.get(kind, (0, 0))
        exchanges[kind] = (lost + damage, dealt) if taken else (lost, dealt + damage)


def _is_lured(level: Level) -> bool:
    decoy, lead, player = _decoy(level), level.mind.lead, level.world.player
    if decoy is None or lead is None or lead.source != "shot" or level.world.enemy.down:
        return False
    return between(lead.at, decoy) < ZONE < between(lead.at, (player.x, player.y))


def _decoy(level: Level) -> Point | None:
    return next(((d.x, d.y) for d in level.world.devices if d.kind == "decoy"), None)

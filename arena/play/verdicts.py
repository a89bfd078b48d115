"""What comes of the enemy's reads and of the player's cons: in the world, and in the record."""

from __future__ import annotations

from arena.enemy.state import Mind
from arena.maps.grid import between
from arena.maps.zones import ZONE
from arena.records.writer import Recorder
from arena.rules import seconds
from arena.terms import Point, Who
from arena.world.state import World

AFTERMATH = seconds(3)
"""For how long after a read was last played the damage done is put down to it."""
FOOLED = seconds(1.5)
"""For how long it must take a decoy for the player before that counts as a con."""


def publish_verdicts(world: World, mind: Mind, recorder: Recorder) -> None:
    """The recorder, here and below, is that of the body which the mind is up against."""
    player, enemy = world.sides(recorder.who)
    for verdict, about in mind.verdicts:
        if (verdict, about) == ("seen_through", "decoy") and not _decoy(world):
            continue  # It took evenly spaced shots for a decoy.
        recorder.note(world, verdict, about)
        if verdict == "read" or verdict == "misread" or verdict == "seen_through":
            world.emit(verdict, player, about)
        if verdict == "misread" and enemy.shield:
            enemy.shield = 0
            world.emit("shield", enemy)
    mind.verdicts.clear()


def jam_a_read(world: World, mind: Mind, recorder: Recorder) -> None:
    """Cancel the read that the enemy would otherwise play next."""
    left = [play for play in mind.plays if not play.retired]
    play = min(left, key=lambda play: (play.stage == "done", not play.active), default=None)
    if play:
        play.retired, play.active = True, False
    world.emit("jam", world.body(recorder.who), play.read.kind if play else "")


def follow_reads(world: World, mind: Mind, recorder: Recorder) -> None:
    """Record what the enemy cannot judge for itself: what a read gained, and being fooled."""
    exchanges = recorder.record.exchanges
    for hit in world.events:
        if hit.kind != "hit":
            continue
        recent = [p.read.kind for p in mind.plays if world.tick - p.announced <= AFTERMATH]
        for kind in dict.fromkeys(recent):
            lost, dealt = exchanges.get(kind, (0, 0))
            taken = hit.who == recorder.who
            exchanges[kind] = (lost + hit.amount, dealt) if taken else (lost, dealt + hit.amount)
    if world.devices and _is_lured(world, mind, recorder.who):
        recorder.lured += 1
        if recorder.lured == FOOLED:
            recorder.note(world, "con", "decoy")


def _is_lured(world: World, mind: Mind, by: Who) -> bool:
    decoy, lead, player = _decoy(world), mind.lead, world.body(by)
    if decoy is None or lead is None or lead.source != "shot" or world.opponent(by).down:
        return False
    return between(lead.at, decoy) < ZONE < between(lead.at, (player.x, player.y))


def _decoy(world: World) -> Point | None:
    return next(((d.x, d.y) for d in world.devices if d.kind == "decoy"), None)

"""Taking in a percept, one reaction time late."""

from __future__ import annotations

from arena.enemy import belief
from arena.enemy.perception import Noise
from arena.enemy.state import Lead
from arena.enemy.turn import Turn
from arena.maps.grid import distance
from arena.maps.zones import ZONE
from arena.rules import GRENADE_FUSE

BELIEF_EVERY = 15
SIGHT_OUTRANKS_SOUND = 20


def attend(turn: Turn) -> None:
    _look(turn)
    if turn.percept.noises or turn.mind.inbox:
        _listen(turn)
    if turn.tick % BELIEF_EVERY == 0:
        _believe(turn)


def _look(turn: Turn) -> None:
    mind, percept = turn.mind, turn.percept
    if seen := percept.player:
        mind.tracker.see(turn.tick, seen.x, seen.y, mind.dice)
        if mind.tracker.locked(turn.tick):
            turn.target = mind.last_sighting = seen
            mind.lead = Lead((seen.x, seen.y), turn.tick, "sight")
        elif turn.tick == mind.tracker.first_seen:
            # A glimpse too short to lock on to is still worth a look.
            mind.inbox.append((turn.tick + mind.tracker.reaction, Noise("step", seen.x, seen.y)))
    for place, fuse in percept.grenades:
        if GRENADE_FUSE - fuse >= mind.tracker.reaction:
            mind.danger = place, turn.tick + fuse
    if percept.decoys:
        mind.decoy = percept.decoys[0]


def _listen(turn: Turn) -> None:
    mind = turn.mind
    mind.inbox.extend((turn.tick + mind.tracker.reaction, noise) for noise in turn.percept.noises)
    while mind.inbox and mind.inbox[0][0] <= turn.tick:
        _, noise = mind.inbox.pop(0)
        if mind.decoy and noise.kind == "shot" and distance(noise.x, noise.y, *mind.decoy) < ZONE:
            continue
        turn.noises.append(noise)
        lead = mind.lead
        if not (lead and lead.source == "sight" and turn.tick - lead.tick < SIGHT_OUTRANKS_SOUND):
            mind.lead = Lead(turn.arena.grid.nearest_floor(noise.x, noise.y), turn.tick, noise.kind)


def _believe(turn: Turn) -> None:
    mind, lead = turn.mind, turn.mind.lead
    if lead and turn.tick - lead.tick < BELIEF_EVERY:
        mind.belief = belief.around(turn.arena, lead.at)
    else:
        mind.belief = belief.updated(turn.arena, mind.belief, mind.habit, turn.me, turn.level.sight)
    mind.destination = None

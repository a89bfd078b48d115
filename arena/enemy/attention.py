"""Taking in a percept, one reaction time late."""

from __future__ import annotations

from arena.enemy import belief
from arena.enemy.perception import Noise, Sighting
from arena.enemy.state import Lead, Trap
from arena.enemy.turn import Turn
from arena.maps.grid import distance
from arena.maps.zones import ZONE
from arena.rules import GRENADE_FUSE
from arena.steering.tracker import GLIMPSE
from arena.world.devices import DECOY_EVERY

BELIEF_EVERY = 15
SIGHT_OUTRANKS_SOUND = 20
BEATS = 3


def attend(turn: Turn) -> None:
    _look(turn)
    if turn.percept.noises or turn.mind.inbox:
        _listen(turn)
    if turn.tick % BELIEF_EVERY == 0:
        _believe(turn)


def _look(turn: Turn) -> None:
    mind, percept = turn.mind, turn.percept
    if percept.figures:
        percept.player = _likeliest(turn)
    if seen := percept.player:
        mind.tracker.see(turn.tick, seen.x, seen.y, mind.dice)
        if mind.tracker.locked(turn.tick):
            if mind.trap:
                _spring(turn, mind.trap, seen)
            turn.target = mind.last_sighting = seen
            mind.lead = Lead((seen.x, seen.y), turn.tick, "sight")
        elif turn.tick == mind.tracker.first_seen:
            # A glimpse too short to lock on to is still worth a look.
            mind.inbox.append((turn.tick + mind.tracker.reaction, Noise("step", seen.x, seen.y)))
    if mind.danger and turn.tick > mind.danger[1] + mind.tracker.reaction:
        mind.danger = None
    if percept.own_grenade and mind.rules.minds_own_grenade:
        place, fuse = percept.own_grenade
        mind.danger = place, turn.tick + fuse
    for place, fuse in percept.grenades:
        if GRENADE_FUSE - fuse >= mind.tracker.reaction:
            mind.danger = place, turn.tick + fuse
    if percept.decoys:
        mind.decoy = percept.decoys[0]


def _likeliest(turn: Turn) -> Sighting | None:
    """Of all that look like the player: the one it was following, or else the nearest."""
    percept, tracker = turn.percept, turn.mind.tracker
    seen = [one for one in percept.figures if one.figure != turn.mind.exposed]
    seen += [percept.player] if percept.player else []
    x, y = tracker.trail[-1] if turn.tick - tracker.last_seen <= GLIMPSE else turn.position
    return min(seen, key=lambda one: distance(x, y, one.x, one.y), default=None)


def _spring(turn: Turn, trap: Trap, seen: Sighting) -> None:
    """It has made an ambush if it draws first blood from where it lay in wait."""
    mind, before = turn.mind, turn.mind.last_sighting
    if turn.tick > trap.until or turn.me.hp + turn.me.shield < trap.hp:
        mind.trap = None
    elif before and seen.hp < before.hp:
        mind.trap, mind.ambushed_at = None, turn.tick
        mind.verdicts.append(("ambush", trap.read))


def _listen(turn: Turn) -> None:
    mind = turn.mind
    for noise in turn.percept.noises:
        mind.inbox.append((turn.tick + mind.tracker.reaction, noise))
    while mind.inbox and mind.inbox[0][0] <= turn.tick:
        _, noise = mind.inbox.pop(0)
        if noise.kind == "shot" and _is_decoy(turn, noise):
            continue
        turn.noises.append(noise)
        lead = mind.lead
        if not (lead and lead.source == "sight" and turn.tick - lead.tick < SIGHT_OUTRANKS_SOUND):
            mind.lead = Lead(turn.arena.grid.nearest_floor(noise.x, noise.y), turn.tick, noise.kind)


def _is_decoy(turn: Turn, bang: Noise) -> bool:
    """It knows a decoy that it has seen. Once wary, it also knows one by its even beat."""
    mind = turn.mind
    if mind.decoy and distance(bang.x, bang.y, *mind.decoy) < ZONE:
        return True
    if "decoy" not in mind.wary_of:
        return False
    mind.bangs = [*mind.bangs, (turn.tick, bang)][-BEATS:]
    if mind.bangs != [(turn.tick - beat * DECOY_EVERY, bang) for beat in reversed(range(BEATS))]:
        return False
    mind.decoy = bang.x, bang.y
    if mind.lead and mind.lead.source == "shot":
        mind.lead, mind.belief = None, list(mind.habit)
    mind.verdicts.append(("seen_through", "decoy"))
    return True


def _believe(turn: Turn) -> None:
    mind, lead = turn.mind, turn.mind.lead
    if lead and turn.tick - lead.tick < BELIEF_EVERY:
        mind.belief = belief.around(turn.arena, lead.at)
    else:
        mind.belief = belief.updated(turn.arena, mind.belief, mind.habit, turn.me, turn.level.sight)
    mind.destination = None

"""How a scripted player spends its grenade, decoy, dashes and perks."""

from __future__ import annotations

from math import cos, pi, sin

from arena.perks import PERKS
from arena.perks.perk import Cue
from arena.personas.senses import Senses
from arena.personas.state import PlayerState
from arena.rules import BLAST_RADIUS, DASH_WAIT, THROW_RANGE, seconds
from arena.steering.intent import Intent
from arena.world.command import DASH, DECOY, GRENADE, MINE, Command
from arena.world.views import Snapshot

KEEN = 0.05
"""The chance, in each tick that suits it, of using what it has set out to use in this level."""
DECOY_ANGLE = pi / 4
OVERDUE = 1.6
"""With this many dashes in hand, it dashes for no better reason than getting about."""


def use_kit(state: PlayerState, senses: Senses, intent: Intent, snapshot: Snapshot) -> None:
    """Throw or plant what its manner calls for, once it knows roughly where the enemy is."""
    manner, kit, sign = state.manner, snapshot["kit"], state.awareness.sign
    explosive = manner.explosive if kit["grenades"] else None
    decoy = manner.decoy and kit["decoys"]
    if not (sign and (explosive or decoy)) or snapshot["me"]["heal"]:
        return
    in_reach = BLAST_RADIUS + 60 < intent.gap(sign) < THROW_RANGE
    # A throw takes the aim off the enemy, so it waits for a lull or a reload.
    if senses.target and not snapshot["me"]["reload"]:
        return
    if explosive == "grenade" and in_reach and state.dice.chance(KEEN):
        intent.throw(GRENADE, sign)
    elif explosive == "mine" and state.dice.chance(KEEN):
        intent.tap(MINE)
    elif decoy and not senses.target:
        angle = intent.bearing(sign) + (DECOY_ANGLE if manner.dodge == "left" else -DECOY_ANGLE)
        intent.throw(
            DECOY, (intent.x + cos(angle) * THROW_RANGE, intent.y + sin(angle) * THROW_RANGE)
        )


def use_perks(state: PlayerState, senses: Senses, intent: Intent, snapshot: Snapshot) -> None:
    known, tick = state.awareness, snapshot["tick"]
    under_fire = tick - known.shot_at < seconds(1)
    cue = Cue(intent, snapshot, senses.target, known.sign, tick - known.sign_tick, under_fire)
    for name, wait in snapshot["kit"]["perks"].items():
        if not wait:
            PERKS[name].use(cue)


def ration_dashes(state: PlayerState, command: Command, snapshot: Snapshot) -> Command:
    """Hold back or add dashes, so that they come at its own rate and still when most needed."""
    rate, footing = state.manner.dashes, state.footing
    if rate is None:
        return command
    footing.dashes_in_hand += rate / seconds(60) - (snapshot["me"]["dash_wait"] == DASH_WAIT)
    if state.manner.footwork and snapshot["enemy"]:
        return command  # Under fire, the footwork has dashes of its own.
    if not rate or footing.dashes_in_hand <= 0:
        return command._replace(buttons=command.buttons & ~DASH)
    if footing.dashes_in_hand >= OVERDUE:
        return command._replace(buttons=command.buttons | DASH)
    return command

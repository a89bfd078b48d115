from __future__ import annotations

from arena.enemy.perception import in_view
from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Feat, Perk, PerkTick, misreads
from arena.rules import THROW_RANGE, seconds
from arena.world.command import DASH, DECOY
from arena.world.state import Event

FUSE = seconds(0.5)
DAZZLES = 350
BLINDS = seconds(1.1)


class Flash(Perk):
    name = "flash"
    title = "Flash"
    text = "Your decoy flashes as it lands, and blinds it if it looks."
    reach = DAZZLES
    control = "decoy"
    counter = "It dashes aside when it is blinded."
    feat = Feat("Make it misread your dodge or your footwork.", misreads("dodge", "footwork"))

    def work(self, now: PerkTick) -> None:
        decoy, other = now.decoy, now.other
        if now.thrown("decoy"):
            now.carried.count = now.world.tick + FUSE
        elif decoy and now.world.tick == now.carried.count:
            if not other.down and in_view(other, decoy.x, decoy.y, DAZZLES, now.arena.grid):
                other.blind = BLINDS
            now.world.events.append(Event("flash", decoy.who, decoy.x, decoy.y, "", other.blind))
            now.take_effect(at=(decoy.x, decoy.y))

    def use(self, cue: Cue) -> None:
        if cue.snapshot["kit"]["decoys"] and (at := cue.in_sight(100, THROW_RANGE)):
            cue.intent.throw(DECOY, cue.toward(at, 0.6))

    def answer(self, turn: Turn) -> bool:
        lead = turn.mind.lead
        if lead is None or not 0 < turn.me.blind <= BLINDS - turn.mind.tracker.reaction:
            return False
        turn.mind.doing = "dodging blind"
        if not turn.intent.circle(lead.at, 0.0, 1.0):
            turn.intent.circle(lead.at, 0.0, -1.0)
        turn.intent.watch(lead.at)
        turn.intent.hold(DASH)
        return True

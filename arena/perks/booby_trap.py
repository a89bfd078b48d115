from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Feat, Perk, PerkTick
from arena.rules import MINE_ARMING, THROW_RANGE
from arena.world.command import DECOY
from arena.world.devices import within

TRIGGER = 120
POWER = 0.85


class BoobyTrap(Perk):
    name = "booby_trap"
    title = "Booby trap"
    text = "Your decoy bursts when it comes to look."
    reach = TRIGGER
    control = "decoy"
    counter = "It keeps clear of any decoy that it sees."
    feat = Feat(
        "Draw it off with a decoy.",
        lambda record: any(moment.note == "decoy" for moment in record.of("con")),
    )

    def work(self, now: PerkTick) -> None:
        decoy = now.decoy
        if now.thrown("decoy"):
            now.carried.count = now.world.tick + MINE_ARMING
        armed = now.world.tick >= now.carried.count
        if decoy and armed and within(decoy, now.other, TRIGGER, now.arena.grid):
            decoy.kind, decoy.shot, decoy.power, decoy.figure = "mine", True, POWER, 0
            now.take_effect(at=(decoy.x, decoy.y))

    def use(self, cue: Cue) -> None:
        if cue.snapshot["kit"]["decoys"] and (at := cue.lurking(300, THROW_RANGE + 150)):
            cue.intent.throw(DECOY, cue.toward(at, 0.75))

    def answer(self, turn: Turn) -> bool:
        if turn.percept.decoys:
            turn.mind.danger = turn.percept.decoys[0], turn.tick + MINE_ARMING
        return False

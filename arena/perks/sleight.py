from __future__ import annotations

from arena.enemy.fighting import keep_range, open_fire
from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Feat, Perk, PerkTick, misreads
from arena.rules import seconds
from arena.world.command import DASH

REST = seconds(4)


class Sleight(Perk):
    name = "sleight"
    title = "Sleight of hand"
    text = "A dash reloads your weapon, with no click."
    control = "dash"
    counter = "It dashes after you when you dash."
    feat = Feat("Make it misread your reload.", misreads("reload"))

    def work(self, now: PerkTick) -> None:
        me = now.me
        magazine = now.world.rules.weapons[me.weapon].magazine
        if now.ready and me.ammo < magazine and now.did("dash"):
            me.ammo, me.reload = magazine, 0
            now.take_effect(REST)

    def use(self, cue: Cue) -> None:
        me = cue.snapshot["me"]
        if cue.target and (me["reload"] or not me["ammo"]):
            cue.intent.hold(DASH)

    def answer(self, turn: Turn) -> bool:
        if turn.target and turn.heard("dash"):
            keep_range(turn, 0)
            turn.intent.hold(DASH)
            open_fire(turn)
            return True
        return False

from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Perk, PerkTick
from arena.rules import MEDKITS, seconds

JAMS = seconds(7)
"""Long, since an enemy that has misread would be holding its fire much of the time anyway."""


class Encore(Perk):
    name = "encore"
    title = "Encore"
    text = "A misread refills your kit, and jams its next attack."
    counter = "It drops a read after one misread."

    def work(self, now: PerkTick) -> None:
        me = now.me
        if now.did("misread"):
            me.ammo, me.reload, me.dash_wait = now.world.rules.weapons[me.weapon].magazine, 0, 0
            me.grenades, me.decoys = max(me.grenades, 1), max(me.decoys, 1)
            me.medkits = max(me.medkits, MEDKITS)
            now.carried.count = 1
            now.take_effect()
        elif now.carried.count and (now.did("shot", now.other) or now.did("charge", now.other)):
            now.carried.count = 0
            now.jam(JAMS)

    def answer(self, turn: Turn) -> bool:
        for play in turn.mind.plays:
            if play.misreads:
                play.retired, play.active = True, False
        return False

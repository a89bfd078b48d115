from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Occasion, Perk
from arena.rules import BLAST_RADIUS, MEDKITS, THROW_RANGE, seconds
from arena.world.command import GRENADE

JAMS = seconds(4)


class Encore(Perk):
    name = "encore"
    title = "Encore"
    text = "A misread refills your kit, and jams its next attack."
    counter = "It drops a read after one misread."

    def work(self, now: Occasion) -> None:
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

    def use(self, cue: Cue) -> None:
        stunned = cue.snapshot["alert"] == "stunned" and cue.snapshot["kit"]["grenades"]
        if stunned and (at := cue.in_sight(BLAST_RADIUS + 20, THROW_RANGE)):
            cue.intent.throw(GRENADE, at)

    def answer(self, turn: Turn) -> bool:
        for play in turn.mind.plays:
            if play.misreads:
                play.retired, play.active = True, False
        return False

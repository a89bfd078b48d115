from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Perk, PerkTick
from arena.rules import seconds
from arena.weapons import WEAPONS
from arena.world.command import RELOAD

REST = seconds(6)


class DryClick(Perk):
    """`arena.enemy.bait` has what the enemy makes of the sound."""

    name = "dry_click"
    title = "Dry click"
    text = "Reload when full to lure it in. Then fire, to stun it."
    control = "reload"
    counter = "It no longer comes to a click."

    def work(self, now: PerkTick) -> None:
        me = now.me
        if (
            now.ready
            and now.pressed & RELOAD
            and me.ammo == now.world.rules.weapons[me.weapon].magazine
        ):
            now.world.emit("click", me)
            now.take_effect(REST)

    def use(self, cue: Cue) -> None:
        me = cue.snapshot["me"]
        full = me["ammo"] == WEAPONS[cue.snapshot["kit"]["weapon"]].magazine
        if full and not me["heal"] and cue.lurking(0, 550):
            cue.intent.tap(RELOAD)

    def answer(self, turn: Turn) -> bool:
        turn.noises = [noise for noise in turn.noises if noise.kind != "click"]
        return False

from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Feat, Perk, PerkTick
from arena.rules import BLAST_RADIUS, GRENADE_FUSE, THROW_RANGE
from arena.world.command import GRENADE


class Dud(Perk):
    name = "dud"
    title = "Dud"
    text = "Your grenade looks like a decoy, so it does not run."
    control = "grenade"
    counter = "It runs from anything that it hears you throw."
    feat = Feat(
        "Kill it with a grenade, a mine or a barrel.",
        lambda record: any(one.note in ("grenade", "mine", "barrel") for one in record.of("kill")),
    )

    def work(self, now: PerkTick) -> None:
        if grenade := now.thrown("grenade"):
            grenade.disguised = True
            now.take_effect(at=(grenade.x, grenade.y))

    def use(self, cue: Cue) -> None:
        if cue.snapshot["kit"]["grenades"] and (
            at := cue.in_sight(BLAST_RADIUS + 120, THROW_RANGE)
        ):
            cue.intent.throw(GRENADE, at)

    def answer(self, turn: Turn) -> bool:
        if turn.percept.decoys and turn.heard("throw"):
            fuse = GRENADE_FUSE - turn.mind.tracker.reaction
            turn.mind.danger = turn.percept.decoys[0], turn.tick + fuse
        return False

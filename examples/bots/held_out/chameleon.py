"""Draws one of the six tricks anew for each level, so that it has no trick to be learnt."""

from random import Random

import backpedaller
import circler
import peeker
import strafer
import stutterer
import trapper

from arena.world.command import Command
from arena.world.views import Snapshot

TRICKS = (backpedaller.Bot, circler.Bot, peeker.Bot, strafer.Bot, stutterer.Bot, trapper.Bot)


class Bot:
    def __init__(self, map_id: str, level: int, seed: int) -> None:
        # A stream of its own, or the trick would decide the weapon that is drawn first.
        self._player = Random(f"trick {seed}").choice(TRICKS)(map_id, level, seed)
        self.weapon = self._player.weapon

    def act(self, snapshot: Snapshot) -> Command:
        return self._player.act(snapshot)

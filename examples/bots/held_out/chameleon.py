"""Draws one of the six bots for each level."""

from random import Random

import backpedaller
import circler
import peeker
import strafer
import stutterer
import trapper
from keyboard_player import KeyboardPlayer

from arena.world.command import Command
from arena.world.views import Snapshot

BOTS: list[type[KeyboardPlayer]] = [
    backpedaller.Bot,
    circler.Bot,
    peeker.Bot,
    strafer.Bot,
    stutterer.Bot,
    trapper.Bot,
]


class Bot:
    def __init__(self, map_id: str, level: int, seed: int) -> None:
        self.player = Random(f"chameleon {level} {seed}").choice(BOTS)(map_id, level, seed)
        self.weapon = self.player.weapon

    def act(self, snapshot: Snapshot) -> Command:
        return self.player.act(snapshot)

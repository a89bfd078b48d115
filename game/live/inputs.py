"""The queue between a client's numbered inputs and the ticks that they drive."""

from __future__ import annotations

from dataclasses import dataclass, field

from arena.rules import MAX_REWIND, THROW_RANGE, TICK_RATE
from arena.world.command import Command

QUEUE_LENGTH = TICK_RATE

Numbered = tuple[int, tuple[int, int, int, int, int, int]]


@dataclass
class InputQueue:
    waiting: list[Numbered] = field(default_factory=list)
    received: int = 0
    ack: int = 0
    """The last input that was applied or given up."""

    def add(self, first: int, inputs: list[tuple[int, int, int, int, int, int]]) -> None:
        for number, values in enumerate(inputs, first):
            if number > self.received:
                self.received = number
                self.waiting.append((number, values))
        del self.waiting[:-QUEUE_LENGTH]

    def take(self, tick: int) -> Command:
        """The next input, as a command for a level that stands at `tick`."""
        self.ack, (move_x, move_y, aim, buttons, reach, seen) = self.waiting.pop(0)
        rewind = min(max(tick - seen, 0), MAX_REWIND)
        return Command(move_x, move_y, aim, buttons, min(reach, THROW_RANGE), rewind)

    def skip_if_still(self) -> None:
        """Drop the next input if it goes nowhere and the one after holds the same buttons."""
        (_, (move_x, move_y, _, buttons, _, _)), (_, following) = self.waiting[:2]
        if not (move_x or move_y) and buttons == following[3]:
            del self.waiting[0]

    def clear(self) -> None:
        self.waiting.clear()
        self.ack = self.received

"""A match on a clock that the test turns by hand."""

import json

from pydantic_core import to_json

from arena.plan import Setup
from game.live.frames import FrameReader
from game.live.match import COUNTDOWN, TICK, Match
from game.live.messages import parse_message
from game.live.state import MatchState, Standing

STILL = (0, 0, 0, 0, 0, 0)
EAST = (100, 0, 0, 0, 0, 0)


class Table:
    """It starts with the first tick of level 1 due, and sees only what a client would."""

    def __init__(self, seed=1):
        self.match = Match(MatchState(Standing("foundry", level=1, attempt=1, lives=3)))
        self.setup = Setup("foundry", 1, seed, "rifle")
        self.now = 0.0
        self.seq = 0
        self.heard = []
        self.views = []
        self._reader = FrameReader()
        self.match.begin(self.setup, self.now)
        self.wait(COUNTDOWN + TICK / 2)

    @property
    def level(self):
        return self.match.state.level

    @property
    def view(self):
        return self.views[-1]

    @property
    def state(self):
        return [message for message in self.heard if message["type"] == "state"][-1]

    def say(self, **message):
        self.match.handle(parse_message(json.dumps(message)), self.now)
        self.wait(0)

    def send(self, *inputs):
        self.say(type="input", seq=self.seq + 1, inputs=inputs)
        self.seq += len(inputs)

    def play(self, *inputs):
        """Send each input on time."""
        for values in inputs:
            self.wait(TICK)
            self.send(values)

    def wait(self, seconds):
        self.now += seconds
        self.match.advance(self.now)
        for message in json.loads(to_json(self.match.drain())):
            self.heard.append(message)
            if message["type"] == "frame":
                self.views.append(self._reader.read(message))

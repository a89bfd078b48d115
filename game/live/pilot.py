"""A scripted player's end of the protocol, with no transport or clock of its own."""

from __future__ import annotations

from typing import Any, cast

from arena.dice import derive_seed
from arena.play.entrants import Entrant, Hands, enter, pick_perk
from arena.world.views import EventView, Snapshot
from game.live.frames import FrameReader
from game.live.messages import PROTOCOL

Message = dict[str, Any]


class Pilot:
    """Give it all that the server says, send its replies, and send `next_input` once a tick."""

    def __init__(
        self, entrant: Entrant, seed: int, runs_played: int = 0, attempts_played: int = 0
    ) -> None:
        self._entrant, self._seed, self._runs_played = entrant, seed, runs_played
        self._attempts_played = attempts_played
        self._player: Hands | None = None
        self._frames = FrameReader()
        self._events: list[EventView] = []
        self._seq = 0
        self.state: Message = {}

    @property
    def phase(self) -> str | None:
        return self.state.get("phase")

    @property
    def view(self) -> Message:
        """The latest frame, with every key filled in."""
        return self._frames.view

    def hello(self) -> Message:
        self._seq, self.state = 0, {}
        return {"type": "hello", "protocol": PROTOCOL}

    def hear(self, messages: list[Message]) -> list[Message]:
        replies = []
        for message in messages:
            if message["type"] == "frame":
                self._events += self._frames.read(message)["events"]
            elif message["type"] == "probe":
                replies.append(message)
            elif message["type"] == "state":
                replies += self._take_state(message)
        return replies

    def next_input(self) -> Message | None:
        if self.phase != "playing" or self._player is None:
            return None
        picture = cast(Snapshot, {**self.view, "events": self._events})
        command = self._player.act(picture)
        self._events = []
        self._seq += 1
        values = [command.move_x, command.move_y, command.aim, command.buttons, command.reach]
        return {"type": "input", "seq": self._seq, "inputs": [[*values, picture["tick"]]]}

    def _take_state(self, state: Message) -> list[Message]:
        seed = derive_seed(self._seed, state["attempt"])
        if self._player is None or state["attempt"] != self.state.get("attempt"):
            before = self._attempts_played + state["attempt"] - 1
            self._player = enter(
                self._entrant, state["map"], state["level"], seed, self._runs_played, before
            )
        self.state, self._events = state, []
        if state["phase"] == "pick":
            perk = pick_perk(self._entrant, self._player, state["offer"], seed)
            return [{"type": "pick", "weapon": self._player.weapon, "perk": perk}]
        return [{"type": "resume"}] if state["phase"] == "paused" else []

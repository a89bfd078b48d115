"""Scripted players on the network, who keep a server's matches going and time its answers."""

from __future__ import annotations

import asyncio
import gc
import random
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Literal

from arena.maps import MAPS
from arena.personas import load_persona
from arena.rules import TICK_RATE
from benchmarks.rig.figures import BenchmarkError
from benchmarks.rig.machine import LOAD_CORE, on_core
from game.live.messages import COMPACT_PROTOCOL
from game.live.pilot import Message, Pilot
from tests.support.scripted_client import ScriptedClient, Visitor

Transport = Literal["websocket", "http"]

# The two who go looking for a fight.
PERSONAS = (load_persona("runner"), load_persona("brawler"))
ARRIVE_WITHIN = 2.0
SEATING_PATIENCE = 60.0

_numbers = count(1)


@dataclass
class Samples:
    """What all the players met in one stretch of time. Times are in seconds."""

    tick_lateness: list[float] = field(default_factory=list)
    input_delay: list[float] = field(default_factory=list)
    ticks: int = 0
    combat_ticks: int = 0
    levels_ended: int = 0
    waits: int = 0

    @property
    def seconds_played(self) -> float:
        if not self.ticks:
            raise BenchmarkError("No tick was played: is the machine overloaded?")
        return self.ticks / TICK_RATE


class Stopwatch:
    """Times each of one player's inputs, from sending it to the frame that acknowledges it."""

    def __init__(self) -> None:
        self._unanswered: deque[tuple[int, float]] = deque()

    def sent(self, number: int, now: float) -> None:
        self._unanswered.append((number, now))

    def answered(self, ack: int) -> list[float]:
        """When the inputs up to `ack` were sent."""
        times = []
        while self._unanswered and self._unanswered[0][0] <= ack:
            times.append(self._unanswered.popleft()[1])
        return times

    def give_up(self) -> list[float]:
        """When the inputs that will get no answer were sent."""
        return self.answered(2**31)


class Player:
    """Signs up, then plays run after run through the real pages and protocol."""

    def __init__(self, crowd: Crowd) -> None:
        self._crowd, self._number = crowd, next(_numbers)
        self._since_sent, self._since_taken = Stopwatch(), Stopwatch()
        self._held: int | None = None
        self._left_at: float | None = None
        self._client: ScriptedClient | None = None
        self._leaving = False
        self.seated = False

    async def play(self, after: float) -> None:
        await asyncio.sleep(after)
        async with Visitor(self._crowd.url) as visitor:
            await visitor.sign_up(f"Bench {self._number}")
            for run in count(self._number):
                await visitor.start_run(list(MAPS)[run % len(MAPS)])
                await visitor.open_run()
                pilot = Pilot(PERSONAS[self._number % len(PERSONAS)], seed=run)
                self._client = ScriptedClient(
                    visitor,
                    pilot,
                    self._crowd.transport,
                    self._on_message,
                    self._on_send,
                    self._crowd.protocol,
                    on_hold=self._on_hold,
                )
                await self._client.play()
                if self._leaving:
                    return

    def quit(self) -> None:
        """Abandon the run, and start no other."""
        self._leaving = True
        if self._client:
            self._client.say({"type": "quit"})

    def _on_hold(self, message: Message) -> None:
        """An input's wait for its pair is part of its delay, but is no lateness of the server's."""
        self._held = message["seq"]
        self._since_taken.sent(message["seq"], monotonic())

    def _on_send(self, message: Message | bytes) -> None:
        if isinstance(message, dict) and message["type"] == "input":
            now = monotonic()
            for number, _ in enumerate(message["inputs"], message["seq"]):
                self._since_sent.sent(number, now)
                if number != self._held:
                    self._since_taken.sent(number, now)
            self._held = None

    def _on_message(self, message: Message) -> None:
        now, samples = monotonic(), self._crowd.samples
        if message["type"] == "stamp":
            self._left_at = message["left_at"]
        elif message["type"] == "frame":
            for sent in self._since_sent.answered(message["ack"]):
                samples.tick_lateness.append((self._left_at or now) - sent)
                samples.ticks += 1
                samples.combat_ticks += self._in_combat()
            samples.input_delay += [now - at for at in self._since_taken.answered(message["ack"])]
        elif message["type"] == "closed":
            samples.waits += message["reason"] == "full"
        elif message["type"] == "state":
            unanswered, waiting = self._since_sent.give_up(), self._since_taken.give_up()
            self._held = None
            if message["phase"] == "paused":
                # The server was so far behind that it took the player for gone.
                samples.tick_lateness += [now - sent for sent in unanswered]
                samples.input_delay += [now - taken for taken in waiting]
            samples.levels_ended += message["phase"] in ("pick", "over") and bool(message["last"])
            self.seated |= message["phase"] == "playing"

    def _in_combat(self) -> bool:
        view = self._client.pilot.view if self._client else {}
        return bool(view.get("enemy") or view.get("bullets"))


class Crowd:
    def __init__(self, url: str, transport: Transport, protocol: int = COMPACT_PROTOCOL) -> None:
        self.url, self.transport, self.protocol = url, transport, protocol
        self.samples = Samples()
        self.players: dict[Player, asyncio.Task[None]] = {}
        self._dice = random.Random(1)

    def add(self, within: float = ARRIVE_WITHIN) -> Player:
        """Each arrives at a moment of their own, so that their ticks do not fall in step."""
        player = Player(self)
        self.players[player] = asyncio.create_task(player.play(self._dice.random() * within))
        return player

    async def grow_to(self, size: int) -> None:
        while len(self.players) < size:
            self.add()
        await self._wait_until(lambda: all(player.seated for player in self.players))

    async def remove(self, player: Player, *, quitting: bool) -> None:
        """They abandon their run, or else just close the tab."""
        if quitting:
            player.quit()
            await asyncio.wait([self.players[player]], timeout=ARRIVE_WITHIN)
        self._check()
        task = self.players.pop(player)
        task.cancel()
        await asyncio.wait([task])

    async def watch(self, seconds: float) -> Samples:
        samples = self.samples = Samples()
        await asyncio.sleep(seconds)
        self.samples = Samples()
        self._check()
        return samples

    async def _wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = monotonic() + SEATING_PATIENCE
        while not condition():
            self._check()
            if monotonic() > deadline:
                raise BenchmarkError(f"Players were still not playing after {SEATING_PATIENCE} s.")
            await asyncio.sleep(0.1)

    def _check(self) -> None:
        for task in self.players.values():
            if task.done() and (error := task.exception()):
                raise BenchmarkError(f"A scripted player failed: {error!r}") from error


@asynccontextmanager
async def gathered(
    url: str,
    transport: Transport = "websocket",
    protocol: int = COMPACT_PROTOCOL,
    *,
    pinned: bool = True,
) -> AsyncIterator[Crowd]:
    # A full collection here would stall every player at once, and be blamed on the server.
    gc.freeze()
    crowd = Crowd(url, transport, protocol)
    with on_core(LOAD_CORE) if pinned else nullcontext():
        try:
            yield crowd
        finally:
            # A player who is turned away just as they are cancelled takes it for a lost connection.
            while playing := [task for task in crowd.players.values() if task.cancel()]:
                await asyncio.wait(playing, timeout=1)
            await asyncio.gather(*crowd.players.values(), return_exceptions=True)

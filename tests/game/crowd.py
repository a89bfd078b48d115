"""Scripted players who keep playing through whatever a test does to their servers.

Each notes what the server told it, so that `audit` can hold the database to that.
"""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from threading import Thread

from arena.records.level_record import LevelRecord
from arena.records.observation import was_fought
from arena.rules import TICK_RATE
from arena.storage import load
from tests.support.processes import wait_until
from tests.support.scripted_client import (
    LOST_CONNECTION,
    ClosedError,
    ScriptedClient,
    UnarmedPilot,
    Visitor,
)

FURTHEST_BACK = 5 * TICK_RATE


class Regular:
    def __init__(self, number, transport):
        self.callsign, self.transport, self._seed = (
            f"Regular {'ABCDEFGH'[number]}",
            transport,
            number,
        )
        self.client = None
        self.last_run = False
        self.quitting = False
        self.run = None
        self.outcomes = {}
        self.scores = {}
        self.setbacks = []
        self.refusals = set()
        self.tick = 0
        self.frames = 0
        self._attempt = None
        self._connections = 0

    async def play(self, visitor):
        await visitor.sign_up(self.callsign)
        await visitor.start_run()
        while True:
            with suppress(*LOST_CONNECTION):
                if run := await visitor.open_run():
                    await self._play_run(visitor, run)
                elif self.last_run:
                    return
                else:
                    await visitor.start_run()
            await asyncio.sleep(0.1)

    async def _play_run(self, visitor, run):
        self.run, self._attempt, self._connections = run, None, 0
        pilot = UnarmedPilot(self._seed + run)
        self.client = ScriptedClient(visitor, pilot, self.transport, self._note)
        try:
            await self.client.play()
        except ClosedError as closed:
            # The server died between storing the end of the run and saying so.
            assert closed.reason == "no-run"

    def _note(self, message):
        if message["type"] == "frame":
            self._move_to(message["tick"])
            self.frames += 1
        elif message["type"] == "state":
            self._note_state(message)
        elif message["type"] == "closed":
            self.refusals.add(message["reason"])

    def _note_state(self, state):
        if self.quitting:
            self.client.say({"type": "quit"})
        if state["attempt"] != self._attempt:
            assert state["attempt"] > (self._attempt or 0), "A finished level came back."
            self._attempt, self.tick = state["attempt"], 0
        if state["phase"] == "pick":
            self._move_to(0)
        if state["last"]:
            ended = state["attempt"] - (state["phase"] != "over")
            self.outcomes[self.run, ended] = state["last"]["outcome"]
        if state["result"] and state["last"]:
            self.scores[self.run] = state["result"]["score"]

    def _move_to(self, tick):
        if self.client.connections != self._connections:
            self._connections = self.client.connections
            if self.tick:
                self.setbacks.append(max(self.tick - tick, 0))
        self.tick = tick


class Crowd:
    def __init__(self, url, transports, ssl_context=None):
        self.regulars = [Regular(number, each) for number, each in enumerate(transports)]
        self._url, self._ssl_context = url, ssl_context
        self._leaving, self._failure = False, None
        self._thread = Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._leaving = True
        self._thread.join()

    @property
    def setbacks(self):
        """How many ticks each resumed level lost."""
        return [ticks for regular in self.regulars for ticks in regular.setbacks]

    def wait_until(self, condition, what):
        wait_until(lambda: self._failure or condition(), what, timeout=240)
        if self._failure:
            raise self._failure

    def play_for(self, ticks):
        """Wait until everyone has been sent this many more frames."""
        goals = {regular: regular.frames + ticks for regular in self.regulars}
        self.wait_until(lambda: all(r.frames >= goals[r] for r in goals), "play to go on")

    def start_no_more_runs(self):
        for regular in self.regulars:
            regular.last_run = True

    def quit(self):
        self.start_no_more_runs()
        for regular in self.regulars:
            regular.quitting = True
            regular.client.say({"type": "quit"})
        self.finish()

    def finish(self):
        self.wait_until(lambda: not self._thread.is_alive(), "the runs to end")

    def _run(self):
        try:
            asyncio.run(self._play())
        except Exception as failure:
            self._failure = failure

    async def _play(self):
        playing = {asyncio.create_task(self._visit(regular)) for regular in self.regulars}
        while playing and not self._leaving:
            done, playing = await asyncio.wait(playing, timeout=0.1)
            for task in done:
                task.result()

    async def _visit(self, regular):
        async with Visitor(self._url, self._ssl_context) as visitor:
            await regular.play(visitor)


def audit(installation, crowd):
    """Nothing that a player was told is lost or doubled. Returns the stored runs and attempts."""
    models = ("game.run", "game.attempt", "scores.score", "memory.rememberedrun")
    rows = json.loads(installation.run("dumpdata", *models).stdout)
    runs, attempts, scores, memories = (
        [{"id": row["pk"], **row["fields"]} for row in rows if row["model"] == model]
        for model in models
    )
    stored = {(attempt["run"], attempt["number"]): attempt["outcome"] for attempt in attempts}
    totals = {score["run_id"]: score["total"] for score in scores}
    for regular in crowd.regulars:
        assert regular.outcomes.items() <= stored.items()
        assert regular.scores.items() <= totals.items()

    once_each = Counter(run["id"] for run in runs)
    assert Counter(score["run_id"] for score in scores) == once_each
    fought = {one["run"] for one in attempts if was_fought(load(LevelRecord, one["stored_record"]))}
    assert Counter(memory["run_id"] for memory in memories) == Counter(fought)
    # A level stored twice would have the same seed twice.
    assert len({attempt["stored_setup"]["data"]["seed"] for attempt in attempts}) == len(attempts)
    assert max(crowd.setbacks, default=0) <= FURTHEST_BACK
    verdicts = json.loads(installation.run("verify", "--json").stdout)
    assert [verdict["status"] for verdict in verdicts] == ["verified"] * len(runs)
    return runs, attempts

"""A match: messages and the time go in, states and frames come out."""

from __future__ import annotations

from dataclasses import replace

from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.rules import TICK_RATE
from arena.world.command import DASH, Command
from game.live import tape
from game.live.announcements import reveal_of, state_message
from game.live.frames import FrameWriter
from game.live.inputs import InputQueue
from game.live.messages import Control, Incoming, Inputs, MalformedError, Outgoing, Pick, Ping
from game.live.state import MatchState, PausedBy, Phase, Standing
from memory.telling.voice.script import remark

TICK = 1 / TICK_RATE
COUNTDOWN = 2.0
REVEAL_COUNTDOWN = 4.0
"""After a pick, when the enemy has a call or a theory for the player to read."""
SILENCE = 1.0

SLACK = 15
"""How many ticks the level may fall behind real time while it waits for a late input."""


class Match:
    """What it cannot do alone it leaves `unsettled`, for `game.saves.settle` to finish."""

    def __init__(self, state: MatchState, recorded: bytes = b"") -> None:
        self.state = state
        self.tape = bytearray(recorded)
        self.picked: Pick | None = None
        self.quitting = False
        self._frames = FrameWriter()
        self._outbox: list[Outgoing] = []

    @property
    def unsettled(self) -> bool:
        """A weapon was picked, the level has ended or the player has quit."""
        level = self.state.level
        return self.quitting or self.picked is not None or bool(level and level.outcome)

    def handle(self, message: Incoming, now: float) -> None:
        """Take a message in. `advance` then steps whatever it made possible."""
        state = self.state
        # If time alone has changed the phase, the message meets the new one.
        if state.phase == "countdown" or now - state.heard_at > SILENCE:
            self.advance(now)
        state.heard_at = max(state.heard_at, now)
        match message, state.phase:
            case Inputs(), "playing":
                state.queue.add(message.seq, message.inputs)
            case Ping(), _:
                self._outbox.append({"type": "pong", "at": message.at})
            case Pick(), "pick" if self.picked is None:
                self._take_pick(message)
            case Control(type="pause"), "playing" | "countdown":
                self.advance(now)
                self._pause("player")
            case Control(type="resume"), "paused":
                self._count_down(now, COUNTDOWN)
            case Control(type="quit"), phase if phase != "over":
                self.quitting = True

    def advance(self, now: float) -> None:
        """Step the level as far as real time and the waiting inputs allow."""
        state = self.state
        if state.phase == "countdown" and now >= state.clock:
            # The first tick is due at once. Otherwise a prompt client's every input would come
            # a little early, and wait for the next one to step it.
            state.heard_at, state.clock = state.clock, state.clock - TICK
            self._enter("playing", now)
        if state.phase != "playing" or state.level is None:
            return
        silent_from = state.heard_at + SILENCE
        self._step_until(state.level, min(now, silent_from))
        if now > silent_from:
            self._pause("silence")

    def begin(self, setup: Setup, now: float) -> None:
        self.picked = None
        level = self._start(setup)
        reveal = reveal_of(self.state.standing, level)
        to_read = reveal.theories or reveal.expected
        self._count_down(now, REVEAL_COUNTDOWN if to_read else COUNTDOWN)

    def start_again(self, setup: Setup, cause: PausedBy) -> None:
        """Restart a level whose save cannot be carried on from."""
        self._start(setup)
        self.state.phase, self.state.paused_by = "paused", cause

    def move_on(self, standing: Standing) -> None:
        """Leave the level behind, for the next weapon pick or the end of the run."""
        self.state.standing, self.state.level = standing, None
        self.picked, self.quitting = None, False
        self.tape.clear()
        self._enter("over" if standing.result else "pick")

    def rejoin(self, *, server_died: bool = False) -> None:
        """Greet a new connection, whose inputs are numbered afresh."""
        self.state.queue = InputQueue()
        if self.state.phase in ("playing", "countdown"):
            self._pause("reconnect", free=server_died)
        else:
            self.announce()

    def hold(self) -> None:
        """Pause because the match cannot be saved, which is not counted against the player."""
        if self.state.phase in ("playing", "countdown"):
            self._pause("storage", free=True)

    def announce(self, now: float = 0.0) -> None:
        """Say where things stand, in full."""
        state = self.state
        counting = state.phase == "countdown"
        self._outbox.append(state_message(state, state.clock - now if counting else 0))
        if state.level:
            self._frames.restart()
            # This tick's events were told when it happened.
            self._send_frame(state.level)["events"] = []

    def drain(self) -> list[Outgoing]:
        messages, self._outbox = self._outbox, []
        return messages

    def _start(self, setup: Setup) -> Level:
        state = self.state
        state.standing = replace(state.standing, perks=setup.perks, offer=())
        state.level = start_level(setup)
        return state.level

    def _take_pick(self, pick: Pick) -> None:
        offer = self.state.standing.offer
        if pick.perk is None or pick.perk in offer:
            self.picked = pick
            return
        choice = f"Pick one of {', '.join(offer)}." if offer else "Pick a weapon alone."
        self._outbox.append(MalformedError(f"That perk is not on offer. {choice}").as_message())

    def _step_until(self, level: Level, now: float) -> None:
        state, queue = self.state, self.state.queue
        while not self.unsettled and (owed := int((now - state.clock) * TICK_RATE)) > 0:
            if len(queue.waiting) > owed + 1 and not _dash_is_running(level):
                queue.skip_if_still()
            if queue.waiting:
                command = queue.take(level.tick)
            elif owed > SLACK:
                command = _standing_still(tape.last_command(self.tape))
            else:
                return
            tape.record(self.tape, command)
            step(level, command)
            state.clock += TICK
            frame = self._send_frame(level)
            if (backlog := len(queue.waiting) - (owed - 1)) > 0:
                frame["backlog"] = backlog
            script = state.standing.revision.script
            if said := remark(script, level.record):
                frame["speech"], frame["speech_by"] = said.text, script.writer_of(said.text)
                state.speech = said.text if level.outcome else ""

    def _send_frame(self, level: Level) -> Outgoing:
        frame = self._frames.write(snapshot(level))
        frame["type"], frame["ack"] = "frame", self.state.queue.ack
        self._outbox.append(frame)
        return frame

    def _pause(self, cause: PausedBy, *, free: bool = False) -> None:
        if self.unsettled:
            return
        if self.state.phase == "playing" and not free:
            self.state.pauses += 1
        self.state.paused_by = cause
        self._enter("paused")

    def _count_down(self, now: float, seconds: float) -> None:
        self.state.clock = now + seconds
        self.state.notice = self.state.speech = ""
        self._enter("countdown", now)

    def _enter(self, phase: Phase, now: float = 0.0) -> None:
        self.state.phase = phase
        self.state.queue.clear()
        self.announce(now)


def _standing_still(last: Command) -> Command:
    # Letting go of the buttons would break off a hack, and turn the next hold into a fresh press.
    return last._replace(move_x=0, move_y=0, buttons=last.buttons & ~DASH)


def _dash_is_running(level: Level) -> bool:
    """The client predicts the dash's timers, so while they run every input counts."""
    return level.world.player.dash_wait > 0

"""Keeping one match running, and saved, for as long as its socket is open."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic, process_time

from django.db import Error as DatabaseError
from django.utils import timezone

from game import metrics, saves
from game.live.match import Match
from game.live.messages import Incoming, Outgoing, Probe
from game.live.refusals import RefusedError
from game.transports import load, outages, seats
from game.transports.database import in_clerk, in_thread
from game.transports.pulse import Pulse

logger = logging.getLogger(__name__)

TIMER_EVERY = 0.1
TIMER_WHILE_INPUTS_FLOW = 0.3
"""The timer then has only their stopping to notice, for which the match's slack leaves time."""
SAVE_EVERY = 3.0
RETRY_EVERY = 0.5
IDLE_AFTER = 600.0

FAILING_PATIENCE = 1.0
HANGING_PATIENCE = 8.0
"""How long saves may fail, or one may take, before the player is paused and told."""
LAST_SAVE_PATIENCE = 300.0
"""How long a match whose player has left waits for the database to come back."""

Send = Callable[[list[Outgoing]], Awaitable[None]]


class Host:
    """Inputs step the match as they arrive; a timer covers for those that do not.

    Saving has a task of its own, which never sends, so that neither a slow database nor a blocked
    socket holds the other up.
    """

    def __init__(self, ticket: saves.Ticket, match: Match, send: Send) -> None:
        self._ticket, self._match, self._send = ticket, match, send
        self._pulse = Pulse(monotonic())
        self._played_at = monotonic()
        self._sample: tuple[int, float] | None = None
        self._settling = False
        self._ending_saved = self._released = False
        self._left_at: float | None = None
        self._unsaved_since: float | None = None
        self._began = timezone.now()
        self._wake = asyncio.Event()
        self.refusal: RefusedError | None = None
        self.ended = asyncio.Event()
        """Set once the connection should close, which is before the last save if that fails."""
        self._timer = asyncio.create_task(self._keep_time())
        self.saving = asyncio.create_task(self._keep_saved())
        """Done once the match is stored for the last time, or is no longer this host's."""
        self.saving.add_done_callback(lambda _: self._end())
        for task in (self._timer, self.saving):
            task.add_done_callback(self._leave_on_failure)

    async def hear(self, message: Incoming) -> None:
        now = monotonic()
        if isinstance(message, Probe):
            self._pulse.answer(message.token, now)
        elif self._running:
            self._match.handle(message, now)
            await self._advance(now)

    def leave(self, refusal: RefusedError | None = None) -> None:
        """Stop the match and have it saved."""
        if self._left_at is None:
            self._left_at, self.refusal = monotonic(), refusal
            self._wake.set()

    async def turn_out(self, refusal: RefusedError) -> None:
        """Leave because of something found in the database, which a restore may explain."""
        self.leave(await in_thread(outages.true_cause, refusal, self._began))

    def last_words(self) -> list[Outgoing]:
        return [] if self._settling else self._match.drain()

    @property
    def _running(self) -> bool:
        return not self._settling and self._left_at is None

    async def _advance(self, now: float) -> None:
        match = self._match
        match.advance(now)
        if match.state.phase == "playing":
            self._played_at = now
            self._time_an_input(now)
        if match.unsettled:
            # The player hears that a level has ended only once that is safely stored.
            self._settling = True
            self._wake.set()
        elif messages := match.drain():
            await self._send(messages)

    def _time_an_input(self, now: float) -> None:
        queue = self._match.state.queue
        if self._sample is None and queue.received % 10 == 1:
            self._sample = (queue.received, now)
        if self._sample and queue.ack >= self._sample[0]:
            metrics.INPUT_DELAY.observe(monotonic() - self._sample[1])
            self._sample = None

    async def _keep_time(self) -> None:
        now = monotonic()
        while True:
            if self._running:
                await self._advance(now)
            if probe := self._pulse.probe(now):
                await self._send([probe])
            state = self._match.state
            flowing = state.phase == "playing" and not state.queue.waiting
            wait = TIMER_WHILE_INPUTS_FLOW if flowing else TIMER_EVERY
            due = monotonic() + wait
            await asyncio.sleep(wait)
            now = monotonic()
            metrics.TICK_LATENESS.observe(max(now - due, 0))
            load.of_this_process.note_timer(now - due, now, process_time())
            self._stop_if_unsaved_for(HANGING_PATIENCE, now)

    async def _keep_saved(self) -> None:
        stored = True
        while self._match.state.phase != "over" and not self._released:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), SAVE_EVERY if stored else RETRY_EVERY)
            self._check_on_player(monotonic())
            self._wake.clear()
            try:
                stored = await self._store(first_try=stored)
            except RefusedError as refusal:
                await self.turn_out(refusal)
                return
            if self._left_at is not None and monotonic() - self._left_at > LAST_SAVE_PATIENCE:
                return
        if self._expected_back:
            await in_thread(seats.keep, self._ticket.player_id, seats.THIS_PROCESS)

    @property
    def _expected_back(self) -> bool:
        if self._match.state.phase == "over":
            return seats.offers_another_try(self._match.state.standing.result)
        return self.refusal is None or self.refusal.terms.retry

    def _end(self) -> None:
        self._timer.cancel()
        self.ended.set()

    def _stop_if_unsaved_for(self, patience: float, now: float) -> None:
        """Play that cannot be kept should not go on. Saving does, so that none of it is lost."""
        if self._unsaved_since is not None and now - self._unsaved_since >= patience:
            outages.note_failed_save()
            self._match.hold()
            self.leave(RefusedError("unavailable"))
            self._end()

    def _leave_on_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            logger.error("The match of run %s failed.", self._ticket.run_id, exc_info=error)
            self.leave()

    def _check_on_player(self, now: float) -> None:
        if self._pulse.has_stopped(now):
            self.leave(RefusedError("stalled"))
        elif now - self._played_at > IDLE_AFTER and self._match.state.phase != "countdown":
            self.leave(RefusedError("idle"))

    async def _store(self, *, first_try: bool) -> bool:
        self._unsaved_since = self._unsaved_since or monotonic()
        try:
            if self._settling:
                await self._settle()
            if self._match.state.phase != "over":
                await self._save()
        except DatabaseError as error:
            if first_try:
                logger.warning("Run %s was not saved; retrying: %s", self._ticket.run_id, error)
            metrics.FAILED_SAVES.inc()
            self._stop_if_unsaved_for(FAILING_PATIENCE, monotonic())
            return False
        self._unsaved_since = None
        return True

    async def _save(self) -> None:
        frozen = saves.freeze(self._match)
        if self._left_at is not None and not self._settling:
            await in_thread(saves.release, self._ticket, frozen)
            self._released = True
        elif not await in_thread(saves.renew, self._ticket, frozen):
            self.leave(RefusedError("taken-over"))

    async def _settle(self) -> None:
        if not self._ending_saved:
            # So that a slow clerk cannot lose how a level ended. Only once, because a try that
            # seemed to fail may have put the level away.
            await self._save()
            self._ending_saved = True
        answer = await in_clerk(saves.carry_out, self._ticket, saves.pending_in(self._match))
        saves.apply(self._match, answer, monotonic())
        self._settling = self._ending_saved = False
        self._played_at = monotonic()

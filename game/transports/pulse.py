"""Telling a client that still reads from one that only writes."""

from __future__ import annotations

import secrets

from game import metrics
from game.live.messages import Outgoing

PROBE_EVERY = 2.0
PATIENCE = 10.0


class Pulse:
    """Daphne buffers without limit for a client that has stopped reading.

    Only a reader can send a random token back, so waiting for one bounds that buffer to
    PROBE_EVERY + PATIENCE seconds of frames.
    """

    def __init__(self, now: float) -> None:
        self._token: int | None = None
        self._sent_at = now

    def probe(self, now: float) -> Outgoing | None:
        if self._token is not None or now - self._sent_at < PROBE_EVERY:
            return None
        self._token, self._sent_at = secrets.randbits(31), now
        return {"type": "probe", "token": self._token}

    def answer(self, token: int, now: float) -> None:
        if token == self._token:
            self._token = None
            metrics.ROUND_TRIP.observe(now - self._sent_at)

    def has_stopped(self, now: float) -> bool:
        # This also holds when sending blocks, as it does on uvicorn, and no probe goes out.
        return now - self._sent_at > PROBE_EVERY + PATIENCE

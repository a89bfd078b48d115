"""Every reason for which the server closes a connection."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.live.limits import MAX_MESSAGE_BYTES, MESSAGES_A_SECOND
from game.live.messages import Outgoing

Reason = Literal[
    "taken-over",
    "handing-over",
    "no-run",
    "signed-out",
    "sign-in-changed",
    "protocol",
    "idle",
    "full",
    "too-large",
    "too-fast",
    "stalled",
    "unavailable",
    "restored",
]


class Terms(NamedTuple):
    status: int
    retry: bool
    sentence: str


REFUSALS: dict[Reason, Terms] = {
    "taken-over": Terms(409, False, "This run is now being played in another tab."),
    "handing-over": Terms(503, True, "Fetching your run from its last connection. One moment."),
    "no-run": Terms(404, False, "This run has ended."),
    "signed-out": Terms(403, False, "You are signed out, or this callsign is banned."),
    "sign-in-changed": Terms(401, True, "Your sign-in has changed. Your run is saved."),
    "protocol": Terms(400, False, "The game was updated. Reload the page to carry on."),
    "idle": Terms(408, False, "You were away for a while. Your run is saved."),
    "full": Terms(503, True, "The arena is full. Your run is saved: try again in a moment."),
    "too-large": Terms(413, True, f"A message was over the limit of {MAX_MESSAGE_BYTES} bytes."),
    "too-fast": Terms(429, True, f"Over the limit of {MESSAGES_A_SECOND} messages a second."),
    "stalled": Terms(408, True, "The connection stopped answering. Your run is saved."),
    "unavailable": Terms(
        503, True, "The server cannot save just now, so play is paused. Trying again."
    ),
    "restored": Terms(
        409, False, "The site was restored from a backup. Reload the page to carry on from there."
    ),
}


class RefusedError(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason: Reason = reason
        self.terms = REFUSALS[reason]
        super().__init__(self.terms.sentence)

    def __reduce__(self) -> tuple[type[RefusedError], tuple[Reason]]:
        return RefusedError, (self.reason,)

    def as_message(self) -> Outgoing:
        return {
            "type": "closed",
            "reason": self.reason,
            "message": self.terms.sentence,
            "retry": self.terms.retry,
        }


class WaitError(RefusedError):
    """The arena is full, and the player has a place in the line."""

    def __init__(self, place: int) -> None:
        super().__init__("full")
        self.place = place

    def as_message(self) -> Outgoing:
        sentence = f"The arena is full. You are number {self.place} in line: keep this tab in view."
        return {**super().as_message(), "message": sentence, "place": self.place}

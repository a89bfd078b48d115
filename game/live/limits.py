"""How much a client may send."""

from __future__ import annotations

from dataclasses import dataclass

MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 120

# After a stall the network delivers everything that it held back at once.
BURST_SECONDS = 2.0


@dataclass
class Allowance:
    """A rate limit whose whole state is one number (the generic cell rate algorithm)."""

    spent_until: float = 0.0

    def spend(self, messages: int, now: float) -> bool:
        spent_until = max(self.spent_until, now) + messages / MESSAGES_A_SECOND
        if spent_until - now > BURST_SECONDS:
            return False
        self.spent_until = spent_until
        return True

"""The ways in which an outside service can let us down."""

from __future__ import annotations

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from enum import StrEnum
from typing import Literal

from memory.services.keys import without_keys
from memory.telling.wording import one_line

Service = Literal["cognee", "model"]

MAX_DETAIL = 400
MAX_RETRY_AFTER = 24 * 3600


class Fault(StrEnum):
    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    BUSY = "busy"
    CREDENTIALS = "credentials"
    QUOTA = "quota"
    REJECTED = "rejected"
    BROKEN = "broken"
    NONSENSE = "nonsense"
    MISSING = "missing"
    MIXED = "mixed"
    ALLOWANCE = "allowance"
    OCCUPIED = "occupied"


BILLED = {Fault.TIMEOUT, Fault.BROKEN, Fault.NONSENSE}
"""With these a model may have run. With the rest the request was turned away first."""


SERVICE_NAMES: dict[Service, str] = {"cognee": "Cognee", "model": "The strategist model"}

REASONS = {
    Fault.UNREACHABLE: "{} cannot be reached.",
    Fault.TIMEOUT: "{} is taking too long.",
    Fault.BUSY: "{} is busy and has asked us to wait.",
    Fault.CREDENTIALS: "{} does not accept this site's credentials.",
    Fault.QUOTA: "{} has run out of quota.",
    Fault.REJECTED: "{} turned the request down.",
    Fault.BROKEN: "{} reported an error.",
    Fault.NONSENSE: "{} gave an answer that could not be used.",
    Fault.MISSING: "{} has lost this memory, and will be sent it again.",
    Fault.MIXED: "{} is not set up to keep players apart, so it is not used.",
    Fault.ALLOWANCE: "{} has been called as often as this site allows in a day.",
    Fault.OCCUPIED: "{} is still working on an earlier request.",
}


class ServiceError(Exception):
    """`reason` is for players. `detail` is for operators, and holds none of the services' keys."""

    def __init__(
        self,
        service: Service,
        fault: Fault,
        detail: str,
        *,
        retry_after: float | None = None,
        billed: bool = False,
    ) -> None:
        self.service = service
        self.fault = fault
        self.detail = one_line(without_keys(detail, shortest=1))[:MAX_DETAIL]
        self.retry_after = retry_after
        self.billed = billed or fault in BILLED
        self.cost = 0
        """The model calls that the daily caps were charged for it."""
        self.reason = REASONS[fault].format(SERVICE_NAMES[service])
        super().__init__(f"{self.reason} {self.detail}")


def fault_of(status: int) -> Fault:
    known = {
        401: Fault.CREDENTIALS,
        402: Fault.QUOTA,
        403: Fault.CREDENTIALS,
        408: Fault.TIMEOUT,
        429: Fault.BUSY,
        504: Fault.TIMEOUT,
    }
    return known.get(status, Fault.BROKEN if status >= 500 else Fault.REJECTED)


def retry_after(header: str | None) -> float | None:
    """The wait in seconds that a Retry-After header asks for, as a number or as a date."""
    if not header:
        return None
    try:
        if header.replace(".", "", 1).isdecimal():
            seconds = float(header)
        else:
            seconds = (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return None
    return min(max(seconds, 0.0), MAX_RETRY_AFTER)

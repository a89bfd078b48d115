"""Sorting the errors of three model libraries and their transports, which share no base class."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import httpx
from google.auth.exceptions import GoogleAuthError, TransportError
from pydantic import BaseModel, Field, ValidationError

from memory.services.faults import Fault, ServiceError, fault_of, retry_after

FAULTS_BY_TYPE: tuple[tuple[type[Exception] | tuple[type[Exception], ...], Fault], ...] = (
    (TimeoutError, Fault.TIMEOUT),
    # The errors of `requests`, which Vertex AI's client uses, are OSErrors.
    ((OSError, httpx.TransportError, TransportError, ImportError), Fault.UNREACHABLE),
    (GoogleAuthError, Fault.CREDENTIALS),
)
# Where the status misleads: OpenAI's empty account is a 429, and Gemini's bad key a 400.
FAULTS_BY_CODE: dict[object, Fault] = {
    "insufficient_quota": Fault.QUOTA,
    "API_KEY_INVALID": Fault.CREDENTIALS,
}
GOOGLES_TIME_ZONE = "America/Los_Angeles"
"""Gemini's daily quotas start afresh at midnight there."""


class _Violation(BaseModel):
    quota: str = Field("", alias="quotaId")


class _Cause(BaseModel):
    reason: str = ""
    violations: list[_Violation] = []
    delay: str = Field("", alias="retryDelay")


class _Problem(BaseModel):
    code: str | int | None = None
    details: list[_Cause] = []


class _Refusal(BaseModel):
    error: _Problem


def service_error(error: Exception) -> ServiceError:
    detail = f"{type(error).__name__}: {error}"
    if isinstance(error, ImportError):
        detail += ". Install memorium-arena[openai]."
    fault, wait = _sorted(error)
    return ServiceError("model", fault, detail, retry_after=wait)


def _sorted(error: Exception) -> tuple[Fault, float | None]:
    """By the outermost error that has a status or a known type, since each library wraps them."""
    for link in _chain(error):
        response = getattr(link, "response", None)
        if getattr(response, "status_code", 0) >= 300:
            return _refusal(response)
        for kinds, fault in FAULTS_BY_TYPE:
            if isinstance(link, kinds):
                return fault, None
    return Fault.NONSENSE, None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _refusal(response: Any) -> tuple[Fault, float | None]:
    try:
        problem = _Refusal.model_validate_json(response.text).error
    except ValidationError:
        problem = _Problem()
    if any("PerDay" in broken.quota for cause in problem.details for broken in cause.violations):
        return Fault.QUOTA, _until_googles_midnight()
    codes = (problem.code, *(cause.reason for cause in problem.details))
    named = (FAULTS_BY_CODE[code] for code in codes if code in FAULTS_BY_CODE)
    fault = next(named, fault_of(response.status_code))
    # Gemini gives its wait in the body, as "53.2s".
    delays = (cause.delay.removesuffix("s") for cause in problem.details if cause.delay)
    return fault, retry_after(response.headers.get("Retry-After") or next(delays, None))


def _until_googles_midnight() -> float:
    now, zone = datetime.now(UTC), ZoneInfo(GOOGLES_TIME_ZONE)
    tomorrow = now.astimezone(zone).date() + timedelta(days=1)
    return (datetime.combine(tomorrow, time.min, zone) - now).total_seconds()

"""What live matches find out about their database: that it takes no saves, or was restored."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from math import inf
from time import monotonic

from django.db import Error as DatabaseError

from game.live.refusals import RefusedError
from game.models import Restoration

FAILING_FOR = 10.0
"""A player who was turned away retries within this, so a longer lull means that all is well."""

_LIKE_A_RESTORE = ("taken-over", "no-run", "signed-out", "sign-in-changed")

_failed_at = -inf


def note_failed_save() -> None:
    global _failed_at
    _failed_at = monotonic()


def saves_are_failing() -> bool:
    return monotonic() - _failed_at < FAILING_FOR


def true_cause(refusal: RefusedError, since: datetime) -> RefusedError:
    """To a match that was live at `since`, a restore looks like another tab or an ended run."""
    with suppress(DatabaseError):
        if refusal.reason in _LIKE_A_RESTORE and Restoration.objects.filter(at__gt=since).exists():
            return RefusedError("restored")
    return refusal

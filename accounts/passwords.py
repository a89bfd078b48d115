"""What a password may be, beyond Django's own rules."""

from __future__ import annotations

import regex
from django.core.exceptions import ValidationError

from accounts import callsigns
from accounts.models import Player

LEAST_BESIDES = 6
_PUNCTUATION = regex.compile(r"\p{P}")


class NotTheCallsignValidator:
    """A callsign is on every leaderboard, so it is anyone's first guess."""

    def validate(self, password: str, user: Player | None = None) -> None:
        callsign, bare = _bare(user.callsign if user else ""), _bare(password)
        if callsign and callsign in bare and len(bare.replace(callsign, "")) < LEAST_BESIDES:
            raise ValidationError(
                "This password is too like your callsign, which anyone can see.", code="callsign"
            )

    def get_help_text(self) -> str:
        return "Your password can’t be your callsign."


def _bare(text: str) -> str:
    folded = callsigns.fold(text)
    return _PUNCTUATION.sub("", folded) or folded

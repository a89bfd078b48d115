"""Limits on sign-ups and guesses. django-axes guards each callsign, and this each address."""

from __future__ import annotations

import ipaddress
import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import callsigns
from accounts.models import HourlyCount

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HourlyLimit:
    setting: str

    def reached(self, request: HttpRequest) -> bool:
        return HourlyCount.objects.filter(key=self._key(request), count__gte=self._most).exists()

    def spend(self, request: HttpRequest, subject: str = "") -> bool:
        """Counts one more, unless the address has none left for this subject."""
        key = self._key(request, subject)
        _, new = HourlyCount.objects.get_or_create(key=key, defaults={"hour": _this_hour()})
        if new:
            HourlyCount.objects.filter(hour__lt=_this_hour()).delete()
        if HourlyCount.objects.filter(key=key, count__lt=self._most).update(count=F("count") + 1):
            return True
        log.warning("%s has reached %s", address_of(request), self.setting)
        return False

    @property
    def _most(self) -> int:
        return int(getattr(settings, self.setting))

    def _key(self, request: HttpRequest, subject: str = "") -> str:
        counted = f"{address_of(request)} {_this_hour()} {subject}"
        return salted_hmac(self.setting, counted).hexdigest()


SIGN_UPS = HourlyLimit("SIGN_UPS_PER_HOUR")
SIGN_INS = HourlyLimit("SIGN_INS_PER_CALLSIGN_PER_HOUR")
FAILED_SIGN_INS = HourlyLimit("FAILED_SIGN_INS_PER_HOUR")


def _this_hour() -> datetime:
    return timezone.now().replace(minute=0, second=0, microsecond=0)


def wait_in_words() -> str:
    minutes = 60 - timezone.now().minute
    return "a minute" if minutes == 1 else f"{minutes} minutes"


def parse_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def address_of(request: HttpRequest) -> str:
    """An IPv6 subscriber holds a whole /64, so that counts as one address."""
    address = parse_address(request.META.get("REMOTE_ADDR") or "")
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False).network_address)
    return str(address or "127.0.0.1")


def attempted_callsign(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Folded, or each respelling of a callsign would earn a fresh set of guesses."""
    typed = (credentials or request.POST).get("username") or ""
    return callsigns.fold(str(typed))[: callsigns.MAX_CODE_POINTS]


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    context = {
        "title": "Too many wrong guesses",
        "message": f"Signing in to that callsign is paused. Try again in {seconds // 60} minutes.",
    }
    response = render(request, "refused.html", context, status=429)
    response["Retry-After"] = seconds
    return response

"""Believes X-Forwarded-For and X-Forwarded-Proto only from TRUSTED_PROXIES."""

from __future__ import annotations

import ipaddress
import logging
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from accounts.throttling import parse_address

log = logging.getLogger(__name__)

# A peer with no address came over a Unix socket, so it is on this machine.
LOCAL = ipaddress.ip_address("127.0.0.1")


class ForwardedMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        client = parse_address(request.META.get("REMOTE_ADDR") or "") or LOCAL
        if not _trusted(client):
            if request.META.pop("HTTP_X_FORWARDED_PROTO", None):
                _warn_once(str(client))
            return
        # Each proxy appends its peer. What stands before the first stranger, the stranger wrote.
        for hop in reversed(request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            address = parse_address(hop)
            if address is None or not _trusted(client):
                break
            client = address
        request.META["REMOTE_ADDR"] = str(client)


def _trusted(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)


@lru_cache(maxsize=256)
def _warn_once(peer: str) -> None:
    log.warning("Ignoring X-Forwarded-* from %s. If it is yours, add it to TRUSTED_PROXIES.", peer)

"""Addresses that are to be opened from outside the site."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def public_address(request: HttpRequest, path: str) -> str:
    address = request.build_absolute_uri(f"{settings.PUBLIC_URL or ''}{path}")
    return f"{settings.LAN_URL}{path}" if settings.LAN_URL and is_local(address) else address


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in THIS_COMPUTER

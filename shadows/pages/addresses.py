"""Addresses that are to be opened from outside the site."""

from django.conf import settings
from django.http import HttpRequest


def public_address(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(f"{settings.PUBLIC_URL or ''}{path}")

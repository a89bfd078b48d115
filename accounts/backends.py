"""Who a callsign and a secret belong to."""

from __future__ import annotations

from typing import Any

from django.contrib.auth.backends import AllowAllUsersModelBackend, ModelBackend
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import Player

BACKEND = f"{__name__}.KeyOrPasswordBackend"


class KeyOrPasswordBackend(ModelBackend):
    """It names a banned player too, so that the form can tell them. Their session opens nothing."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Player:
        named = Player.objects.filter(digest=Player.digest_of(username or "")).first()
        if named and named.is_opened_by(password or ""):
            return named
        if player := AllowAllUsersModelBackend().authenticate(request, username, password):
            return player
        # Or the next backend would hash the same password again.
        raise PermissionDenied

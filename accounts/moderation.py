"""What the admin pages of a player's runs, scores and memory have in common."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class PlayedAdmin(admin.ModelAdmin[Any]):
    """For rows that only play can make. They refer to each other, so none is deleted alone."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Django also asks this of every row that would go along with a deleted player.
        match = request.resolver_match
        return match is not None and (match.url_name or "").startswith("accounts_player_")

"""What the admin pages of a player's runs, scores and memory have in common."""

from __future__ import annotations

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts import callsigns


class CallsignSearchAdmin(admin.ModelAdmin[Any]):
    """A database minds accents, and SQLite most case, so callsigns are also searched without."""

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        words = [callsigns.searchable(word) for word in search_term.split()]
        for field in self.get_search_fields(request):
            if words and field.endswith("callsign"):
                lookup = f"{field.removesuffix('callsign')}folded__contains"
                found |= queryset.filter(*(Q((lookup, word)) for word in words))
        return found, repeats


class PlayedAdmin(CallsignSearchAdmin):
    """For rows that only play can make. They refer to each other, so none is deleted alone."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Django also asks this of every row that would go along with a deleted player.
        match = request.resolver_match
        return match is not None and (match.url_name or "").startswith("accounts_player_")


class ReadOnlyAdmin(PlayedAdmin):
    # Their pages on the site are for their own players.
    view_on_site = False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

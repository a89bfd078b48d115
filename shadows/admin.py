"""Challenge links in the admin: to be seen and withdrawn, never edited."""

from __future__ import annotations

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.moderation import PlayedAdmin
from shadows import links
from shadows.models import Link


@admin.register(Link)
class LinkAdmin(PlayedAdmin):
    list_display = ("id", "owner", "state", "made_at")
    list_filter = ("state",)
    list_select_related = ("owner",)
    search_fields = ("owner__callsign",)
    fields = readonly_fields = ("owner", "address", "state", "made_at")
    actions = ("withdraw",)
    view_on_site = False

    def address(self, link: Link) -> str:
        return link.get_absolute_url()

    @admin.action(description="Withdraw: end the link and its fights", permissions=["change"])
    def withdraw(self, request: HttpRequest, queryset: QuerySet[Link]) -> None:
        withdrawn = [link for link in queryset if links.withdraw(link.owner, link.token)]
        for link in withdrawn:
            self.log_change(request, link, "Withdrawn.")
        self.message_user(request, f"Links withdrawn: {len(withdrawn)}.")

"""Cases in the admin: to be read, never edited."""

from __future__ import annotations

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from accounts.moderation import ReadOnlyAdmin
from cases.models import Case, Entry


class EntryInline(admin.TabularInline[Entry, Case]):
    model = Entry
    fields = readonly_fields = ("number", "run", "showdown", "kit")
    ordering = ("run_id",)
    can_delete = False
    max_num = 0

    def run(self, entry: Entry) -> str:
        address = reverse("admin:game_run_change", args=[entry.run_id])
        return format_html('<a href="{}">Run {}</a>', address, entry.run_id)

    @admin.display(description="The enemy's kit")
    def kit(self, entry: Entry) -> str:
        return ", ".join(entry.look.kit) or "None"


@admin.register(Case)
class CaseAdmin(ReadOnlyAdmin):
    list_display = ("player", "number", "runs", "closed_at", "ending")
    list_filter = (("closed_at", admin.EmptyFieldListFilter),)
    search_fields = ("player__callsign",)
    fields = (*list_display, "last_words", "marks")
    inlines = (EntryInline,)

    def runs(self, case: Case) -> int:
        return case.counted.count()

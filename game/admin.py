"""Runs in the admin: to be read, never edited."""

from __future__ import annotations

from django.contrib import admin
from django.http import HttpRequest

from accounts.moderation import PlayedAdmin
from arena.records.level_record import LevelRecord
from arena.storage import salvage
from game.models import Attempt, Run


class AttemptInline(admin.TabularInline[Attempt, Run]):
    model = Attempt
    fields = readonly_fields = ("number", "level", "outcome", "summary", "rules_version")
    can_delete = False
    max_num = 0

    def summary(self, attempt: Attempt) -> str:
        record = salvage(LevelRecord, attempt.stored_record, attempt)
        if record is None:
            return "Its record cannot be read."
        return (
            f"{record.weapon} against {record.enemy_weapon}, {record.ticks} ticks, "
            f"{record.hits} of {record.shots} shots landed"
        )


@admin.register(Run)
class RunAdmin(PlayedAdmin):
    list_display = (
        "id",
        "player",
        "kind",
        "map_id",
        "difficulty",
        "outcome",
        "levels_won",
        "started_at",
    )
    list_filter = ("kind", "outcome", "difficulty", "map_id", "scripted")
    list_select_related = ("player",)
    search_fields = ("player__callsign",)
    # An open run's seed and plan would let whoever reads them cheat.
    exclude = ("seed", "stored_revision", "persona")
    inlines = (AttemptInline,)
    view_on_site = False

    def has_change_permission(self, request: HttpRequest, obj: Run | None = None) -> bool:
        return False

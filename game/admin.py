"""Runs, daily tries and earned perks in the admin: to be read, never edited."""

from __future__ import annotations

from django.contrib import admin

from accounts.moderation import ReadOnlyAdmin
from arena.plan import Setup
from arena.records.level_record import LevelRecord
from arena.storage import salvage
from game.models import Attempt, EarnedPerk, FirstTry, Run


class AttemptInline(admin.TabularInline[Attempt, Run]):
    model = Attempt
    fields = readonly_fields = (
        "number",
        "level",
        "outcome",
        "summary",
        "played_with",
        "rules_version",
    )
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

    def played_with(self, attempt: Attempt) -> str:
        setup = salvage(Setup, attempt.stored_setup, attempt)
        if setup is None:
            return "Its setup cannot be read."
        twist = f"the twist {setup.twist}" if setup.twist else "no twist"
        return f"{', '.join(setup.perks) or 'No perks'}; {twist}"


@admin.register(Run)
class RunAdmin(ReadOnlyAdmin):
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
    search_fields = ("player__callsign",)
    # An open run's seed and plan would let whoever reads them cheat.
    exclude = ("seed", "stored_revision", "persona")
    inlines = (AttemptInline,)
    readonly_fields = ("showdown",)

    @admin.display(boolean=True)
    def showdown(self, run: Run) -> bool:
        return run.showdown


@admin.register(FirstTry)
class FirstTryAdmin(ReadOnlyAdmin):
    list_display = fields = ("day", "player", "run")
    list_select_related = ("player", "run")
    search_fields = ("player__callsign",)
    date_hierarchy = "day"


@admin.register(EarnedPerk)
class EarnedPerkAdmin(ReadOnlyAdmin):
    list_display = fields = ("player", "name", "earned_at")
    list_filter = ("name",)
    search_fields = ("player__callsign",)

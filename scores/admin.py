"""Scores in the admin site. They can be hidden, never written."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.moderation import PlayedAdmin
from scores.models import Score
from scores.recording import set_hidden


@admin.register(Score)
class ScoreAdmin(PlayedAdmin):
    list_display = (
        "run_id",
        "player",
        "total",
        "map_id",
        "difficulty",
        "day",
        "outcome",
        "ranked",
        "hidden",
    )
    list_filter = ("hidden", "ranked", "outcome", "difficulty", "day")
    search_fields = ("player__callsign",)
    show_full_result_count = False
    readonly_fields = tuple(field.name for field in Score._meta.fields if field.name != "hidden")
    actions = ("hide", "show")

    def save_model(self, request: HttpRequest, obj: Score, form: object, change: bool) -> None:
        set_hidden(obj, hidden=obj.hidden)

    @admin.action(description="Hide from the leaderboard", permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Score]) -> None:
        self._set_hidden(request, queryset, hidden=True)

    @admin.action(description="Show on the leaderboard again", permissions=["change"])
    def show(self, request: HttpRequest, queryset: QuerySet[Score]) -> None:
        self._set_hidden(request, queryset, hidden=False)

    def _set_hidden(self, request: HttpRequest, queryset: QuerySet[Score], *, hidden: bool) -> None:
        scores = list(queryset)
        state = "Hidden" if hidden else "Shown"
        for score in scores:
            set_hidden(score, hidden=hidden)
            self.log_change(request, score, f"{state}.")
        self.message_user(request, f"{state}: {len(scores)}.")

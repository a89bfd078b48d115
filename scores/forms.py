"""The query strings of the score pages."""

from datetime import date

from django import forms
from django.utils import timezone

from arena.maps import MAPS
from scores.boards import Board, today, week_of
from scores.tiers import TIERS

LAST_PAGE = 100_000


class PageForm(forms.Form):
    page = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)

    def page_number(self) -> int:
        return int(self.cleaned_data["page"] or 1)


class BoardForm(PageForm):
    map = forms.CharField(required=False, max_length=32)
    period = forms.ChoiceField(required=False, choices=[("all", "All time"), ("week", "This week")])
    difficulty = forms.ChoiceField(required=False, choices=[(id_, id_) for id_ in TIERS])

    def clean_map(self) -> str:
        """A map that has left the game keeps its board."""
        map_id: str = self.cleaned_data["map"]
        if map_id and map_id not in MAPS and not Board(map_id).rows().exists():
            raise forms.ValidationError(f"There is no map called {map_id}.")
        return map_id

    def board(self) -> Board:
        chosen = self.cleaned_data
        week = week_of(timezone.now()) if chosen["period"] == "week" else None
        return Board(chosen["map"] or None, week, TIERS.get(chosen["difficulty"]))


class DayForm(PageForm):
    day = forms.DateField(required=False, input_formats=["%Y-%m-%d"])

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"] or today()
        if day > today():
            raise forms.ValidationError("That day has not come yet.")
        return day

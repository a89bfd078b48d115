"""The query strings of the score pages."""

from django import forms
from django.utils import timezone

from arena.maps import MAPS
from scores.boards import Board, week_of

LAST_PAGE = 100_000


class PageForm(forms.Form):
    page = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)

    def page_number(self) -> int:
        return int(self.cleaned_data["page"] or 1)


class BoardForm(PageForm):
    map = forms.ChoiceField(required=False, choices=[(id_, id_) for id_ in MAPS])
    period = forms.ChoiceField(required=False, choices=[("all", "All time"), ("week", "This week")])

    def board(self) -> Board:
        weekly = self.cleaned_data["period"] == "week"
        return Board(self.cleaned_data["map"] or None, week_of(timezone.now()) if weekly else None)

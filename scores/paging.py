"""Pages without a count: Django's Paginator counts every row, which grows with the site."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet

PAGE_SIZE = 20

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    number: int
    has_next: bool

    @property
    def skipped(self) -> int:
        """How many rows the earlier pages hold."""
        return (self.number - 1) * PAGE_SIZE


def page_of(rows: QuerySet[Row], number: int) -> Page[Row]:
    start = (number - 1) * PAGE_SIZE
    found = list(rows[start : start + PAGE_SIZE + 1])
    return Page(found[:PAGE_SIZE], number, has_next=len(found) > PAGE_SIZE)

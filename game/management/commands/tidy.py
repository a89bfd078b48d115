from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand
from django.template.defaultfilters import pluralize

from game.lifecycle import abandon_stale_runs


class Command(BaseCommand):
    help = "End and remember the runs that have been left open for ABANDON_AFTER_HOURS."

    def handle(self, *args: Any, **options: Any) -> None:
        ended = abandon_stale_runs()
        self.stdout.write(f"Ended {ended} abandoned run{pluralize(ended)}.")

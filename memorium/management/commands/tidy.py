from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand
from django.template.defaultfilters import pluralize

from memorium.process.housekeeping import tidy


class Command(BaseCommand):
    help = "End the runs left open for ABANDON_AFTER_HOURS, and drop expired sessions."

    def handle(self, *args: Any, **options: Any) -> None:
        ended = tidy()
        self.stdout.write(f"Ended {ended} abandoned run{pluralize(ended)}.")

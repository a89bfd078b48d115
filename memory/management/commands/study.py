from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from memory.evaluation import studies
from memory.evaluation.chart import chart

TABLES = {"arms": studies.arms, "reads": studies.reads, "duels": studies.duels}


class Command(BaseCommand):
    help = "Repeat one of the published measurements: a Markdown table, or the chart as SVG."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", choices=[*TABLES, "chart"])
        parser.add_argument("--seeds", type=int, default=200, metavar="N", help="(default: 200)")
        parser.add_argument("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")

    def handle(self, *args: Any, name: str, seeds: int, first_seed: int, **options: Any) -> None:
        if seeds < 1:
            raise CommandError(f"--seeds is {seeds}, but must be 1 or more.")
        if name == "chart":
            self.stdout.write(chart(studies.careers(seeds, first_seed)))
            return
        for index, row in enumerate(TABLES[name](seeds, first_seed)):
            self.stdout.write(f"| {' | '.join(row)} |")
            if not index:
                self.stdout.write("| --- " * len(row) + "|")

from __future__ import annotations

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from memory.evaluation import learning, studies
from memory.evaluation.chart import chart
from memory.evaluation.summary import Row

TABLES = {
    "arms": studies.arms,
    "reads": studies.reads,
    "duels": studies.duels,
    "start": studies.start,
    "picks": learning.picks,
    "depth": learning.depth,
}


class Command(BaseCommand):
    help = "Repeat one of the published measurements: a Markdown table, or the chart as SVG."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", choices=[*TABLES, "people", "chart"])
        parser.add_argument("--seeds", type=int, default=200, metavar="N", help="(default: 200)")
        parser.add_argument("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
        parser.add_argument(
            "--picks", type=Path, metavar="FILE", help="for people: a CSV file of their moves"
        )

    def handle(self, *args: Any, name: str, seeds: int, first_seed: int, **options: Any) -> None:
        if seeds < 1:
            raise CommandError(f"--seeds is {seeds}, but must be 1 or more.")
        if name == "chart":
            self.stdout.write(chart(studies.careers(seeds, first_seed)))
        elif name == "people":
            self._people(options["picks"])
        else:
            self._table(TABLES[name](seeds, first_seed))

    def _people(self, path: Path | None) -> None:
        if path is None:
            raise CommandError("people needs --picks FILE: see docs/evaluation.md.")
        try:
            self._table(learning.people(path))
        except (OSError, ValueError, csv.Error) as error:
            raise CommandError(f"{path}: {error}") from error

    def _table(self, rows: Iterable[Row]) -> None:
        for index, row in enumerate(rows):
            self.stdout.write(f"| {' | '.join(row)} |")
            if not index:
                self.stdout.write("| --- " * len(row) + "|")

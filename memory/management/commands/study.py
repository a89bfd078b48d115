from __future__ import annotations

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from arena.play.bots import BotError, load_bot
from memory.evaluation import learning, studies
from memory.evaluation.chart import chart
from memory.evaluation.pars import pars
from memory.evaluation.perks import perks
from memory.evaluation.showdowns import showdowns
from memory.evaluation.summary import TableRow
from memory.evaluation.trials import Sample
from memory.evaluation.tricks import tricks
from memory.management.options import add_rehearsal

TABLES = {
    "arms": studies.arms,
    "reads": studies.reads,
    "duels": studies.duels,
    "start": studies.start,
    "picks": learning.picks,
    "depth": learning.depth,
    "pars": pars,
    "perks": perks,
    "showdowns": showdowns,
}


class Command(BaseCommand):
    help = "Repeat one of the published measurements: a Markdown table, or the chart as SVG."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", choices=[*TABLES, "tricks", "people", "chart"])
        parser.add_argument("--seeds", type=int, default=200, metavar="N", help="(default: 200)")
        parser.add_argument("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
        parser.add_argument(
            "--picks", type=Path, metavar="FILE", help="for people: a CSV file of their moves"
        )
        parser.add_argument(
            "--bots", nargs="+", default=[], metavar="FILE.py", help="for tricks: two or more bots"
        )
        add_rehearsal(parser)

    def handle(self, *args: Any, name: str, seeds: int, first_seed: int, **options: Any) -> None:
        if seeds < 1:
            raise CommandError(f"--seeds is {seeds}, but must be 1 or more.")
        sample = Sample(seeds, first_seed, options["rehearsal"])
        if name == "chart":
            self.stdout.write(chart(studies.careers(sample)))
        elif name == "people":
            self._people(options["picks"])
        elif name == "tricks":
            self._tricks(options["bots"], sample)
        else:
            self._table(TABLES[name](sample))

    def _people(self, path: Path | None) -> None:
        if path is None:
            raise CommandError("people needs --picks FILE: see docs/evaluation.md.")
        try:
            self._table(learning.people(path))
        except (OSError, ValueError, csv.Error) as error:
            raise CommandError(f"{path}: {error}") from error

    def _tricks(self, files: list[str], sample: Sample) -> None:
        if len(files) < 2:
            raise CommandError("tricks needs --bots and two or more files: see docs/evaluation.md.")
        try:
            self._table(tricks([load_bot(file) for file in files], sample))
        except BotError as error:
            raise CommandError(error) from error

    def _table(self, rows: Iterable[TableRow]) -> None:
        for index, row in enumerate(rows):
            self.stdout.write(f"| {' | '.join(row)} |")
            if not index:
                self.stdout.write("| --- " * len(row) + "|")

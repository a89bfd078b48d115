from __future__ import annotations

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import pluralize
from tqdm import tqdm

from game.models import Attempt
from game.transports.interpreter import give_way_to_live_matches
from memorium.data import fight_rows, spreadsheet
from memorium.data.replacing import replacing


class Command(BaseCommand):
    help = "Write one row for each fight, for a notebook or a spreadsheet. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as fights.csv")
        parser.add_argument(
            "--names",
            action="store_true",
            help="give callsigns in place of codes, and each run's id and time",
        )

    def run_from_argv(self, argv: list[str]) -> None:
        give_way_to_live_matches()
        super().run_from_argv(argv)

    def handle(self, *, file: Path, names: bool, **options: Any) -> None:
        if file.suffix.lower() != ".csv":
            raise CommandError(f"An export is a CSV file, but {file} does not end in .csv.")
        try:
            written = self.export(file.expanduser(), names)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        naming = "It names players." if names else "Players have codes in place of callsigns."
        self.stdout.write(f"Wrote {written:,} fight{pluralize(written)} to {file}. {naming}")

    def export(self, path: Path, names: bool) -> int:
        earlier = spreadsheet.columns_of(path) if path.is_file() and path.stat().st_size else None
        if earlier not in (None, fight_rows.columns(names=True), fight_rows.columns(names=False)):
            raise CommandError(f"{path} exists and is not an export. Give the name of a new file.")

        def leave_out(attempt: Attempt) -> None:
            if earlier:
                raise CommandError(
                    f"{attempt} is damaged, and {path} may hold the only copy, so it was kept. "
                    "Give the name of a new file."
                )
            self.stderr.write(f"{attempt} is damaged, and is left out.")

        rows = fight_rows.rows(names=names, on_damage=leave_out)
        with (
            replacing(path) as file,
            tqdm(rows, unit=" fights", leave=False, disable=None) as shown,
        ):
            return spreadsheet.write(file, fight_rows.columns(names=names), shown)

from __future__ import annotations

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from memorium.data import backups


class Command(BaseCommand):
    help = "Write the whole site to one file. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="such as memorium.zip")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            backups.write(file.expanduser())
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {file}. It holds the site's secret key, so keep it private.")

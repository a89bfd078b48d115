from __future__ import annotations

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from accounts.models import Player
from memorium.data import backups, carry_over, damage
from memorium.data.backup_file import Backup
from memorium.data.database import migrate
from memorium.settings import environment, storage


class Command(BaseCommand):
    help = "Replace the site with a backup, after backing up what it holds. Safe while serving."
    # Some of them open the database, which may be damaged.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, help="made by `memorium backup`, or the folder that it unpacks to"
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with backups.prepared(file.expanduser()) as backup:
                self._restore(backup)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error

    def _restore(self, backup: Backup) -> None:
        manifest = backup.manifest
        another_key = manifest.secret_key != settings.SECRET_KEY
        if another_key and environment.text("SECRET_KEY"):
            raise CommandError(
                "SECRET_KEY is not the backup's, and every player would be signed out, so nothing "
                "was changed. Set it to the secret_key in the backup's manifest.json, and restore."
            )
        if damage.is_damaged(thorough=True):
            self._replace_damaged_site(backup)
        else:
            self._replace_site(backup)
        self.stdout.write(f"Restored the site as it was at {manifest.made_at:%Y-%m-%d %H:%M %Z}.")
        if another_key:
            storage.write_key(settings.DATA_DIR, manifest.secret_key)
            self.stdout.write("The backup's secret key is now in use: restart any running server.")

    def _replace_site(self, backup: Backup) -> None:
        migrate()
        if Player.objects.exists():
            kept = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            backups.write(kept)
            self.stdout.write(f"What the site held until now is in {kept}.")
        backups.load(backup)

    def _replace_damaged_site(self, backup: Backup) -> None:
        with damage.set_aside() as aside:
            salvaged = _salvage(aside)
            migrate()
            backups.load(backup, salvaged)
        self.stdout.write(f"The damaged database is now {aside}. Restart any running server.")
        if salvaged is None:
            self.stdout.write("It could not say what players have deleted since the backup.")


def _salvage(file: Path) -> carry_over.CarryOver | None:
    with damage.opened_to_salvage(file) as database:
        try:
            return carry_over.gather(database)
        except DatabaseError:
            return None

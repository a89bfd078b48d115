from __future__ import annotations

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from accounts.models import Player
from memorium.data import backups
from memorium.data.database import migrate
from memorium.settings import environment, storage


class Command(BaseCommand):
    help = "Replace the site with a backup, after backing up what it holds. Safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="made by `memorium backup`")

    def handle(self, *, file: Path, **options: Any) -> None:
        file = file.expanduser()
        try:
            manifest = backups.read_manifest(file)
            migrate()
            self._keep_what_is_here()
            backups.restore(file)
        except backups.BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        self.stdout.write(f"Restored the site as it was at {manifest.made_at:%Y-%m-%d %H:%M} UTC.")
        if manifest.secret_key != settings.SECRET_KEY:
            self._adopt(manifest.secret_key)

    def _keep_what_is_here(self) -> None:
        if Player.objects.exists():
            kept = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
            backups.write(kept)
            self.stdout.write(f"What the site held until now is in {kept}.")

    def _adopt(self, key: str) -> None:
        if environment.text("SECRET_KEY"):
            self.stderr.write(
                "SECRET_KEY is not the backup's, so players with no password would lose their "
                "callsigns. Set it to the secret_key in the backup's manifest.json."
            )
        else:
            storage.write_key(settings.DATA_DIR, key)
            self.stdout.write("The backup's secret key is now in use: restart any running server.")

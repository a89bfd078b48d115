"""`memorium key`: how a host gives a callsign back to a player who has lost the way in."""

from __future__ import annotations

from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.lookup import player_named


class Command(BaseCommand):
    help = "Print the key with which a callsign signs in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("callsign")
        parser.add_argument(
            "--new", action="store_true", help="replace it first, and sign every browser out"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        player = player_named(options["callsign"])
        if not player.may_have_key:
            raise CommandError(f"{player} is staff, and has no key. Use `memorium changepassword`.")
        if options["new"]:
            player.replace_key()
        player.forgive_guesses()
        self.stdout.write(player.current_key())

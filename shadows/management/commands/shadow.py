from __future__ import annotations

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.lookup import player_named
from arena.personas import persona_text
from arena.shadowing import RUNS_NEEDED
from shadows.scouting import shadow_of


class Command(BaseCommand):
    help = "Print a player's shadow as a persona file, for simulate and evaluate."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("callsign")

    def handle(self, *_: Any, callsign: str, **options: Any) -> None:
        player = player_named(callsign)
        shadow = shadow_of(player)
        if shadow is None:
            raise CommandError(
                f"{player.callsign} has no shadow yet: that takes {RUNS_NEEDED} remembered runs."
            )
        # No callsign, so that the file is ASCII however a shell encodes what it redirects.
        self.stdout.write(f"# A shadow, fitted from {len(shadow.fights)} fights.")
        self.stdout.write(persona_text(shadow.persona))

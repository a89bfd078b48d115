from __future__ import annotations

import json
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from accounts.lookup import player_named
from game.lifecycle import erase_memory


class Command(BaseCommand):
    help = "Erase all that the enemy remembers about a player, and their replays. Scores stay."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("callsign")
        parser.add_argument("--json", action="store_true", help="print JSON and nothing else")

    def handle(self, *args: Any, callsign: str, **options: Any) -> None:
        player = player_named(callsign)
        erase_memory(player)
        if options["json"]:
            self.stdout.write(json.dumps({"callsign": player.callsign, "erased": True}))
        else:
            self.stdout.write(f"{player.callsign} is a stranger to the enemy again.")

from __future__ import annotations

import json
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import Player
from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import DEFAULT_MAP, MAPS
from arena.personas import PersonaError
from arena.play.bots import BotError
from arena.play.entrants import chosen_entrant
from arena.terms import DIFFICULTIES
from cases import facade as cases
from game import lifecycle
from game.live.refusals import RefusedError
from game.models import Run
from game.scoring import score_of
from game.scripted import play_run
from memory import facade as memory


class Command(BaseCommand):
    help = "Play scripted runs under a callsign. The enemy remembers them; they are never ranked."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("callsign", help="a new callsign, or one that this command made")
        who = parser.add_mutually_exclusive_group(required=True)
        who.add_argument("--persona", metavar="FILE", help="a TOML file, or a shipped persona")
        who.add_argument("--bot", metavar="FILE.py", help="a Python file that defines Bot")
        parser.add_argument("--runs", type=int, default=1, metavar="N", help="(default: 1)")
        parser.add_argument("--map", type=str.lower, choices=list(MAPS))
        parser.add_argument(
            "--difficulty",
            type=str.lower,
            choices=DIFFICULTIES,
            help="(default: normal)",
        )
        parser.add_argument("--seed", type=int, help="make the runs repeatable")
        parser.add_argument("--daily", action="store_true", help="play today's daily run")
        parser.add_argument("--json", action="store_true", help="print JSON and nothing else")

    def handle(self, *args: Any, callsign: str, runs: int, **options: Any) -> None:
        if runs < 1:
            raise CommandError(f"--runs is {runs}, but must be 1 or more.")
        for name in ("map", "difficulty", "seed"):
            if options["daily"] and options[name] is not None:
                raise CommandError(f"The daily run has its own {name}. Leave out --{name}.")
        try:
            entrant = chosen_entrant(options["persona"], options["bot"])
        except (PersonaError, BotError) as error:
            raise CommandError(error) from error
        player, is_new = _scripted_player(callsign)
        reports: list[dict[str, Any]] = []
        for _ in range(runs):
            played = memory.current_briefing(player).runs
            run = _start(player, played, options)
            try:
                play_run(run, entrant, played)
            except BotError as error:
                # Left open, the run would be abandoned later, and the enemy would remember it.
                player.perks.filter(earned_at__gte=run.started_at).delete()
                cases.end_run(run.pk, run.progress, records=())
                (player if is_new and not reports else run).delete()
                raise CommandError(f"{error}\nThe run that it was playing was not kept.") from error
            except RefusedError as error:
                raise CommandError(f"Run {run.pk} was interrupted. {error}") from error
            memory.rehearse_now(player)
            reports.append(report := _report(run))
            if not options["json"]:
                levels = f"{run.levels_won} of {len(LEVELS)} levels"
                self.stdout.write(f"{run}: {run.outcome}, {levels}, {report['score']} points.")
        if options["json"]:
            self.stdout.write(json.dumps({"callsign": player.callsign, "runs": reports}))


def _scripted_player(callsign: str) -> tuple[Player, bool]:
    """The callsign's player, and whether it has just been made."""
    try:
        player = Player.objects.get_by_natural_key(callsign)
    except Player.DoesNotExist:
        try:
            return Player.objects.create_user(callsign, scripted=True), True
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
    if not player.scripted:
        raise CommandError(f"{player.callsign} belongs to a person. Choose another callsign.")
    if not player.is_active:
        raise CommandError(f"{player.callsign} is banned. Choose another callsign.")
    return player, False


def _start(player: Player, played: int, options: dict[str, Any]) -> Run:
    if options["daily"]:
        return lifecycle.start_daily(player, scripted=True)
    return lifecycle.start_run(
        player,
        options["map"] or DEFAULT_MAP,
        seed=None if options["seed"] is None else derive_seed(options["seed"], "run", played),
        scripted=True,
        difficulty=options["difficulty"] or "normal",
    )


def _report(run: Run) -> dict[str, Any]:
    return {
        "id": run.pk,
        "map": run.map_id,
        "outcome": run.outcome,
        "levels_won": run.levels_won,
        "score": score_of(run),
        "difficulty": run.difficulty,
        "perks": run.perks,
        "showdown": run.showdown,
        "day": run.day and run.day.isoformat(),
    }

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from arena.perks import PERKS
from arena.personas import PersonaError
from arena.play.bots import BotError
from arena.play.entrants import chosen_entrant, load_entrant
from arena.reads import READS
from arena.terms import DIFFICULTIES
from memory.evaluation.pool import run_experiment
from memory.evaluation.summary import ArmSummary, summarise
from memory.evaluation.trials import HANDICAPS, MAIN_ARMS, MOST_HISTORIES, Experiment
from memory.management.options import add_rehearsal

HEADINGS = ("Arm", "Levels won", "95% interval", "First contact", "Timeouts", "Has a read")
DRAWN_OTHER = "The other arm remembers personas with random habits. --other FILE names someone."


class Command(BaseCommand):
    help = "Measure a scripted player against a stranger, its own memory and another's."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        who = parser.add_mutually_exclusive_group(required=True)
        who.add_argument("--persona", metavar="FILE", help="a TOML file, or a shipped persona")
        who.add_argument("--bot", metavar="FILE.py", help="a Python file that defines Bot")
        add = parser.add_argument
        add(
            "--other",
            metavar="FILE",
            help="the persona or bot that the other arm remembers (default: a persona's "
            "opposite, or for a bot, personas with random habits)",
        )
        add("--seeds", type=int, default=200, metavar="N", help="five levels each (default: 200)")
        add("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
        add("--runs", type=int, default=2, metavar="N", help="runs remembered (default: 2)")
        add(
            "--histories",
            type=int,
            default=MOST_HISTORIES,
            metavar="N",
            help=f"memories that share the seeds (default: {MOST_HISTORIES})",
        )
        add_rehearsal(parser)
        add(
            "--arm",
            action="append",
            default=[],
            choices=[*HANDICAPS, *READS],
            help="a further arm: own memory with a part left out, or one read alone",
        )
        add(
            "--perk",
            action="append",
            default=[],
            choices=PERKS,
            help="one to carry in every level that is measured (default: none)",
        )
        add(
            "--difficulty",
            default="normal",
            choices=DIFFICULTIES,
            help="the enemy's reaction time and aim (default: normal)",
        )
        add("--json", action="store_true", help="print JSON and nothing else")

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("seeds", "runs", "histories"):
            if options[name] < 1:
                raise CommandError(f"--{name} is {options[name]}, but must be 1 or more.")
        try:
            summaries = summarise(run_experiment(_experiment(options)))
        except (PersonaError, BotError) as error:
            raise CommandError(error) from error
        if options["json"]:
            self.stdout.write(json.dumps({arm: asdict(one) for arm, one in summaries.items()}))
            return
        for row in (HEADINGS, *(_row(arm, summary) for arm, summary in summaries.items())):
            self.stdout.write("".join(f"{cell:<16}" for cell in row).rstrip())
        if options["bot"] and options["other"] is None:
            self.stdout.write(DRAWN_OTHER)


def _experiment(options: dict[str, Any]) -> Experiment:
    return Experiment(
        chosen_entrant(options["persona"], options["bot"]),
        options["seeds"],
        options["first_seed"],
        tuple(dict.fromkeys([*MAIN_ARMS, *options["arm"]])),
        options["runs"],
        options["difficulty"],
        None if options["other"] is None else load_entrant(options["other"]),
        options["rehearsal"],
        options["histories"],
        tuple(options["perk"]),
    )


def _row(arm: str, summary: ArmSummary) -> tuple[str, ...]:
    contact = summary.seconds_to_first_contact
    return (
        arm,
        f"{summary.level_win_rate:.0%} of {summary.levels}",
        f"{summary.interval[0]:.0%} to {summary.interval[1]:.0%}",
        "never" if contact is None else f"{contact} s",
        f"{summary.timeout_rate:.1%}",
        f"{summary.briefings_with_a_read:.0%}",
    )

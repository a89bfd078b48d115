from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from arena.personas import PersonaError, load_persona
from arena.reads import READS
from arena.terms import DIFFICULTIES
from memory.evaluation.pool import run_experiment
from memory.evaluation.summary import ArmSummary, summarise
from memory.evaluation.trials import MAIN_ARMS, NEUTRAL_WEAPON, Experiment

HEADINGS = ("Arm", "Levels won", "95% interval", "First contact", "Timeouts", "Has a read")


class Command(BaseCommand):
    help = "Measure a scripted player against a stranger, its own memory and another's."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--persona", required=True, metavar="FILE", help="a TOML file, or a shipped persona")
        add("--seeds", type=int, default=200, metavar="N", help="five levels each (default: 200)")
        add("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
        add("--runs", type=int, default=2, metavar="N", help="runs remembered (default: 2)")
        add(
            "--arm",
            action="append",
            default=[],
            choices=[NEUTRAL_WEAPON, *READS],
            help="a further arm: own memory without its weapon pick, or one read alone",
        )
        add(
            "--difficulty",
            default="normal",
            choices=DIFFICULTIES,
            help="the enemy's reaction time and aim (default: normal)",
        )
        add("--json", action="store_true", help="print JSON and nothing else")

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("seeds", "runs"):
            if options[name] < 1:
                raise CommandError(f"--{name} is {options[name]}, but must be 1 or more.")
        try:
            persona = load_persona(options["persona"])
        except PersonaError as error:
            raise CommandError(error) from error
        arms = tuple(dict.fromkeys([*MAIN_ARMS, *options["arm"]]))
        experiment = Experiment(
            persona,
            options["seeds"],
            options["first_seed"],
            arms,
            options["runs"],
            options["difficulty"],
        )
        summaries = summarise(run_experiment(experiment))
        if options["json"]:
            self.stdout.write(json.dumps({arm: asdict(one) for arm, one in summaries.items()}))
            return
        for row in (HEADINGS, *(_row(arm, summary) for arm, summary in summaries.items())):
            self.stdout.write("".join(f"{cell:<16}" for cell in row).rstrip())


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

from __future__ import annotations

import json
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from arena.perks import PERKS
from arena.personas import PersonaError
from arena.play.bots import BotError
from arena.play.entrants import chosen_entrant, load_entrant
from arena.reads import READS
from arena.terms import DIFFICULTIES
from memory import services
from memory.cognee.client import CogneeClient
from memory.evaluation.consulting import Consultation
from memory.evaluation.pool import run_trials
from memory.evaluation.summary import ArmSummary, summarise
from memory.evaluation.trials import HANDICAPS, MAIN_ARMS, MOST_HISTORIES, Cluster, Experiment
from memory.management.options import add_rehearsal
from memory.services import advisers
from memory.services.faults import ServiceError
from memory.services.notices import passed_over
from memory.services.plugged import NAMING

SERVICES = "services"
NO_SERVICES = "--arm services needs Cognee or a strategist. Set COGNEE_URL, a model or STRATEGIST."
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
            choices=[SERVICES, *HANDICAPS, *READS],
            help="a further arm: own memory with the configured Cognee and strategist, "
            "own memory with a part left out, or one read alone",
        )
        add(
            "--strategist",
            metavar="MODULE:FUNCTION",
            help="a further arm: own memory, with this function choosing the tactics",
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
            experiment = _experiment(options)
            with ExitStack() as stack:
                consulted = list(_consultations(experiment, options, stack))
                clusters = self._play(experiment, consulted)
        except (PersonaError, BotError, ServiceError) as error:
            raise CommandError(error) from error
        self._report(clusters, consulted, options)
        for one in consulted:
            if not one.clusters:
                raise CommandError(f"The {one.arm} arm has no figure: no level had usable answers.")
            if one.datasets:
                raise CommandError("Cognee did not delete every dataset.")

    def _play(self, experiment: Experiment, consulted: list[Consultation]) -> list[Cluster]:
        for line in (line for one in consulted for line in one.forecast()):
            self.stderr.write(line, str)
        trials = run_trials(experiment)
        for one in consulted:
            try:
                with _terminated_as_if_interrupted():
                    one.play(trials)
            finally:
                for name in (dataset.name for dataset in one.datasets):
                    self.stderr.write(f"Cognee may still hold the dataset {name}. Delete it there.")
        return [cluster for trial in trials for cluster in trial.clusters]

    def _report(
        self, clusters: list[Cluster], consulted: list[Consultation], options: dict[str, Any]
    ) -> None:
        summaries = summarise(clusters)
        summaries |= {
            one.arm: summarise(one.clusters)[one.arm] for one in consulted if one.clusters
        }
        if options["json"]:
            figures = {arm: asdict(one) for arm, one in summaries.items()}
            for one in consulted:
                if one.clusters:
                    figures[one.arm]["answers"] = one.counts()
            self.stdout.write(json.dumps(figures))
        else:
            for row in (HEADINGS, *(_row(arm, summary) for arm, summary in summaries.items())):
                self.stdout.write("".join(f"{cell:<16}" for cell in row).rstrip())
            if options["bot"] and options["other"] is None:
                self.stdout.write(DRAWN_OTHER)
        for one in consulted:
            stream = self.stderr if options["json"] else self.stdout
            stream.write("\n  ".join([f"\nThe {one.arm} arm", *one.account()]), str)


def _consultations(
    experiment: Experiment, options: dict[str, Any], stack: ExitStack
) -> Iterator[Consultation]:
    """Whatever can be checked at no cost is checked here, before any level is played."""
    if SERVICES in options["arm"]:
        if not services.any_configured():
            raise CommandError(" ".join([NO_SERVICES, *passed_over()]))
        cognee = stack.enter_context(CogneeClient()) if services.cognee_configured() else None
        if cognee:
            cognee.check_access_control()
            cognee.find("evaluate")
        adviser = advisers.configured() if services.provider() else None
        yield Consultation(SERVICES, experiment, adviser, cognee)
    if options["strategist"] is not None:
        try:
            yield Consultation("strategist", experiment, advisers.plugged(options["strategist"]))
        except ServiceError as error:
            raise CommandError(f"{error.detail}\n{NAMING}") from None


@contextmanager
def _terminated_as_if_interrupted() -> Iterator[None]:
    """So that `kill` and `timeout` leave no dataset behind either."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _experiment(options: dict[str, Any]) -> Experiment:
    return Experiment(
        chosen_entrant(options["persona"], options["bot"]),
        options["seeds"],
        options["first_seed"],
        tuple(dict.fromkeys([*MAIN_ARMS, *(arm for arm in options["arm"] if arm != SERVICES)])),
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

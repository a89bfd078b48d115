from __future__ import annotations

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.models import Run
from game.replays.verification import verify
from game.transports.interpreter import give_way_to_live_matches


class Command(BaseCommand):
    help = "Re-simulate finished runs from their inputs, and fail if a score does not match."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "runs",
            metavar="RUN",
            nargs="*",
            type=int,
            help="a run's number, as in its address (default: every finished run and fight)",
        )
        parser.add_argument("--json", action="store_true", help="print a JSON list of verdicts")

    def run_from_argv(self, argv: list[str]) -> None:
        # Not in `handle`, where it would slow a program that only calls the command.
        give_way_to_live_matches()
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        named = [_finished_run(number) for number in options["runs"]]
        finished = Run.objects.ended().order_by("pk")
        verdicts = []
        for run in named or finished:
            verdicts.append(verdict := verify(run))
            if not options["json"]:
                self.stdout.write(f"Run {run.pk}: {verdict.status}. {verdict.message}")
        if options["json"]:
            self.stdout.write(json.dumps([asdict(verdict) for verdict in verdicts]))
        elif not verdicts:
            self.stdout.write("No run has finished yet.")
        if failed := [str(verdict.run) for verdict in verdicts if verdict.status == "mismatch"]:
            raise CommandError(f"These runs do not match their inputs: {', '.join(failed)}.")


def _finished_run(number: int) -> Run:
    run = Run.objects.filter(pk=number).first()
    if run is None:
        raise CommandError(f"There is no run {number}.")
    if run.is_open:
        raise CommandError(f"Run {number} is still being played.")
    return run

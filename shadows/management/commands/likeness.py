from __future__ import annotations

import json
from dataclasses import asdict
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from memory.evaluation.pool import in_parallel
from shadows.likeness import CLOSE_POINTS, LINE_UP, Resemblance, compare, summarise


class Command(BaseCommand):
    help = "Measure how like their owners shadows are, on invented scripted players."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--owners", type=int, default=32, metavar="N", help="a multiple of 8 (default: 32)")
        add("--levels", type=int, default=100, metavar="N", help="for a win rate (default: 100)")
        add("--first-seed", type=int, default=0, metavar="N", help="(default: 0)")
        add("--json", action="store_true", help="print JSON and nothing else")

    def handle(self, *_: Any, owners: int, levels: int, first_seed: int, **options: Any) -> None:
        if owners < 1 or owners % LINE_UP:
            raise CommandError(f"--owners is {owners}, but must be {LINE_UP} or a multiple of it.")
        if levels < 1:
            raise CommandError(f"--levels is {levels}, but must be 1 or more.")
        seeds = range(first_seed, first_seed + owners)
        likeness = summarise(in_parallel(partial(compare, levels=levels), seeds, "owners"))
        self.stdout.write(json.dumps(asdict(likeness)) if options["json"] else _table(likeness))


def _table(likeness: Resemblance) -> str:
    counts = {
        **{f"Studying the shadow finds the {key}": n for key, n in likeness.found.items()},
        "It finds all three": likeness.found_all,
        "Studying the owner finds all three": likeness.found_all_in_owner,
        f"Matched to its owner among {LINE_UP}": likeness.matched,
        f"Wins within {CLOSE_POINTS} points of its owner": likeness.within_15_points,
    }
    rows = {
        **{
            name: f"{n} of {likeness.owners} ({n / likeness.owners:.0%})"
            for name, n in counts.items()
        },
        "Mean gap in levels won": f"{likeness.mean_gap_points} points",
        "Mean lead of the shadow": f"{likeness.mean_lead_points:+} points",
    }
    return "\n".join(f"{name:<40}{figure}" for name, figure in rows.items())

"""`scripts/bench [NAME] [--json] [--quick] [--against CHECKOUT]`."""

from __future__ import annotations

import argparse
import json
import os
import signal
import sys
from importlib import import_module
from pathlib import Path

import django

from benchmarks.rig import machine
from benchmarks.rig.figures import BenchmarkError, Figures, as_lines

ROWS = {
    "match": "server CPU for a live match, over that of a stock Channels echo consumer",
    "capacity": "matches that one process holds, on Daphne, uvicorn and gunicorn",
    "classroom": "a class of 40 on a default `memorium serve`, with replays and rehearsals",
    "rush": "160 players who start at once on a default `memorium serve`",
    "strain": "a huge form, a long erase, a stopped clerk and 40 sign-ins, beside live matches",
    "storage": "a download of 1,000 runs, and a commit that waits for the disk",
    "replay": "a replay's second viewing, over its first",
    "kills": "what is lost or doubled when a site's processes are killed 200 times",
    "step": "headless levels with the full enemy, in multiples of real time",
    "gym": "a step through `gymnasium.make`, over the same ticks played bare",
    "start": '"Start run" with Cognee hanging, over the same with none configured',
    "growth": "end-of-run memory work and the leaderboard, with 100 times the data",
    "soak": "a web worker's memory through ten minutes of 20 matches",
    "client": "the browser's script time, first download and traffic",
}


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.against and options.name != "step":
        parser.error("only `step` can be measured --against another checkout")
    # So that a benchmark which is told to stop still stops the servers that it started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    names = [options.name] if options.name else list(ROWS)
    extras = {"against": options.against} if options.against else {}
    rows = {name: _measure(name, quick=options.quick, **extras) for name in names}
    report = {
        **(rows[options.name] if options.name else rows),
        "quick": options.quick,
        "machine": machine.describe(),
    }
    print(json.dumps(report, indent=2) if options.json else "\n".join(as_lines(report)))
    if errors := [f"{name}: {row['error']}" for name, row in rows.items() if "error" in row]:
        sys.exit("\n".join(errors))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Measure Memorium on loopback. All the benchmarks take about 50 minutes.",
        epilog="\n".join(f"  {name:11}{about}" for name, about in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "name", nargs="?", choices=ROWS, metavar="NAME", help="one of those below (default: all)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.add_argument(
        "--quick", action="store_true", help="a short, small trial, whose figures are only rough"
    )
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="for step: compare with this folder's code"
    )
    return parser


def _measure(name: str, *, quick: bool, **extras: Path) -> Figures:
    print(f"Measuring {ROWS[name]}", file=sys.stderr)
    try:
        figures: Figures = import_module(f"benchmarks.{name}").measure(quick=quick, **extras)
    except (BenchmarkError, TimeoutError) as error:
        return {"error": str(error)}
    return figures


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)

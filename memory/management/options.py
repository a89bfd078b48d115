"""Options that the measuring commands share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError

from memory.strategy.rehearsal import DEFAULT_SECONDS

LONGEST_REHEARSAL = 600


def add_rehearsal(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rehearsal",
        type=seconds,
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help=f"the enemy's budget after each run, or 0 for none (default: {DEFAULT_SECONDS:g})",
    )


def seconds(text: str) -> float:
    if not 0 <= float(text) <= LONGEST_REHEARSAL:
        raise ArgumentTypeError(f"{text} is not from 0 to {LONGEST_REHEARSAL}")
    return float(text)

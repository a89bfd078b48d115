"""Golden tapes: a setup, the commands of each tick, and what came of them when they were made."""

import json
import lzma
import zlib
from dataclasses import asdict, dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.records.level_record import LevelRecord
from arena.records.scoring import score_run
from arena.storage import load
from arena.world.command import Command

FOLDER = Path(__file__).parent
CHECK_EVERY = 60


@dataclass
class Tape:
    name: str
    setup: dict
    changes: list[list[int]]
    """For each field of a command, how it changed at each tick. That packs well."""
    checksums: list[int]
    record: dict
    score: dict

    @property
    def commands(self):
        return [Command(*fields) for fields in zip(*map(accumulate, self.changes), strict=True)]


def changes_in(commands):
    return [[b - a for a, b in pairwise((0, *field))] for field in zip(*commands, strict=True)]


def checksums(level, commands):
    """Play the commands, giving a running checksum of both bodies and all events now and then."""
    checksum = 0
    for tick, command in enumerate(commands, 1):
        step(level, command)
        world = level.world
        bodies = [(b.x, b.y, b.aim, b.hp, b.shield, b.ammo) for b in (world.player, world.enemy)]
        events = [(e.kind, e.who, e.note, e.amount) for e in world.events]
        shown = (bodies, events, level.controllers["enemy"].laser, world.enemy.marked)
        checksum = zlib.crc32(repr(shown).encode(), checksum)
        if tick % CHECK_EVERY == 0 or tick == len(commands):
            yield checksum


def score_of(level):
    return json.loads(json.dumps(asdict(score_run([level.record], [level.setup.plan]))))


def difference(tape):
    """How today's code plays the tape differently, or None if it does not."""
    level = start_level(load(Setup, tape.setup))
    for got, expected in zip(checksums(level, tape.commands), tape.checksums, strict=True):
        if got != expected:
            return f"it plays differently by tick {level.tick}"
    if level.record != load(LevelRecord, tape.record):
        return "its record differs"
    return None if score_of(level) == tape.score else "its score differs"


def path_of(rules):
    return FOLDER / f"rules-{rules}.json.xz"


@cache
def tapes_of(rules):
    return [Tape(**fields) for fields in json.loads(lzma.decompress(path_of(rules).read_bytes()))]


def save(rules, tapes):
    text = json.dumps([asdict(tape) for tape in tapes], separators=(",", ":"))
    path_of(rules).write_bytes(lzma.compress(text.encode()))

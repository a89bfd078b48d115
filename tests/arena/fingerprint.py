"""A digest of some whole levels. `python -m tests.arena.fingerprint` prints it."""

import hashlib

from arena.levels.definitions import LEVELS
from arena.personas import Persona
from arena.plan import STRANGER, Plan, Read
from arena.play.headless import play_level

FINGERPRINTS = {1: "4ba63f68370aa08c"}
# Named, because a new map changes no level that was already played.
MAP_IDS = ("foundry", "vault", "reservoir")

STUDIED = Plan(
    side="right",
    reads=(
        Read("lane", "right", 9, 9),
        Read("dodge", "right", 9, 9),
        Read("chase", "chases", 9, 9),
    ),
)


def fingerprint():
    records = [
        play_level(Persona(), plan, MAP_IDS[number % len(MAP_IDS)], number, seed=number)
        for number in LEVELS
        for plan in (STRANGER, STUDIED)
    ]
    return hashlib.sha256(repr(records).encode()).hexdigest()[:16]


if __name__ == "__main__":
    print(fingerprint())

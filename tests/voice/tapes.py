"""A player's career, counted again by playing every tape."""

from collections import Counter
from dataclasses import dataclass

from arena.plan import Plan
from arena.records.level_record import LevelRecord
from game.live import tape
from game.replays.simulation import play_again


@dataclass
class Replayed:
    run: int
    plan: Plan
    record: LevelRecord
    """Written afresh by the replay. It is asked only where the player went, and what they did."""
    seen: Counter
    """Counted here from the world's own events, and not by the recorder."""

    @property
    def is_fight(self):
        return self.record.outcome != "abandoned" or bool(self.seen["met"])


def replayed(number, attempt):
    seen, landed = Counter(), set()
    for level in play_again(attempt.setup, tape.unpack(bytes(attempt.tape))):
        seen["met"] += level.enemy_in_sight
        for event in level.world.events:
            seen["met"] += event.kind == "hit"
            if event.who == "enemy":
                seen["kills"] += event.kind == "death" and "own" not in event.note
                # Winning a phase heals the player too, with no medkit.
                seen["heals"] -= event.kind == "phase"
                landed |= {event.shot} if event.kind == "hit" and event.shot else set()
            else:
                seen["shots"] += event.kind == "shot"
                seen["deaths"] += event.kind == "death"
                seen["tasks"] += event.kind == "task"
                seen["heals"] += event.kind == "healed"
    seen["hits"] = len(landed)
    return Replayed(number, attempt.setup.plan, level.record, seen)


def total(attempts, name):
    return sum(attempt.seen[name] for attempt in attempts)


def accuracy(attempts):
    return 100 * total(attempts, "hits") / max(total(attempts, "shots"), 1)

"""After a lost run: the one habit that cost most, and what to try instead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from arena.reads import READS
from arena.records.incidents import is_own_goal
from arena.records.level_record import LevelRecord
from arena.records.medkits import medkits_used
from arena.records.observation import Observation
from arena.twists import PLAIN, TWISTS
from arena.weapons import counter_to
from memory.observing import ObservedRun

POOR_AIM = 0.3
SURE, LIKELY, POSSIBLE = 1.0, 0.7, 0.4
"""How much of a lost fight a habit is blamed for, by how directly it led to the loss."""


@dataclass(frozen=True)
class Advice:
    title: str
    evidence: str
    answer: str
    kind: str = ""
    """The kind of the read that punished the habit, if one did."""
    costliest: bool = True
    """False when the costliest was passed over, as told last time or no longer read."""


Blamed = tuple[float, Advice]


def costliest_habit(
    run: ObservedRun, last: Advice | None = None, broken: Collection[str] = ()
) -> Advice | None:
    """What most of a run's lost fights have in common, if anything.

    It passes over the `last` advice, and the kinds of read that the player has already `broken`.
    """
    lost = [seen for seen in run.attempts if seen.record.outcome in ("died", "timeout")]
    if not lost:
        return None
    suspects = [*_read_habits(lost), *_weapon_habits(lost), *_plain_faults(lost)]
    for rank, (_, advice) in enumerate(sorted(suspects, key=lambda suspect: -suspect[0])):
        if advice.kind not in broken and (not last or advice.title != last.title):
            return replace(advice, costliest=not rank)
    return None


def _read_habits(lost: Sequence[Observation]) -> Iterator[Blamed]:
    for spec in READS.values():
        if times := sum(spec.kind in seen.notes("confirmed") for seen in lost):
            evidence = f"It saw this coming in {_share(times, lost)}."
            yield SURE * times, Advice(spec.title, evidence, spec.answer, spec.kind)


def _weapon_habits(lost: Sequence[Observation]) -> Iterator[Blamed]:
    beaten = Counter(seen.record.weapon for seen in lost if seen.edge == "enemy")
    for weapon, times in beaten.items():
        theirs = counter_to(weapon)
        evidence = f"Its {theirs} had the edge on your {weapon} in {_share(times, lost)}."
        answer = f"When it expects the {weapon}, take the {counter_to(theirs)}."
        yield SURE * times, Advice(f"Picking the {weapon}", evidence, answer)


def _plain_faults(lost: Sequence[Observation]) -> Iterator[Blamed]:
    records = [seen.record for seen in lost]
    faults = (
        (
            SURE,
            sum(record.outcome == "timeout" for record in records),
            "Waiting too long",
            "Time ran out",
            "Go to the goal early. A terminal can show you where it is searching.",
        ),
        (
            SURE,
            sum(is_own_goal(record.killed_by or "") for record in records),
            "Standing by your own blast",
            "A blast that you set off killed you",
            "Keep clear of your grenades, and of barrels that you shoot.",
        ),
        (
            SURE,
            sum(record.killed_by == "barrel" for record in records),
            "Standing by a barrel",
            "It shot a barrel beside you",
            "Take cover behind walls, and shoot the barrels that it stands by.",
        ),
        (
            LIKELY,
            sum(record.outcome == "died" and _left_medkits(record) for record in records),
            "Not healing",
            "You died without finishing a medkit",
            "Get behind a wall at half health, and heal before you go back.",
        ),
        (
            POSSIBLE,
            sum(record.hits < POOR_AIM * record.shots for record in records),
            "Firing wide",
            f"Under {POOR_AIM:.0%} of your shots landed",
            "Stand still for a moment as you fire: moving doubles your spread.",
        ),
        (
            POSSIBLE,
            sum(record.outcome == "died" and medkits_used(record) > 0 for record in records),
            "Going back to the same fight",
            "You healed and still died",
            "Healing is loud. Afterwards, leave a decoy and come at it from another side.",
        ),
    )
    for blame, times, title, what, answer in faults:
        if times:
            yield blame * times, Advice(title, f"{what} in {_share(times, lost)}.", answer)


def _left_medkits(record: LevelRecord) -> bool:
    return bool(TWISTS.get(record.twist, PLAIN).medkits) and not medkits_used(record)


def _share(times: int, lost: Sequence[Observation]) -> str:
    if len(lost) == 1:
        return "your one lost fight"
    if times == len(lost):
        return "both of your lost fights" if times == 2 else f"all {times} of your lost fights"
    return f"{times} of your {len(lost)} lost fights"

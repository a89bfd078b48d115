"""What every read defines: how to spot the habit, how to word it and how to play against it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.footwork.model import Footwork
from arena.levels.definitions import LevelKind, LevelSpec
from arena.levels.kinds import KINDS
from arena.levels.kinds.kind import Objective
from arena.maps import ArenaMap
from arena.plan import Read
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.rules import MAX_HP
from arena.terms import Circumstance, Con, Point, Side
from arena.weapons import Weapon

NOT_THIS_TIME = "no"
"""An observation that counts against every value of a habit."""
NEVER_MET = "You never met it. Go up the centre lane to find it."


WHEN: dict[Circumstance | None, str] = {
    None: "",
    "hurt": " while badly hurt",
    "ambushed": " just after an ambush",
}
"""The words for a read's circumstance, to follow those for the habit."""


@dataclass(frozen=True)
class Practice:
    """How to stage a drill against a read."""

    value: str
    """What the enemy expects."""
    task: str
    """What the player must do to bring the read on, and then to beat it."""
    map_id: str = "foundry"
    level: int = 1
    hp: int = MAX_HP
    """The player's, at the start."""
    footwork: Footwork | None = None
    start: Point | None = None
    """Where the player starts, if not at the spawn."""
    patience: int = 0
    """For how long after the player's first step the enemy will wait for them."""
    one_throw: bool = False
    """Whether the player's chance goes with their grenade."""


class ReadSpec(ABC):
    kind: ClassVar[str]
    title: ClassVar[str]
    habit: ClassVar[str]
    """What it is about, as the enemy would put it: "your dodge"."""
    counted: ClassVar[str]
    """Its evidence, with gaps for a read's `value`, `when`, `count` and `total`."""
    counter: ClassVar[str]
    answer: ClassVar[str]
    tell: ClassVar[str] = ""
    """What the player can see or hear that gives the counter away."""
    con: ClassVar[Con | None] = None
    """The con that its answer is. An enemy that is wary of it is not stunned by the misread."""
    practice: ClassVar[Practice | None] = None
    chance: ClassVar[float]
    """How often a player with no such habit would show any one value of it."""
    rank: ClassVar[int]
    """Lower goes first, where nothing else tells two reads apart."""
    span: ClassVar[int] = 3
    """How many of the latest runs count as evidence. Rarely seen habits need more."""
    opening: ClassVar[bool] = False
    """Whether it decides where the enemy goes first; only one such read is played at a time."""
    aims: ClassVar[bool] = False
    """Whether it leads the enemy's shots; a plan holds only one kind of read that does."""
    per_map: ClassVar[bool] = False
    situational: ClassVar[bool] = False
    """Whether it can be found, and played, for one circumstance alone: see `Read.when`."""
    objectives: ClassVar[tuple[Objective, ...]] = ("enemy", "terminals", "core")
    """It is played in the levels that have one of these."""

    @property
    def levels(self) -> tuple[LevelKind, ...]:
        return tuple(name for name, kind in KINDS.items() if kind.objective in self.objectives)

    @abstractmethod
    def value_in(self, seen: Observation) -> str | None:
        """This habit's value in one attempt, or None if that gave no occasion to tell.

        One attempt gives one value, since twenty dodges in one fight are not twenty proofs.
        """

    def judge(self, seen: Observation, footwork: Footwork) -> str | None:
        """The value that goes into the career, given the footwork of the fights before."""
        return self.value_in(seen)

    def agrees(self, value: str, observation: str) -> bool:
        return value == observation

    def tally(self, value: str, shown: Sequence[str]) -> tuple[int, int]:
        """The `count` and `total` that make `counted` true of fights that showed these values."""
        return sum(one != NOT_THIS_TIME and self.agrees(value, one) for one in shown), len(shown)

    def evidence(self, read: Read) -> str:
        # "The right exit" would read as the correct one.
        side = f"{read.value}-hand" if read.value in ("left", "right") else read.value
        return self.counted.format_map(vars(read) | {"when": WHEN[read.when], "side": side})

    def hint(self, record: LevelRecord) -> str:
        """What went wrong in a drill that was failed, and what to do about it."""
        return self.answer

    def fits(self, read: Read, level: LevelSpec, map_id: str | None, twist: str = "") -> bool:
        return level.kind in self.levels and (map_id is None or read.map_id in (None, map_id))

    def post(
        self, arena: ArenaMap, side: Side, weapon: Weapon, sight: int
    ) -> tuple[Point, Point] | None:
        """Where it waits on one side and what it covers, if it waits. Asked before serving too."""
        return None

    @abstractmethod
    def watch(self, turn: Turn, play: Play) -> None:
        """Each tick: move the play on, and judge it by what the enemy saw and heard."""

    def act(self, turn: Turn, play: Play) -> bool:
        """Drive the body, or return False to leave it to the usual tactics."""
        return False

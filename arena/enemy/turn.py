"""One tick of the enemy's thinking: what tactics and reads get to work with."""

from __future__ import annotations

from arena.enemy.perception import Noise, Percept, Sighting
from arena.enemy.state import Mind, Play
from arena.footwork.model import Footwork
from arena.levels.definitions import LevelSpec
from arena.maps import ArenaMap
from arena.rules import HURT_BELOW, MISREAD_TICKS, MISREADS_TO_RETIRE, SHAKEN_TICKS, seconds
from arena.steering.intent import Intent
from arena.terms import Circumstance, Point
from arena.world.state import Body
from arena.world.views import EventKind

ANNOUNCE_EVERY = seconds(8)


class Turn:
    __slots__ = (
        "arena",
        "expected",
        "footwork",
        "intent",
        "level",
        "me",
        "mind",
        "noises",
        "percept",
        "target",
        "tick",
        "weapon",
    )

    def __init__(
        self, mind: Mind, me: Body, percept: Percept, arena: ArenaMap, level: LevelSpec
    ) -> None:
        self.mind = mind
        self.me = me
        self.percept = percept
        self.arena = arena
        self.level = level
        self.tick = percept.tick
        self.weapon = mind.rules.weapons[me.weapon]
        self.intent = Intent(arena, me.x, me.y, me.aim, me.held)
        self.target: Sighting | None = None
        """The player, once in sight for a reaction time."""
        self.noises: list[Noise] = []
        """The sounds of one reaction time ago."""
        self.expected: Point | None = None
        """The velocity that a read expects of the player, for aiming."""
        self.footwork: Footwork | None = None
        """The player's, while that read is in play."""

    @property
    def position(self) -> Point:
        return self.me.x, self.me.y

    @property
    def hesitant(self) -> bool:
        return self.mind.puzzled or self.tick < self.mind.hesitant_until

    def heard(self, *kinds: EventKind) -> Noise | None:
        for noise in self.noises:
            if noise.kind in kinds:
                return noise
        return None

    def holds(self, circumstance: Circumstance) -> bool:
        """Whether the player is hurt, or has just been ambushed, as far as it knows."""
        if circumstance == "ambushed":
            return self.tick - self.mind.ambushed_at <= SHAKEN_TICKS
        seen = self.mind.last_sighting
        return seen is not None and seen.hp < HURT_BELOW

    def enter(self, play: Play, stage: str, spot: Point | None = None) -> None:
        play.stage, play.since, play.spot = stage, self.tick, spot

    def announce(self, play: Play) -> None:
        """Show the player that a read is being played."""
        self.mind.playing = play.read.kind
        if self.tick - play.announced >= ANNOUNCE_EVERY:
            self.mind.verdicts.append(("read", play.read.kind))
        play.announced = self.tick

    def keep_firing(self) -> None:
        """Skip the pause between bursts, unless it has cause to doubt itself."""
        if not self.hesitant:
            self.mind.next_burst = 0

    def confirm(self, play: Play, then: str = "done") -> None:
        """The read was right, and it presses its advantage."""
        self.mind.sure_until = self.tick + self.mind.rules.sway
        self.note_right(play, then)

    def note_right(self, play: Play, then: str) -> None:
        """For a read that decides for itself, shot by shot, how sure to be."""
        self.mind.verdicts.append(("confirmed", play.read.kind))
        self.enter(play, then)

    def misread(self, play: Play, then: str = "done") -> None:
        """The read was wrong. It is stunned and then hesitant, unless wary of just this con."""
        mind = self.mind
        if play.con in mind.wary_of:
            mind.verdicts.append(("seen_through", play.con))
        else:
            mind.verdicts.append(("misread", play.read.kind))
            mind.stunned_until = self.tick + MISREAD_TICKS
            mind.hesitant_until = self.tick + mind.rules.sway
            if play.con:
                mind.verdicts.append(("con", play.con))
        play.misreads += 1
        if play.misreads >= MISREADS_TO_RETIRE:
            play.retired, play.active = True, False
        self.enter(play, then)

from __future__ import annotations

from arena.enemy.state import Following, Play
from arena.enemy.turn import Turn
from arena.footwork.learning import RANGE_WEIGHT, gain, range_fit
from arena.footwork.model import Band, Footwork
from arena.footwork.strides import REACTING, SETTING_OUT, STRIDE, Gait, way_of
from arena.maps.grid import between
from arena.reads.spec import NEVER_MET, NOT_THIS_TIME, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.technique import Technique
from arena.terms import Point

FORESEEN = "foreseen"
WORTH_IT = 0.04
"""What the footwork must be worth in one fight, as a share of its shots turned into hits."""
RANGE_WORTH = 0.3
"""What foreseeing the range counts for towards that. A player with no habits then shows it in about
one fight in four, which is below the read's `chance`."""
PROOF = 3000.0
"""How many times likelier the strides must be from this player than from just anyone."""
DISPROOF = 2000.0
"""How many times likelier they must be from anyone else. A fight has a hundred strides or more, so
a player who changes nothing still reaches this in about one fight in fifty."""
UNEASY = 30.0
"""At this much doubt it goes back to pausing between bursts."""
HALT = 4
"""Standing still for more strides than this is no rhythm at all, and so breaks none."""
ELBOW_ROOM = 30

SWAPS_SIDES = Footwork(
    turns={
        name: counts
        for way, other in (("left", "right"), ("right", "left"))
        for before in (other, "still")
        for name, counts in (
            (f"{before}_{way}_{way}", (60, 60, 55, 40, 15, 3, 0, 0, 0, 0, 0, 0)),
            (f"{before}_{way}_{other}", (5, 5, 6, 12, 20, 10, 10, 10, 10, 10, 10, 10)),
            (f"{before}_{way}_still", (6, 6, 8, 15, 15, 10, 10, 10, 10, 10, 10, 10)),
            (f"{way}_still_{other}", (40, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
            (f"{way}_still_still", (15, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
            (f"{way}_still_{way}", (6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
        )
    },
    pace=6.0,
)
"""With the halts and early turns of real hands, which must not pass the drill."""


class FootworkRead(ReadSpec):
    kind = "footwork"
    title = "Footwork"
    habit = "your footwork"
    counted = "It predicted your steps in {count} of {total} fights long enough to judge."
    counter = "It fires gold shots where your steps will take you, without a pause."
    answer = "Move unlike yourself: change your beat, or swap advance and retreat."
    tell = "Its shots turn gold."
    practice = Practice(
        FORESEEN,
        "It expects you to swap sides twice a second. Meet it, and run one way for two seconds.",
        map_id="reservoir",  # It has room to run.
        footwork=SWAPS_SIDES,
    )
    chance = 0.35
    rank = 5
    span = 5
    aims = True

    def value_in(self, seen: Observation) -> str | None:
        return None  # A fight shows it only by being like the fights before.

    def judge(self, seen: Observation, footwork: Footwork) -> str | None:
        spells = seen.record.spells
        gained = gain(footwork, spells) if footwork.strides else None
        if gained is None:
            return None
        worth = gained + RANGE_WORTH * range_fit(footwork, spells)
        return FORESEEN if worth >= WORTH_IT else NOT_THIS_TIME

    def hint(self, record: LevelRecord) -> str:
        if not record.of("contact"):
            return NEVER_MET
        if not record.of("dodge"):
            return "Standing still breaks no rhythm. Run sideways across its sight."
        return "You turned or stopped too soon. Keep one way, in its sight and clear of walls."

    def watch(self, turn: Turn, play: Play) -> None:
        footwork, tracker = turn.mind.footwork, turn.mind.tracker
        turn.footwork = footwork
        following = play.following = play.following or Following()
        if following.last_seen != turn.tick - 1:
            following.since = turn.tick
        if seen := turn.percept.player:
            following.last_seen = turn.tick
            following.gaps.append(turn.intent.gap((seen.x, seen.y)))
            del following.gaps[: -len(tracker.trail)]
        # The stride that it knows of ended a reaction time ago.
        known_for = following.last_seen - following.since - tracker.reaction
        if known_for < STRIDE or turn.target is None or footwork is None:
            following.gait = SETTING_OUT
            return
        if known_for % STRIDE == 0:
            reacted = known_for > REACTING * STRIDE
            band = footwork.band(turn.target.weapon, following.gaps[0]) if reacted else Band()
            _take_stride(turn, play, following, footwork, band)
        at, since = tracker.eye(), tracker.reaction + known_for % STRIDE - tracker.lag
        ticks = round(tracker.delay(*turn.position, turn.weapon))
        gait = following.gait
        drift = 0.0 if _is_standing(turn, gait) else footwork.drift(gait, since, since + ticks)
        right_x, right_y = _rightward(turn, at)
        turn.expected = _short_of_walls(turn, at, (right_x * drift, right_y * drift), ticks)
        turn.me.marked = True
        if not play.misreads and following.doubt < UNEASY:
            turn.keep_firing()
        if turn.me.cooldown or turn.me.charge:
            turn.announce(play)


def _take_stride(
    turn: Turn, play: Play, following: Following, footwork: Footwork, band: Band
) -> None:
    """Move the gait on, and weigh whether this is the player whose footwork it knows."""
    gait, tracker = following.gait, turn.mind.tracker
    (dx, dy), (right_x, right_y) = tracker.course(), _rightward(turn, tracker.trail[0])
    way = way_of((dx * right_x + dy * right_y) * STRIDE)
    following.gait = gait.after(way)
    fit, (x, y) = footwork.fit(gait, way), tracker.trail[STRIDE]
    # With their back to a wall, not giving ground proves nothing.
    if not turn.arena.grid.blocked(x - right_y * ELBOW_ROOM, y + right_x * ELBOW_ROOM):
        fit *= band.fit((dx * right_y - dy * right_x) * STRIDE) ** RANGE_WEIGHT
    # A grenade, like a wall, can force anyone to break step.
    if _is_standing(turn, gait) or (fit < 1 and (turn.mind.danger or _is_hemmed_in(turn, (x, y)))):
        return
    following.doubt = max(following.doubt / fit, 1.0)
    following.trust = max(following.trust * fit, 1.0)
    if following.doubt >= DISPROOF:
        turn.misread(play, "ready")
        turn.mind.technique = Technique()  # It rehearsed against someone who moves otherwise.
    elif following.trust >= PROOF:
        turn.note_right(play, "ready")
    else:
        return
    following.doubt = following.trust = 1.0


def _rightward(turn: Turn, at: Point) -> Point:
    """The unit vector to the right of a player who faces the enemy."""
    gap = between(turn.position, at) or 1.0
    return (at[1] - turn.me.y) / gap, (turn.me.x - at[0]) / gap


def _is_standing(turn: Turn, gait: Gait) -> bool:
    """Whether they have halted for long, or have not stirred since it caught sight of them."""
    settled = gait.held > HALT or gait.before == "still"
    return gait.way == "still" and settled and not any(turn.mind.tracker.course())


def _is_hemmed_in(turn: Turn, at: Point) -> bool:
    """Whether a wall beside the player could be why they broke step."""
    (right_x, right_y), blocked = _rightward(turn, at), turn.arena.grid.blocked
    reaches = (ELBOW_ROOM, -ELBOW_ROOM)
    return any(blocked(at[0] + right_x * far, at[1] + right_y * far) for far in reaches)


def _short_of_walls(turn: Turn, at: Point, velocity: Point, ticks: int) -> Point:
    for share in (1.0, 0.6, 0.3):
        dx, dy = velocity[0] * share, velocity[1] * share
        if not turn.arena.grid.blocked(at[0] + dx * ticks, at[1] + dy * ticks):
            return dx, dy
    return 0.0, 0.0

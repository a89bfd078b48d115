"""What passes each lesson's drill: the lesson's own answer, in terms that can be seen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from arena.maps.grid import distance
from arena.play.level import Level
from arena.records.level_record import Mark
from arena.rules import MAX_HP, seconds
from arena.technique import Lesson
from arena.terms import OTHER, Who
from arena.world.views import EventKind

CLOSE_BY = 220
POINT_BLANK = 150
"""From any nearer, a shot needs no lead."""
ENOUGH_DAMAGE = 40


class DrillTick:
    """One tick of a lesson's drill."""

    def __init__(self, level: Level) -> None:
        self.level, self.marks, self.mind = level, level.record.marks, level.minds["enemy"]
        self.player, self.enemy = level.world.sides("player")
        self.gap = distance(self.player.x, self.player.y, self.enemy.x, self.enemy.y)
        self.in_sight = level.enemy_in_sight

    def did(self, who: Who, kind: EventKind, note: str | None = None) -> bool:
        events = self.level.world.events
        return any(e.who == who and e.kind == kind and note in (None, e.note) for e in events)

    def within(self, duration: float, mark: Mark = "cue") -> bool:
        """Whether that mark was made in the last so many seconds."""
        return mark in self.marks and self.level.tick - self.marks[mark] <= seconds(duration)

    @property
    def shot_damage(self) -> int:
        hits = (e for e in self.level.world.events if e.kind == "hit" and e.who == "enemy")
        return sum(hit.amount for hit in hits if hit.shot)

    def caught(self, who: Who, device: str) -> bool:
        """Whether a body is in the blast of the other's grenade or mine."""
        hits = (e for e in self.level.world.events if e.kind == "hit" and e.who == who)
        return self.did(OTHER[who], "blast", device) and any(not hit.shot for hit in hits)

    def adds_up(self, counts: object) -> bool:
        """Whether enough damage has been dealt in the ticks that count."""
        self.marks["dealt"] = self.marks.get("dealt", 0) + (self.shot_damage if counts else 0)
        return self.marks["dealt"] >= ENOUGH_DAMAGE


Test = Callable[[DrillTick], object]


@dataclass(frozen=True)
class Exercise:
    task: str
    """What the player must do to bring the lesson on, and then to pass."""
    answer: Test
    """Asked once there has been a cue."""
    if_missed: str
    cue: Test = lambda now: now.in_sight
    """Whether the enemy is giving the player their chance."""
    if_uncued: str = "Stay in its sight for longer."
    lost: Test = lambda now: False
    """Whether the only chance has just gone."""
    map_id: str = "foundry"
    hp: int = MAX_HP
    """The player's, at the start."""


def _dashed(now: DrillTick) -> bool:
    return now.did("enemy", "dash")


def _hit_on_the_move(now: DrillTick) -> bool:
    return now.adds_up(now.enemy.speed and now.gap > POINT_BLANK)


def _dashed_after_it(now: DrillTick) -> bool:
    player, enemy = now.player, now.enemy
    towards = player.dash_x * (enemy.x - player.x) + player.dash_y * (enemy.y - player.y) > 0
    return now.did("player", "dash") and towards and now.within(2)


def _shot_its_mine(now: DrillTick) -> bool:
    events = now.level.world.events
    return any(e.kind == "blast" and e.who == "enemy" and not e.tripped for e in events)


def _came_round(now: DrillTick) -> bool:
    """A hit that follows the noise too closely is part of the same burst."""
    return bool(now.shot_damage) and now.within(8) and not now.within(1)


def _pinned(now: DrillTick) -> bool:
    unseen = not (now.in_sight or now.within(1, "sight"))
    return unseen and now.gap < now.level.spec.sight and now.did("player", "shot")


KILL = Exercise(
    "Meet it, and kill it.",
    answer=lambda now: now.did("enemy", "death"),
    if_missed="Keep moving while you fire, and heal behind cover.",
)
"""For a lesson with no exercise of its own."""

EXERCISES = {
    "close": Exercise(
        "Pick the shotgun, and deal it 40 damage as it walks in. Or catch it with a mine.",
        answer=lambda now: (
            now.caught("enemy", "mine") or now.adds_up(now.player.weapon == "shotgun")
        ),
        if_missed="Neither a shotgun nor a mine did enough. Pick the shotgun, and let it come.",
        map_id="vault",
    ),
    "far": Exercise(
        "Pick the railgun, and hit it. Or deal it 40 damage from close by, at a corner.",
        answer=lambda now: now.adds_up(now.player.weapon == "railgun" or now.gap < CLOSE_BY),
        if_missed="Too little landed by railgun or from close by. Hold the railgun's aim on it.",
    ),
    "run": Exercise(
        "Keep your distance, and deal it 40 damage while it runs. Aim well ahead of it.",
        answer=_hit_on_the_move,
        if_missed="Too few shots hit it on the run. Aim two bodies ahead, from a distance.",
    ),
    "jink": Exercise(
        "Keep your distance, and deal it 40 damage while it jinks. Aim between its turns.",
        answer=_hit_on_the_move,
        if_missed="Too few shots hit it as it jinked. Hold your aim still, from a distance.",
    ),
    "sweep": Exercise(
        "Keep your distance, and deal it 40 damage while it sweeps. Aim ahead of it.",
        answer=_hit_on_the_move,
        if_missed="Too few shots hit it on the move. Aim a body ahead, from a distance.",
    ),
    "dash_in": Exercise(
        "Meet it, and back away until it dashes. Then stand, and hit it within three seconds.",
        cue=_dashed,
        answer=lambda now: now.shot_damage and not now.player.speed and now.within(3),
        if_uncued="It never dashed. Run straight back from it, and stay in its sight.",
        if_missed="It dashed, but you did not hit it from a stand. Let go of the keys, and fire.",
    ),
    "dash_out": Exercise(
        "Run at it until it dashes away. Then dash after it within two seconds.",
        cue=_dashed,
        answer=_dashed_after_it,
        if_uncued="It never dashed. Run straight at it until you are close.",
        if_missed="It dashed, but you did not follow. Keep running at it, and press Dash.",
    ),
    "dash_aside": Exercise(
        "Hit it, and it will dash. Hit it again within two seconds of that.",
        cue=_dashed,
        answer=lambda now: now.shot_damage and not now.enemy.dash and now.within(2),
        if_uncued="It never dashed. Hit it while it is fighting you, and give it a moment.",
        if_missed="It dashed, and you missed it afterwards. Aim at where it stops.",
    ),
    "grenade": Exercise(
        "Meet it. When its grenade's ring appears, run or dash out before it bursts.",
        cue=lambda now: now.did("enemy", "throw", "grenade"),
        answer=lambda now: now.did("enemy", "blast") and not now.caught("player", "grenade"),
        lost=lambda now: now.did("enemy", "blast"),
        if_uncued="It never threw. Keep your distance, and stay in its sight.",
        if_missed="The blast caught you. You have under a second, so dash.",
        map_id="reservoir",
    ),
    "mine": Exercise(
        "Run at it until it drops a mine. Then stop, and shoot the blinking light.",
        cue=lambda now: now.did("enemy", "throw", "mine"),
        answer=_shot_its_mine,
        lost=lambda now: now.did("enemy", "blast"),
        if_uncued="It dropped no mine. Run straight at it until you are close.",
        if_missed="You did not shoot the mine. Stop short of the light, and aim at it.",
    ),
    "wait": Exercise(
        "Let it see you, and duck behind a wall. Then finish a medkit, or grenade it.",
        cue=lambda now: not now.in_sight and now.within(0.1, "sight"),
        answer=lambda now: (
            now.within(5) and (now.did("player", "healed") or now.caught("enemy", "grenade"))
        ),
        if_uncued="You never left its sight. Step behind a wall.",
        if_missed="You did not use its wait. Press Heal as soon as you are behind the wall.",
        hp=70,
    ),
    "break_off": Exercise(
        "Shoot it to half health, and let it run. Follow it into cover, and hit it there.",
        cue=lambda now: not now.in_sight and (now.mind.cover or now.enemy.heal),
        answer=lambda now: now.shot_damage and now.within(3),
        if_uncued="It never got to cover. Take half its health, then hold your fire.",
        if_missed="It got away. Follow it round the corner at once, and fire.",
        map_id="vault",
    ),
    "deaf": Exercise(
        "Get near it unseen, and fire to pin it. Then come round the wall and hit it.",
        cue=_pinned,
        answer=_came_round,
        if_uncued="You never pinned it. Duck behind a wall, wait a second, and fire.",
        if_missed="You pinned it, but did not hit it. Stop firing, and come round at once.",
    ),
}


def exercise_for(lesson: Lesson) -> Exercise:
    return EXERCISES.get(lesson.name, KILL)

"""Playing a drill: staging it, marking how far the player has got, and ending it."""

from __future__ import annotations

from arena.enemy.state import Play
from arena.play.drills import DRILL_TICKS, DRILLS, Drill
from arena.play.exercises import DrillTick, Exercise
from arena.play.level import Level
from arena.reads import READS
from arena.rules import MISREAD_TICKS, seconds
from arena.terms import Outcome
from arena.world.state import World

LONGEST_WAIT = seconds(4)
"""While a drill is patient, a read never finds that it has waited for longer than this."""


def begin_drill(level: Level) -> None:
    drill, player = DRILLS[level.setup.drill], level.world.player
    player.hp = drill.hp
    if level.world.rules.coached_drills:
        player.x, player.y = map(float, drill.start or (player.x, player.y))
        for terminal in level.goals.terminals:
            terminal.reward = "medkit"  # None may cancel the read that is being practised.
        if drill.exercise and not drill.plan.technique.grenade:
            level.world.enemy.grenades = 0  # It would flush out a player who is told to take cover.


def follow_drill(level: Level) -> None:
    """Take in the tick that has just been played."""
    drill, marks, player = DRILLS[level.setup.drill], level.record.marks, level.world.player
    if not level.world.rules.coached_drills or "lost" in marks or "answered" in marks:
        return
    if player.speed:
        marks.setdefault("stirred", level.tick)
    if "stirred" not in marks:
        # The player may still be reading, and nothing can be passed without a key.
        level.world.enemy.x, level.world.enemy.y = map(float, level.arena.enemy_spawn)
    elif drill.exercise:
        _follow_lesson(level, drill.exercise)
    else:
        for play in level.minds["enemy"].plays:
            _follow_read(level, drill, play)
    if level.enemy_in_sight:
        marks["sight"] = level.tick


def drill_outcome(level: Level) -> Outcome | None:
    """It ends a misread's length after it is decided, so that the player sees what came of it."""
    record = level.record
    if DRILLS[level.setup.drill].passed(record):
        since = record.marks.get("answered") or record.of("misread")[0].tick
        return "won" if level.tick - since >= MISREAD_TICKS - 1 else None
    last_tick = min(record.marks.get("lost", DRILL_TICKS) + MISREAD_TICKS, DRILL_TICKS)
    return "timeout" if level.tick >= last_tick else None


def _follow_read(level: Level, drill: Drill, play: Play) -> None:
    record = level.record
    if level.tick - record.marks["stirred"] < drill.patience:
        play.since = max(play.since, level.tick - LONGEST_WAIT)
    settled = play.stage == "done" or (READS[drill.read].opening and record.of("confirmed"))
    if (settled or (drill.one_throw and _has_spent_grenade(level.world))) and not play.misreads:
        record.marks["lost"] = level.tick


def _has_spent_grenade(world: World) -> bool:
    live = any(one.who == "player" and one.kind != "decoy" for one in world.devices)
    return not (world.player.grenades or live)


def _follow_lesson(level: Level, exercise: Exercise) -> None:
    now, marks = DrillTick(level), level.record.marks
    if "cue" in marks and exercise.answer(now):
        marks["answered"] = level.tick
    elif exercise.lost(now):
        marks["lost"] = level.tick
    if exercise.cue(now):
        marks["cue"] = level.tick

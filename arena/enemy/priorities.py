"""The enemy's order of business."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.enemy.attention import attend
from arena.enemy.belief import prior
from arena.enemy.fighting import fight
from arena.enemy.hunting import guard, pursue, search
from arena.enemy.perception import Percept
from arena.enemy.state import Mind, Play, new_tracker
from arena.enemy.survival import evade, recover, top_up
from arena.enemy.turn import Turn
from arena.levels.definitions import LevelSpec
from arena.maps import ArenaMap
from arena.plan import Plan
from arena.reads import READS
from arena.rules import seconds
from arena.terms import SIDES, STANCES, Alert, Difficulty
from arena.world.command import Command
from arena.world.state import Body

TACTICS = (recover, fight, guard, pursue, search)
STAYS_WARY = seconds(8)


def new_mind(
    plan: Plan,
    arena: ArenaMap,
    level: LevelSpec,
    seed: int,
    difficulty: Difficulty = "normal",
    rules: int = 1,
) -> Mind:
    dice = Dice(derive_seed(seed, "enemy"))
    # Drawn even when the plan overrides them, so that plans differ in nothing else.
    stance, side = dice.pick(STANCES), dice.pick(SIDES)
    side = plan.side or side
    habit = prior(arena, side, plan.heatmaps.get(arena.id, ()))
    mind = Mind(plan.stance or stance, plan.aggression, side, dice, habit, list(habit))
    mind.tracker, mind.rules = new_tracker(difficulty), rules
    playable = [
        read
        for read in plan.reads
        if read.kind in READS and READS[read.kind].fits(read, level, arena.id)
    ]
    if rules < 2:
        playable.sort(key=lambda read: READS[read.kind].rank)
    mind.plays = [Play(read) for read in playable]
    ready_reads(mind, phase=1 if level.kind == "reckoning" else 0)
    return mind


def ready_reads(mind: Mind, phase: int) -> None:
    """Choose the reads to play: one for a phase of Reckoning, or else all that do not clash."""
    plays = [play for play in mind.plays if not play.retired]
    opening = next((play for play in plays if READS[play.read.kind].opening), None)
    for index, play in enumerate(plays):
        if phase:
            play.active = index == (phase - 1) % len(plays)
        else:
            play.active = play is opening or not READS[play.read.kind].opening
        play.stage, play.spot, play.tally = "ready", None, 0


def decide(mind: Mind, me: Body, percept: Percept, arena: ArenaMap, level: LevelSpec) -> Command:
    turn = Turn(mind, me, percept, arena, level)
    mind.laser = mind.marked = False
    mind.playing = None
    attend(turn)
    for play in mind.plays:
        if play.active and turn.tick >= mind.stunned_until:
            READS[play.read.kind].watch(turn, play)
    if turn.tick < mind.stunned_until:
        mind.doing = "thrown by a misread"
        return Command(aim=me.aim)

    top_up(turn)
    if not (evade(turn) or _play_a_read(turn)):
        for tactic in TACTICS:
            if tactic(turn):
                break
    return turn.intent.command()


def alert_of(mind: Mind, tick: int) -> Alert:
    if tick < mind.stunned_until:
        return "stunned"
    if mind.lead is None or tick - mind.lead.tick > STAYS_WARY:
        return "unaware"
    return "locked" if mind.lead.source == "sight" and tick - mind.lead.tick < 10 else "searching"


def _play_a_read(turn: Turn) -> bool:
    for play in turn.mind.plays:
        if play.active and play.stage != "done" and READS[play.read.kind].act(turn, play):
            turn.announce(play)
            return True
    return False

"""The enemy's order of business."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.enemy.attention import attend
from arena.enemy.bait import bite
from arena.enemy.belief import prior
from arena.enemy.carrier import track_carrier
from arena.enemy.fighting import fight
from arena.enemy.hunting import guard, pursue, search
from arena.enemy.perception import Percept
from arena.enemy.repertoire import in_force, plays_of, ready_reads
from arena.enemy.scenery import use_props
from arena.enemy.state import Mind, Play
from arena.enemy.survival import evade, recover, top_up
from arena.enemy.turn import Turn
from arena.levels.definitions import LEVELS, LevelSpec
from arena.levels.kinds import KINDS
from arena.maps import MAPS, ArenaMap
from arena.perks import PERKS
from arena.plan import Setup
from arena.reads import READS
from arena.rulebook import rules_of
from arena.steering.tracker import tracker_for
from arena.terms import SIDES, STANCES
from arena.world.command import Command
from arena.world.state import Body

TACTICS = (recover, fight, guard, pursue, search)


def new_mind(setup: Setup) -> Mind:
    plan, arena, level = setup.plan, MAPS[setup.map_id], LEVELS[setup.level]
    rules = rules_of(setup.rules)
    dice, kind = Dice(derive_seed(setup.seed, "enemy")), KINDS[level.kind]
    # Drawn even when the plan overrides them, so that plans differ in nothing else.
    stance, side = dice.pick(STANCES), dice.pick(SIDES)
    expected = {"terminals": plan.terminal, "core": plan.exit}.get(kind.objective)
    side = expected or plan.side or side
    habit = prior(arena, side, plan.heatmaps.get(arena.id, ()))
    place = None if expected else arena.place(plan.search_first)
    mind = Mind(
        plan.stance or stance,
        plan.aggression,
        side,
        dice,
        habit,
        list(habit),
        plays=plays_of(plan, level, arena.id, rules),
        tracker=tracker_for(setup.difficulty),
        rules=rules,
        wary_of=plan.wary_of,
        first_stop=(place.x, place.y) if place else None,
        footwork=plan.footwork,
        technique=plan.technique,
        puzzled=plan.puzzled,
        ready_for=tuple(name for name in plan.ready_for if name in PERKS),
    )
    ready_reads(mind, phase=1 if kind.phased and not setup.showdown else 0)
    return mind


def decide(mind: Mind, me: Body, percept: Percept, arena: ArenaMap, level: LevelSpec) -> Command:
    turn = Turn(mind, me, percept, arena, level)
    mind.laser = me.marked = False
    mind.playing = None
    attend(turn)
    if mind.rules.hunts_carrier and (turn.noises or mind.carrier_heard is not None):
        track_carrier(turn)
    plays = in_force(turn) if mind.plays else []
    for play in plays:
        if turn.tick >= mind.stunned_until:
            READS[play.read.kind].watch(turn, play)
    if turn.tick < mind.stunned_until:
        mind.doing = "thrown by a misread"
        return Command(aim=me.aim)

    top_up(turn)
    if not (
        (mind.ready_for and _answer_a_perk(turn))
        or (mind.danger and evade(turn))
        or ((turn.noises or mind.baited_at > 0) and bite(turn))
        or (plays and _play_a_read(turn, plays))
    ):
        for tactic in TACTICS:
            if tactic(turn):
                break
        if percept.props:
            use_props(turn)
    return turn.intent.command()


def _answer_a_perk(turn: Turn) -> bool:
    return any(PERKS[name].answer(turn) for name in turn.mind.ready_for)


def _play_a_read(turn: Turn, plays: list[Play]) -> bool:
    for play in plays:
        if play.active and play.stage != "done" and READS[play.read.kind].act(turn, play):
            turn.announce(play)
            return True
    return False

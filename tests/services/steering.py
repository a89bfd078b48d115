"""A run that gives a recall something to advise, and levels that show what the enemy then does."""

from dataclasses import replace
from itertools import count

from arena.maps import MAPS
from arena.maps.grid import distance
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.records.level_record import Moment
from arena.rules import RULES_VERSION, THROW_RANGE, seconds
from arena.world.command import DECOY, NORTH, Command
from memory import facade
from tests.memory.records import level

HAUNT = MAPS["foundry"].place("east-ore-store")
ADVICE = {"lead_with": "kite", "search_first": HAUNT.name, "wary_of": "a decoy"}

_run_ids = count(2_000_000)


def finish_telling_run(player, weapon="rifle", hits=11):
    """Too little for the rules to act on: one decoy, and one kiting enemy that killed."""
    here = HAUNT.x, HAUNT.y
    won = [Moment(300, "con", *here, "decoy"), Moment(600, "kill", *here, weapon)]
    lost = [Moment(600, "death", *here, "rifle")]
    common = {"hits": hits, "rules": RULES_VERSION}
    records = [
        level("left", weapon, moments=won, **common),
        level("left", weapon, level=2, moments=lost, outcome="died", enemy_stance="kite", **common),
    ]
    facade.remember_run(player, next(_run_ids), records)


def playing(plan, length, command=lambda tick: Command()):
    state = start_level(Setup("foundry", 1, 5, "rifle", plan, rules=RULES_VERSION))
    for tick in range(seconds(length)):
        step(state, command(tick))
        yield state
        if state.outcome:
            return


def nearest_approach(plan):
    bodies = ((state.world.enemy, state.world.player) for state in playing(plan, 40))
    return min(distance(enemy.x, enemy.y, player.x, player.y) for enemy, player in bodies)


def visits_haunt(plan):
    enemies = (state.world.enemy for state in playing(plan, 6))
    return any(distance(enemy.x, enemy.y, HAUNT.x, HAUNT.y) < 150 for enemy in enemies)


def sees_through_a_decoy(plan):
    def throw(tick):
        return Command(aim=NORTH, buttons=DECOY * (tick == 1), reach=THROW_RANGE)

    *_, state = playing(plan, 5, throw)
    return bool(state.record.of("seen_through"))


def assert_each_field_changes_the_level(embedded, recalled):
    """Each is tried alone, on the plan that the enemy would have brought without Cognee."""
    kiting = replace(embedded, stance=recalled.stance)
    assert nearest_approach(kiting) > nearest_approach(embedded) + 50
    searching = replace(embedded, search_first=recalled.search_first)
    assert (visits_haunt(embedded), visits_haunt(searching)) == (False, True)
    wary = replace(embedded, wary_of=recalled.wary_of)
    assert (sees_through_a_decoy(embedded), sees_through_a_decoy(wary)) == (False, True)

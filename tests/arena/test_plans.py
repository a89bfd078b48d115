"""Each part of a plan changes what the enemy does."""

import pytest

from arena.maps import MAPS, lane_of
from arena.personas import Persona
from arena.plan import Plan, Read
from arena.play.headless import play_level
from arena.rules import HURT_BELOW, SHAKEN_TICKS
from arena.terms import SIDES
from tests.arena.staging import FAR, HERE, hold, place, staged, target_practice

LANE, CAMP = Read("lane", "left", 9, 9), Read("camp", "475,1075", 9, 9)
DODGE, HEAL = Read("dodge", "left", 9, 9), Read("heal", "40", 9, 9)
RELOAD, CHASE = Read("reload", "eager", 9, 9), Read("chase", "chases", 9, 9)


def active(level):
    return [play.read for play in level.minds["enemy"].plays if play.active]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("number", "field"), [(2, "terminal"), (4, "exit")])
def test_it_goes_to_the_terminal_or_exit_that_it_expects(number, field, side):
    level = staged(number=number, side="left" if side != "left" else "right", **{field: side})
    level.world.player.down = 1
    while not (level.minds["enemy"].opened or level.minds["enemy"].trap):
        hold(level, 1)
    assert lane_of(level.world.enemy.x) == level.record.enemy_side == side


@pytest.mark.parametrize("arena", MAPS.values(), ids=MAPS)
def test_it_searches_the_named_place_first(arena):
    target = arena.place_at(1800, 1000)
    level = staged(map_id=arena.id, side="left", search_first=target.id)
    level.world.player.down = 1
    while not level.minds["enemy"].opened:
        hold(level, 1)
    assert arena.place_at(level.world.enemy.x, level.world.enemy.y) == target


def test_a_place_on_another_map_is_ignored():
    assert staged(search_first="west-cellar").minds["enemy"] == staged().minds["enemy"]


@pytest.mark.parametrize("reads", [(LANE, CAMP), (CAMP, LANE)])
def test_of_two_openings_the_earlier_is_played(reads):
    others = [DODGE, HEAL, RELOAD, CHASE]
    assert active(staged(reads=(*reads, *others))) == [reads[0], *others]


def next_phase(level):
    level.world.enemy.hp -= 34
    hold(level, 1)
    hold(level, level.world.enemy.down)


@pytest.mark.parametrize(("rules", "second"), [(1, DODGE), (2, RELOAD)])
def test_retiring_a_read_skips_no_phase_of_the_reckoning(rules, second):
    level = target_practice(number=5, reads=(HEAL, RELOAD, DODGE), rules=rules)
    level.minds["enemy"].plays[0].retired, level.minds["enemy"].plays[0].active = True, False
    next_phase(level)
    assert active(level) == [second]


def test_the_reckoning_deals_six_reads_round_its_phases():
    level = target_practice(number=5, reads=(LANE, CAMP, DODGE, HEAL, RELOAD, CHASE))
    for hand in ([LANE, HEAL], [CAMP, RELOAD], [DODGE, CHASE]):
        assert active(level) == hand
        next_phase(level)


def aims_gold(level):
    level.minds["enemy"].stunned_until = 0
    place(level.world.player, HERE)
    place(level.world.enemy, FAR, HERE)
    level.look_again()
    hold(level, 13)
    return level.world.enemy.marked


@pytest.mark.parametrize(("hp", "played"), [(HURT_BELOW, False), (HURT_BELOW - 1, True)])
def test_a_read_for_when_the_player_is_hurt_waits_until_it_sees_that(hp, played):
    level = staged(reads=(Read("dodge", "left", 9, 9, when="hurt"),))
    level.world.player.hp = hp
    assert aims_gold(level) == played


@pytest.mark.parametrize(("ago", "played"), [(0, True), (SHAKEN_TICKS, False)])
def test_a_read_for_after_an_ambush_lasts_a_while(ago, played):
    level = staged(reads=(Read("dodge", "left", 9, 9, when="ambushed"),))
    level.minds["enemy"].ambushed_at = -ago
    assert aims_gold(level) == played


def test_a_read_for_a_circumstance_stands_in_for_the_general_one():
    level = staged(side="centre", reads=(DODGE, Read("dodge", "right", 9, 9, when="hurt")))
    level.world.player.hp = HURT_BELOW - 1
    aims_gold(level)
    hold(level, 12)
    assert [play.announced > 0 for play in level.minds["enemy"].plays] == [False, True]


def test_an_ambush_is_recorded_only_where_it_lay_in_wait():
    def ambushes(plan):
        player = Persona(side="left", style="kite", skill=0.2)
        records = [play_level(player, plan, "foundry", 1, seed) for seed in range(4)]
        return [moment for record in records for moment in record.of("ambush")]

    sprung = ambushes(Plan(reads=(LANE,)))
    assert {(moment.note, lane_of(moment.enemy_at[0])) for moment in sprung} == {("lane", "left")}
    assert ambushes(Plan(side="left")) == []

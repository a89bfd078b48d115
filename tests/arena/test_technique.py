"""Each lesson does what its words say, in a scene where anyone could see it."""

from itertools import groupby, product
from statistics import fmean

import pytest

from arena.enemy.state import Lead
from arena.maps.grid import between
from arena.play.attempt import step
from arena.rules import MAX_HP
from arena.technique import LESSONS, Technique, lessons_in, technique_of
from arena.terms import STANCES, WEAPON_NAMES
from arena.world.command import FIRE, NORTH, Command
from tests.arena.staging import FAR, HERE, aim_at, hold, kinds, place, target_practice

IN_REACH = HERE[0], HERE[1] - 290


def facing(lesson, enemy_at=FAR, stance="hold", enemy_weapon="rifle"):
    plan = {"technique": technique_of([lesson]), "stance": stance}
    level = target_practice(enemy_at=enemy_at, enemy_weapon=enemy_weapon, **plan)
    level.minds["enemy"].stunned_until, level.world.player.hp = 0, 10**6
    return level


def gap(level):
    player, enemy = level.world.player, level.world.enemy
    return between((player.x, player.y), (enemy.x, enemy.y))


def range_kept(level):
    hold(level, 60)
    return fmean(gap(level) for _ in range(60) if hold(level, 1) is not None)


def test_a_technique_is_its_lessons_and_the_first_of_two_rivals_counts():
    assert technique_of([]) == technique_of(["no such lesson"]) == Technique()
    assert lessons_in(technique_of(["far", "close", "mine"])) == [LESSONS["far"], LESSONS["mine"]]
    assert all(lessons_in(technique_of([name])) == [one] for name, one in LESSONS.items())


def test_it_fights_closer_or_further_off():
    close, usual, far = (range_kept(facing(lesson)) for lesson in ("close", "", "far"))
    assert close + 60 < usual < far - 30


def test_the_shotgun_is_used_at_a_different_range_in_each_stance():
    rush, hold_, kite = (range_kept(facing("", IN_REACH, one, "shotgun")) for one in STANCES)
    assert rush + 10 < hold_ < kite - 10


@pytest.mark.parametrize("lesson", ["", "close", "far"])
def test_no_range_keeps_it_from_firing_at_a_player_who_stands_still(lesson):
    for stance, weapon in product(STANCES, WEAPON_NAMES):
        level = facing(lesson, FAR, stance, weapon)
        hold(level, 90)
        assert "shot" in kinds(hold(level, 120), "enemy"), (stance, weapon)


def test_it_weaves_faster_or_to_another_beat():
    def weaving(lesson):
        level = facing(lesson)
        mind = level.minds["enemy"]
        turns = [(mind.strafe_until, abs(mind.strafe)) for _ in range(600) if hold(level, 1) or 1]
        return len(list(groupby(until for until, _ in turns))), max(pace for _, pace in turns)

    assert weaving("jink")[0] > 2 * weaving("")[0] > 3 * weaving("sweep")[0]
    assert weaving("run")[1] > weaving("")[1]


@pytest.mark.parametrize(
    ("lesson", "move_y", "sign"),
    [("dash_out", -100, "dash"), ("dash_in", 100, "dash"), ("mine", -100, "throw")],
)
def test_it_answers_a_player_who_closes_in_or_backs_away(lesson, move_y, sign):
    def answers(lesson, move_y):
        level = facing(lesson, IN_REACH)
        hold(level, 15)
        return sign in kinds(hold(level, 24, move_y=move_y), "enemy")

    assert answers(lesson, move_y)
    assert not (answers(lesson, 0) or answers("", move_y))


def test_it_dashes_when_hit():
    def dashes(lesson, buttons):
        level = facing(lesson, IN_REACH)
        player, enemy = level.world.player, level.world.enemy
        ticks = (hold(level, 1, buttons, aim=aim_at(player, (enemy.x, enemy.y))) for _ in range(60))
        return any("dash" in kinds(events, "enemy") for events in ticks)

    assert dashes("dash_aside", FIRE)
    assert not (dashes("dash_aside", 0) or dashes("", FIRE))


def test_it_throws_its_grenade_on_sight_and_the_record_says_who_was_caught():
    level, plain = facing("grenade"), facing("")
    assert "throw" in kinds(hold(level, 20), "enemy")
    assert "throw" not in kinds(hold(plain, 20), "enemy")
    hold(level, 30)
    assert [moment.note for moment in level.record.of("ring")] == ["caught"]


def test_it_does_not_charge_into_its_own_grenade():
    level = facing("grenade", stance="rush", enemy_weapon="shotgun")
    place(level.world.player, (1000, 720))
    events = hold(level, 14) + hold(level, 40, move_y=100, aim=NORTH)
    assert "blast" in kinds(events, "enemy")
    assert level.world.enemy.hp == MAX_HP


@pytest.mark.parametrize(("lesson", "source"), [("wait", "sight"), ("deaf", "shot")])
def test_it_holds_still_where_it_would_have_gone_to_look(lesson, source):
    def walked(lesson):
        level = facing(lesson, stance="rush")
        place(level.world.player, (1900, 1200))
        level.look_again()
        level.minds["enemy"].lead = Lead(HERE, 0, source)
        hold(level, 30)
        return between(FAR, (level.world.enemy.x, level.world.enemy.y))

    assert walked(lesson) == 0
    assert walked("") > 150


def test_it_breaks_off_at_half_health():
    def doing(lesson):
        level = facing(lesson)
        level.world.enemy.hp = 50
        for _ in range(15):
            step(level, Command(aim=NORTH))
        return level.minds["enemy"].doing

    assert (doing("break_off"), doing("")) == ("taking cover", "fighting")

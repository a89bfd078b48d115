"""Drills, played by someone who has only the words on the screen, and by someone who does wrong."""

import pytest

from arena.play.attempt import start_level
from arena.play.drills import DRILL_TICKS, DRILLS, drill_name, drill_setup
from arena.play.exercises import EXERCISES
from arena.rules import seconds
from arena.technique import LESSONS, lessons_in
from arena.world.command import FIRE, GRENADE, HEAL, MINE, RELOAD, USE
from tests.arena.pupils import DEEDS, attempt, does_nothing, passes, shoots

READING = 6
"""Seconds for which a pupil reads the task before pressing anything."""


@pytest.mark.parametrize("name", DRILLS)
def test_doing_what_the_task_says_passes_within_two_tries(name):
    assert any(passes(name, DEEDS[name], seed, reads_for=READING) for seed in range(2))


@pytest.mark.parametrize("name", DRILLS)
def test_doing_nothing_fails_unharmed_and_is_told_so(name):
    record = attempt(name, does_nothing)
    assert (record.outcome, record.ticks, record.damage_taken) == ("timeout", DRILL_TICKS, 0)
    assert not DRILLS[name].passed(record)
    assert "never moved" in DRILLS[name].hint(record)


@pytest.mark.parametrize("name", ["lane", "terminal"])
def test_it_waits_for_as_long_as_the_clock_runs(name):
    def dawdles(me):
        yield from me.walk((1100, 1200))
        yield from me.hold(30)
        yield from DEEDS[name](me)

    assert passes(name, dawdles)


def goes_to(*goals, then=0):
    def deeds(me):
        yield from me.walk(*goals)
        yield from me.hold(45, then)

    return deeds


def on_meeting(*presses, ducks=False):
    def deeds(me):
        yield from me.meet()
        yield from me.duck() if ducks else ()
        for duration, buttons in presses:
            yield from me.hold(duration, buttons)
        yield from me.hold(45)

    return deeds


def swaps_sides(me):
    yield from me.meet()
    while me.enemy:
        yield from me.sidestep(0.47, 1)
        yield from me.sidestep(0.47, -1)


def dodges_right(me):
    yield from me.meet()
    yield from me.sidestep(1, 1)


def throws_it_away(me):
    yield from me.walk((1100, 1200))
    yield me.press(GRENADE, at=(1500, 1200))._replace(reach=400)
    yield from me.hold(45)


def follows(me):
    yield me.towards(me.last_seen)


@pytest.mark.parametrize(
    ("name", "deeds", "hint"),
    [
        ("lane", goes_to((225, 1000), (175, 425)), "You took the lane that it expected"),
        ("terminal", goes_to((1775, 1000), (1825, 425)), "You hacked no other terminal"),
        ("terminal", goes_to((225, 1000), (175, 425), then=USE), "terminal that it expected"),
        ("exit", goes_to((1000, 1075), (225, 1000), (175, 150)), "the way that it guards"),
        ("camp", goes_to((520, 1075)), "still near the spot"),
        ("dodge", dodges_right, "You dodged right"),
        ("footwork", swaps_sides, "too soon"),
        ("footwork", on_meeting(), "Standing still"),
        ("reload", on_meeting(), "You never reloaded"),
        ("reload", on_meeting((0.5, FIRE), (0.2, RELOAD)), "You let the reload finish"),
        ("heal", on_meeting(), "You never started a medkit"),
        ("heal", on_meeting((0.5, 0), (0.1, HEAL)), "A hit broke the heal off"),
        ("chase", follows, "You followed it"),
        ("mines", on_meeting(), "You kept your grenade"),
        ("mines", on_meeting((0.1, MINE)), "You laid a mine"),
        ("mines", throws_it_away, "It did not see that one"),
        ("lesson-grenade", on_meeting(), "The blast caught you"),
        ("lesson-dash_out", on_meeting(), "It never dashed"),
        ("lesson-dash_out", follows, "you did not follow"),
        ("lesson-mine", follows, "You did not shoot the mine"),
        ("lesson-wait", on_meeting(ducks=True), "You did not use its wait"),
    ],
)
def test_a_failure_gets_the_hint_that_fits(name, deeds, hint):
    record = attempt(name, deeds)
    assert not DRILLS[name].passed(record)
    assert hint in DRILLS[name].hint(record)


def test_a_drill_ends_once_its_chance_has_gone():
    record = attempt("camp", goes_to((520, 1075)))
    assert record.outcome == "timeout"
    assert record.ticks - record.of("confirmed")[0].tick <= seconds(2)


def test_a_drill_that_needs_the_grenade_ends_once_that_is_wasted():
    record = attempt("mines", throws_it_away)
    assert record.outcome == "timeout"
    assert record.ticks - record.of("throw")[0].tick <= seconds(3)


def test_a_kill_that_does_not_answer_the_lesson_does_not_pass():
    records = (attempt("lesson-dash_out", shoots(5), seed, difficulty="easy") for seed in range(5))
    assert not DRILLS["lesson-dash_out"].passed(next(one for one in records if one.kills))


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lessons_drill_is_an_even_fight_against_it_alone(lesson):
    plan = drill_setup(drill_name(lesson), 1, "railgun").plan
    assert (lessons_in(plan.technique), plan.reads, plan.weapon) == ([lesson], (), "railgun")
    assert DRILLS[drill_name(lesson)].task == EXERCISES[lesson.name].task


def test_no_terminal_can_cancel_the_read_that_is_being_practised():
    terminals = start_level(drill_setup("chase", 1, "rifle")).goals.terminals
    assert "jam" not in [terminal.reward for terminal in terminals]

"""What a run's seed decides, and how scripted players choose among it."""

from dataclasses import replace
from itertools import permutations

import pytest

from arena.perks import FIRST_PERKS, PERKS
from arena.personas import load_persona
from arena.plan import STRANGER
from arena.play import run
from arena.play.bots import BotError, load_bot
from arena.play.course import OFFERED, PLAIN, draw_course
from arena.play.entrants import enter, pick_perk
from arena.records.level_record import LevelRecord
from arena.twists import TWISTS
from tests.support.bots import bot_text, write_bot

COURSES = [draw_course(seed) for seed in range(100)]
LATER_STAGES = (2, 3, 4, 5)
OFFER = FIRST_PERKS[:OFFERED]


def test_the_middle_levels_come_in_every_order_and_a_seed_gives_one():
    orders = {(1, *middle, 5) for middle in permutations((2, 3, 4))}
    assert {course.order for course in COURSES} == orders
    assert draw_course(7) == COURSES[7]


def test_some_middle_levels_have_a_twist_and_none_comes_twice():
    twists = [course.twists for course in COURSES]
    assert {stage for each in twists for stage in each} == {2, 3, 4}
    assert {name for each in twists for name in each.values()} == set(TWISTS)
    assert {(len(each), len(set(each.values()))) for each in twists} == {(1, 1), (2, 2)}


@pytest.mark.parametrize("pool", [FIRST_PERKS, tuple(PERKS)])
def test_three_perks_of_the_pool_are_offered_after_each_win_and_never_one_that_is_held(pool):
    seen = set()
    for course in COURSES:
        held = []
        assert course.offer(1, held, pool) == ()
        for stage in LATER_STAGES:
            offer = course.offer(stage, held, pool)
            assert len(set(offer) - set(held)) == len(offer) == OFFERED
            held.append(offer[0])
            seen.update(offer)
    assert seen == set(pool)


def test_a_shared_course_offers_twelve_different_perks_whatever_is_held_or_earned():
    course = replace(COURSES[0], shared=True)
    offers = [course.offer(stage) for stage in LATER_STAGES]
    assert len({name for offer in offers for name in offer}) == OFFERED * len(LATER_STAGES)
    assert course.offer(3, held=offers[0][:1], pool=()) == offers[1]


@pytest.mark.parametrize("rules", [1, 2])
def test_older_rules_have_a_plain_course(rules):
    assert draw_course(7, rules) == PLAIN
    assert (PLAIN.offer(2), PLAIN.terms(3, [])) == ((), {"twist": "", "perks": (), "props": False})


def picked_by(entrant, seed=1):
    return pick_perk(entrant, enter(entrant, "foundry", 2, seed), OFFER, seed)


def bot_that_picks(folder, answer):
    method = f"\n    def pick_perk(self, offer):\n        return {answer}\n"
    return load_bot(write_bot(folder, bot_text() + method))


def test_a_persona_takes_its_first_favourite_on_offer():
    fan = replace(load_persona("ace"), perks=(FIRST_PERKS[-1], OFFER[2], OFFER[0]))
    assert {picked_by(fan, seed) for seed in range(9)} == {OFFER[2]}


def test_a_bot_that_does_not_choose_gets_seeded_perks(tmp_path):
    bot = load_bot(write_bot(tmp_path, bot_text()))
    picks = [picked_by(bot, seed) for seed in range(20)]
    assert (set(picks), picks) == (set(OFFER), [picked_by(bot, seed) for seed in range(20)])


@pytest.mark.parametrize(("answer", "perk"), [("offer[1]", OFFER[1]), ("None", None)])
def test_a_bot_may_choose_a_perk_or_none(tmp_path, answer, perk):
    assert picked_by(bot_that_picks(tmp_path, answer)) == perk


@pytest.mark.parametrize("answer", ["'wings'", "0", "offer"])
def test_a_bot_that_picks_what_is_not_on_offer_is_told_what_is(tmp_path, answer):
    with pytest.raises(BotError, match=f"pick_perk returned .* one of '{OFFER[0]}'"):
        picked_by(bot_that_picks(tmp_path, answer))


def test_a_headless_run_follows_its_course_and_gains_a_perk_for_each_win(monkeypatch):
    outcomes, asked = iter(["won", "died", "won", "won", "won", "won"]), []

    def play_level(entrant, plan, map_id, level, *rest, twist, perks, **terms):
        asked.append((level, twist, len(set(perks))))
        return LevelRecord(map_id, level, "rifle", "rifle", next(outcomes))

    monkeypatch.setattr(run, "play_level", play_level)
    course = replace(COURSES[1], order=(1, 4, 2, 3, 5), twists={2: "no_minimap"})
    run.play_course(load_persona("ace"), course, "foundry", 1, lambda level, earlier: STRANGER)
    twisted = (4, "no_minimap", 1)
    assert asked == [(1, "", 0), twisted, twisted, (2, "", 2), (3, "", 3), (5, "", 4)]

"""A player who stops moving as the enemy knows them to, and one who does not."""

from dataclasses import replace
from functools import cache

import pytest

from arena.personas import Persona
from arena.plan import STRANGER, Plan
from arena.play.bots import load_bot
from arena.play.headless import play_level
from arena.records.observation import observe
from arena.technique import Technique, technique_of
from memory.chat_model.prompt import PUZZLED, prompt_for
from memory.habits.career import ACQUAINTED, Career
from memory.habits.profile import profile_of
from memory.habits.rehearsed import FIRST_LESSON, Rehearsed
from memory.observing import observe_run
from memory.strategy import decide
from memory.strategy.options import options_for
from memory.strategy.pipeline import Situation
from memory.strategy.recollection import Recollection
from memory.telling.narrative import narrate
from tests.support.environment import ROOT

LEARNED = Rehearsed(FIRST_LESSON, 500).with_gain("far", "rules", 50, 100).judged(Rehearsed())


@cache
def fight(name, seed):
    bots = ROOT / "examples/bots/tuning"
    entrant = Persona(dodge="left") if name == "persona" else load_bot(bots / f"{name}.py")
    return play_level(entrant, STRANGER, "vault", 1, seed)


def known(name, fights=30):
    career = Career().with_run(observe_run([fight(name, seed) for seed in range(fights)]))
    return replace(career, rehearsed=LEARNED)


def after(career, name, fights):
    return career.with_attempts([observe(fight(name, 100 + seed)) for seed in range(fights)])


@pytest.mark.parametrize("name", ["strafer", "persona"])
def test_whoever_goes_on_as_before_meets_its_lessons_with_or_without_a_rhythm(name):
    career = known(name)
    assert career.footwork.strides >= ACQUAINTED
    for fights in range(6):
        plan = decide(profile_of(after(career, name, fights)))
        assert (plan.puzzled, plan.technique) == (False, technique_of(["far"]))


def test_a_new_trick_puzzles_it_until_the_old_one_is_back_or_the_run_is_over():
    career = after(known("strafer"), "backpedaller", 1)
    plan = decide(profile_of(career))
    assert (plan.puzzled, plan.technique, plan.stance) == (True, Technique(), "hold")
    assert not after(career, "strafer", 3).puzzled
    assert not career.with_run(observe_run([fight("backpedaller", 101)])).puzzled


def test_a_new_beat_puzzles_it_though_the_player_still_swaps_sides():
    assert after(known("strafer"), "sweeper", 1).puzzled


def test_the_same_strides_with_a_weapon_that_it_has_not_seen_do_not_puzzle_it():
    def holding(weapon, seed):
        record = fight("backpedaller", seed)
        return replace(record, spells=[replace(one, weapon=weapon) for one in record.spells])

    career = Career().with_run(observe_run([holding("rifle", seed) for seed in range(30)]))
    assert career.footwork.strides >= ACQUAINTED
    for seed in range(100, 110):
        assert not career.with_attempts([observe(holding("shotgun", seed))]).puzzled


def test_someone_whom_it_hardly_knows_cannot_puzzle_it():
    assert not after(known("strafer", fights=3), "backpedaller", 1).puzzled


@pytest.mark.parametrize(("name", "puzzled"), [("strafer", False), ("backpedaller", True)])
def test_the_record_the_narrative_and_a_model_are_told(name, puzzled):
    profile = profile_of(after(known("strafer"), name, 1))
    plan = decide(profile)
    record = play_level(Persona(), plan, "vault", 1, 0)
    assert record.puzzled == puzzled
    assert ("puzzled" in narrate(1, observe_run([record]), [plan])) == puzzled
    prompt = prompt_for(Situation(profile, level=2), options_for(profile, 2, "vault"))
    assert ("moving_unlike_themselves" in prompt.question) == puzzled
    assert (PUZZLED in prompt.instructions) == puzzled


def test_a_stance_that_cognee_recalls_as_working_is_not_taken_against_a_changed_player():
    advice, holding = Recollection(lead_with="rush"), Plan(stance="hold")
    assert advice.steer(holding, ()).stance == "rush"
    assert advice.steer(replace(holding, puzzled=True), ()).stance == "hold"

"""The mixture of theories, tried on rules for picking with no level simulated."""

import pytest

from arena.dice import Dice, derive_seed
from arena.records.level_record import Moment
from arena.terms import SIDES, WEAPON_NAMES
from memory.evaluation import pickers
from memory.habits.guessing import OPTIONS, Guess, Opinion
from memory.habits.profile import study
from memory.habits.tally import PickTally
from memory.habits.theories import THEORIES
from memory.strategy import decide
from memory.telling.calls import calls_for
from memory.telling.theories import account_of, belief
from tests.memory.records import level, run

TRICKS = dict(pickers.tricks())


def call(runs, subject="weapon", number=1, map_id="foundry"):
    return next(
        one for one in calls_for(study(runs).career, number, map_id) if one.subject == subject
    )


@pytest.mark.parametrize(("name", "picker"), [*list(pickers.patterns())[::24], *pickers.answers()])
def test_it_beats_a_pattern_or_an_answer_to_its_last_pick(name, picker):
    tally = pickers.tally_of(picker, seed=1)
    assert tally.right >= 0.65 * tally.total


def test_every_pattern_of_up_to_six_picks_is_tried_once():
    assert len(dict(pickers.patterns())) == 3 + 3 + 8 + 18 + 48 + 116


def test_answering_the_dossier_stops_paying():
    picker = TRICKS["beats the counter to its own favourite, as the dossier names it"]
    assert pickers.tally_of(picker, seed=1).wrong <= 2


def test_while_it_is_out_guessed_it_draws_at_random_and_says_so():
    table, mirror = pickers.Table(Dice(1)), TRICKS["runs the enemy's own code, and beats its pick"]
    planned = []
    for _ in range(30):
        planned.append(table.planned())
        table.play(mirror(table), planned[-1] or "rifle", won=True)
    assert planned[10:].count(None) >= 16
    said = call([table.fights])
    assert said.expected is None
    assert "out-guessing" in said.text


def test_a_planted_favourite_fools_it_for_five_fights_but_only_once():
    def plans(fights, weapon):
        later = ([*fights, *[level(weapon=weapon)] * more] for more in range(6))
        return [decide(study([records])).weapon for records in later]

    planted = [level(weapon="rifle")] * 8
    assert plans(planted, "railgun") == ["shotgun"] * 5 + [None]
    again = plans([*planted, *[level(weapon="railgun")] * 5, *planted * 2], "railgun")
    assert again.count("shotgun") <= 2


@pytest.mark.parametrize(("last", "planned"), [("railgun", "shotgun"), ("rifle", "rifle")])
def test_while_a_bluff_works_it_does_not_vary_its_weapon(last, planned):
    fights = [level(weapon=weapon, enemy_weapon="shotgun") for weapon in [*["rifle"] * 8, last]]
    assert decide(study([fights])).weapon == planned


def test_a_call_gives_its_theory_when_that_is_quickly_said():
    dice, fights = Dice(3), []
    for _ in range(40):
        died = fights and fights[-1].outcome == "died"
        weapon = "rifle" if died else dice.pick(WEAPON_NAMES[1:])
        fights.append(level(weapon=weapon, outcome=dice.pick(["won", "died"])))
    fights.append(
        level(weapon="rifle" if fights[-1].outcome == "died" else "railgun", outcome="died")
    )
    assert call([fights]).text == "After a death, you favour the rifle."


def test_it_learns_a_weapon_for_each_map():
    maps = [("vault", "shotgun"), ("reservoir", "railgun")]
    dice = Dice(derive_seed(5))
    picks = [dice.pick(maps) for _ in range(16)]
    runs = [run("left", weapon, map_id=where, levels=2) for where, weapon in picks]
    for where, weapon in maps:
        assert call(runs, map_id=where).expected == weapon


def test_its_lane_read_follows_a_player_who_takes_turns():
    sides = ["left", "right", "centre"] * 8
    for played in (21, 22, 23):
        plan = decide(study([[level(side) for side in sides[:played]]]), 1, "foundry")
        assert plan.side == sides[played]
        assert [read.value for read in plan.reads if read.kind == "lane"] == [sides[played]]


@pytest.mark.parametrize(("subject", "number"), [("terminal", 2), ("exit", 4)])
def test_a_goal_is_expected_in_the_lane_until_it_has_shown_otherwise(subject, number):
    assert call([[level("left")]], subject, number).expected == "left"
    crossing = [
        level("left"),
        level("left", level=number, moments=[Moment(400, subject, 0, 0, "right")]),
    ]
    plan = decide(study([crossing] * 4), number, "foundry")
    assert (plan.side, getattr(plan, subject)) == ("left", "right")


CASES = {"outcome": "death", "outcome step": "win", "hurt": "hurt", "ambush": "no ambush"}
CASES |= {"map": "vault", "pair": "02"}


@pytest.mark.parametrize("subject", OPTIONS)
def test_every_theory_has_words_and_its_belief_gives_nothing_away(subject):
    for theory in THEORIES:
        opinion = Opinion(theory, CASES.get(theory.name, 1), 0, "000", ())
        assert len(account_of(Guess(subject, 0, opinion, False), "12").split()) <= 10
        assert not {*SIDES, *WEAPON_NAMES} & set(belief(subject, theory.name).strip(".").split())


def test_the_tally_counts_whose_weapon_beat_whose_run_by_run():
    runs = [run("left", "rifle", enemy_weapon=theirs, levels=2) for theirs in WEAPON_NAMES]
    career = study(runs).career
    assert career.tallies == {1: PickTally(even=2), 2: PickTally(right=2), 3: PickTally(wrong=2)}
    assert career.tally == PickTally(2, 2, 2)


def keeping_to_the_rifle(fights):
    table = pickers.Table(Dice(1))
    for _ in range(fights):
        table.play("rifle", table.planned() or "railgun", won=True)
    return table


def test_after_four_fights_with_one_weapon_it_matches_the_players_for_one():
    table = keeping_to_the_rifle(16)
    assert [one.enemy_weapon for one in table.fights[1:]] == (["shotgun"] * 4 + ["rifle"]) * 3
    assert table.career.tally == PickTally(right=12, wrong=1, even=3)
    assert set(table.career.guessers["weapon"].results) == {"+"}


def test_a_call_that_matches_names_the_weapon_expected_and_says_why():
    said = call([keeping_to_the_rifle(5).fights])
    assert (said.expected, said.text) == (
        "rifle",
        "For a change, it tried to match your weapon.",
    )


def test_it_keeps_its_edge_when_that_is_a_change_of_weapon_anyway():
    fights = [level(weapon="rifle", enemy_weapon="railgun")] * 6
    assert decide(study([fights])).weapon == "shotgun"

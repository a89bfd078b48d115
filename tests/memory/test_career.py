"""What goes deeper with time: looser habits, situations, its own tactics and the player's cons."""

import json

import pytest

from arena.dice import Dice
from arena.plan import FIRST_READS, MAX_READS
from arena.records.level_record import LevelRecord, Moment
from arena.storage import dump, load
from arena.terms import SIDES, STYLES, WEAPON_NAMES
from memory.habits.career import Career, career_of
from memory.habits.profile import profile_of, study
from memory.habits.tactics import FAIR_TRIAL, REST, WARY_FOR
from memory.observing import observe_run
from memory.strategy import decide
from memory.telling.advice import costliest_habit
from memory.telling.dossier import write_dossier
from memory.telling.insight import describe
from tests.memory.records import level, run


def moments(*events):
    return [Moment(30 + tick, kind, 0, 0, *rest) for tick, (kind, *rest) in enumerate(events)]


def dodging(way, **fields):
    return level(moments=moments(*[("dodge", way)] * 3), **fields)


def any_fight(dice):
    return level(
        *(dice.pick(options) for options in (SIDES, WEAPON_NAMES, STYLES)),
        level=dice.ticks(1, 5),
        outcome=dice.pick(["won", "died"]),
    )


def in_runs(fights):
    return [fights[start : start + 5] for start in range(0, len(fights), 5)]


def played(runs, kind, map_id="foundry"):
    return [read for read in decide(study(runs), 1, map_id).reads if read.kind == kind]


def test_a_career_stops_growing_and_still_counts_every_fight():
    dice = Dice(1)
    runs = in_runs([any_fight(dice) for _ in range(500)])
    careers = career_of(runs[:50]), career_of(runs)
    half, whole = (len(json.dumps(dump(career))) for career in careers)
    assert whole < 1.15 * half
    assert careers[1].totals.kills == 500


def test_a_career_that_is_stored_between_runs_is_the_career_that_is_studied_at_once():
    dice, career = Dice(2), Career()
    runs = in_runs([any_fight(dice) for _ in range(40)])
    for records in runs:
        # PostgreSQL does not keep the order of keys.
        stored = json.dumps(dump(career.with_run(observe_run(records))), sort_keys=True)
        career = load(Career, json.loads(stored))
    assert profile_of(career) == study(runs)


def test_a_level_left_after_two_ticks_is_no_fight():
    left = LevelRecord("foundry", 1, "railgun", "rifle", "abandoned", ticks=2)
    profile = study([[*run(levels=2), left]])
    assert (profile.fights, profile.weapon.total, profile.career.tally.total) == (2, 2, 2)


def test_a_fight_on_a_map_that_has_gone_still_counts():
    profile = study([run(levels=2), run(levels=1, map_id="attic")])
    assert (profile.fights, profile.side.total) == (3, 2)


def test_a_habit_kept_most_of_the_time_is_first_a_hunch_and_then_a_read():
    ten = [dodging("left" if keeps == "y" else "right") for keeps in "yynyyynyny"]
    early, late = (describe(study(in_runs(ten * times))) for times in (2, 5))
    assert "dodge" in [hunch.kind for hunch in early.hunches]
    assert "dodge" not in [status.read.kind for status in early.reads]
    [found] = [status for status in late.reads if status.read.kind == "dodge"]
    assert "35 of 50" in found.evidence
    assert found.evidence.endswith("(runs 1 to 10).")


def test_exceptions_to_a_habit_call_for_more_evidence():
    loose = [level("left")] * 4 + [level("right")]
    assert played([run()], "lane")
    assert not played([loose] * 3, "lane")
    assert played([loose] * 5, "lane")


def test_a_habit_that_shows_after_a_death_is_played_only_then():
    fights = [dodging("right", outcome="died"), dodging("left")] * 15
    assert [read.value for read in played(in_runs(fights[:-1]), "dodge")] == ["left"]
    assert [read.value for read in played(in_runs(fights), "dodge")] == ["right"]
    evidence = [status.evidence for status in describe(study(in_runs(fights))).reads]
    assert any(line.startswith("After a death: dodged left in 15 of 15") for line in evidence)


def test_a_habit_that_belongs_to_one_map_is_played_only_there():
    ways = {"vault": "left", "foundry": "right"}
    runs = [[dodging(way, map_id=where)] * 5 for where, way in ways.items()] * 3
    for where, way in ways.items():
        assert [read.value for read in played(runs, "dodge", where)] == [way]
    assert not played(runs, "dodge", "reservoir")


@pytest.mark.parametrize(("event", "when"), [("hurt", "hurt"), ("ambush", "ambushed")])
def test_a_habit_that_shows_when_hurt_or_ambushed_waits_for_that(event, when):
    dodges = moments(*[("dodge", "right")] * 3, (event, "", 20), *[("dodge", "left")] * 3)
    [read] = played([run(moments=dodges)] * 3, "dodge")
    assert (read.value, read.when) == ("left", when)


def test_it_carries_more_reads_as_evidence_grows():
    habits = moments(*[("dodge", "left")] * 3, ("heal", "", 35), ("reload", "", 4))
    fights = run("left", "rifle", "rush", moments=[*habits, *moments(("exit", "left"))])
    early, late = (decide(study([fights] * runs)).reads for runs in (2, 10))
    assert (len(early), len(late)) == (FIRST_READS, MAX_READS)


def test_it_drops_a_read_that_does_not_pay_and_tries_it_again_much_later():
    futile = run(levels=FAIR_TRIAL - 1, moments=moments(("read", "lane")))
    assert played([run(), futile], "lane")
    history = [run(), futile, futile[:1]]
    assert not played(history, "lane")
    assert [tactic.verdict for tactic in describe(study(history)).tactics] == ["dropped"]
    assert played([*history, [level()] * REST], "lane")


def test_it_keeps_a_read_that_only_leads_its_shots_against_a_player_who_always_wins():
    lost = run(moments=moments(*[("dodge", "left")] * 3, ("read", "dodge")))
    history = [lost] * 3
    assert study(history).career.trial("dodge").results == "-" * 15
    assert played(history, "dodge")
    assert "dropped" not in [tactic.verdict for tactic in describe(study(history)).tactics]


def test_it_keeps_a_read_that_wins_its_exchanges_even_in_fights_that_it_loses():
    useful = run(moments=moments(("read", "lane")), exchanges={"lane": (60, 10)})
    assert played([useful] * 3, "lane")


def test_it_leaves_the_textbook_stance_for_one_that_works():
    fights = []
    for _ in range(25):
        stance = decide(study([fights or [level()]])).stance
        fights.append(level(enemy_stance=stance, outcome="died" if stance == "kite" else "won"))
    assert fights[0].enemy_stance == "rush"
    assert {fight.enemy_stance for fight in fights[-10:]} == {"kite"}


def test_a_con_pays_for_a_whole_run_but_not_for_ever():
    conned = run(rules=2, moments=moments(("con", "fake_heal")))
    career = career_of([run()])
    assert career.with_attempts(observe_run(conned).attempts).wary_of == ()
    assert decide(profile_of(career.with_run(observe_run(conned)))).wary_of == ("fake_heal",)
    assert study([conned, *[run(levels=1)] * WARY_FOR]).career.wary_of == ()


def test_a_habit_that_is_often_broken_no_longer_surprises_it_when_it_is():
    loose = [level("left")] * 4 + [level("right")]
    assert decide(study([loose] * 5)).wary_of == ()
    assert decide(study([loose] * 6)).wary_of == ("flank",)


def test_there_is_one_heal_threshold():
    profile = study([run(heal_at=55), run(heal_at=55), run(heal_at=41), run(heal_at=41)])
    [status] = [status for status in describe(profile).reads if status.read.kind == "heal"]
    assert f"below {profile.heal_below} HP" in status.evidence
    assert f"below {profile.heal_below} HP" in write_dossier(profile)[3]


@pytest.mark.parametrize(
    ("lost", "title"),
    [
        ({"moments": moments(("confirmed", "lane"))}, "Opening lane"),
        ({"enemy_weapon": "shotgun"}, "Picking the rifle"),
        ({"killed_by": "own mine"}, "Standing by your own blast"),
        ({"outcome": "timeout"}, "Waiting too long"),
        ({}, "Not healing"),
    ],
)
def test_the_advice_names_what_the_lost_fights_have_in_common(lost, title):
    advice = costliest_habit(observe_run([level(), *[level(**{"outcome": "died"} | lost)] * 3]))
    assert advice.title == title
    assert "all 3 of your lost fights" in advice.evidence


def test_a_run_with_no_loss_gets_no_advice():
    assert costliest_habit(observe_run(run())) is None

import pytest

from arena.maps import MAPS
from arena.maps.zones import zone_at
from arena.plan import STRANGER
from arena.records.level_record import LevelRecord, Moment
from memory.habits.profile import study
from memory.strategy import decide
from memory.strategy.calling import expectations
from memory.telling.evidence import statuses_of
from tests.memory.records import level

LANE_X = {"left": 225, "centre": 1000, "right": 1775}


def attempt(side="left", weapon="rifle", outcome="won", moments=()):
    track = [MAPS["foundry"].player_spawn, (LANE_X[side], 800)]
    moments = [Moment(30, kind, 0, 0, note, amount) for kind, note, amount in moments]
    return LevelRecord("foundry", 1, weapon, "rifle", outcome, track=track, moments=moments)


def run(side="left", weapon="rifle", length=5, **more):
    return [attempt(side, weapon, **more) for _ in range(length)]


def reads(runs):
    return {read.kind: (read.value, read.count, read.total) for read in study(runs).reads}


def expected_weapon(profile):
    return expectations(profile.career, None, None).choices["weapon"]


def test_nobody_is_a_stranger():
    assert decide(study([])) == STRANGER


def test_one_attempt_sets_the_basics_but_no_read():
    plan = decide(study([[attempt("right", "shotgun")]]))
    assert (plan.side, plan.weapon, plan.reads) == ("right", "railgun", ())


def test_a_read_needs_five_observations_well_above_chance():
    assert "lane" not in reads([run(length=4)])
    assert reads([run()])["lane"] == ("left", 5, 5)
    assert "lane" not in reads([run() + run("right", length=3)])


def test_many_dodges_in_one_fight_are_one_observation():
    dodging = [("dodge", "right", 0)] * 30
    assert "dodge" not in reads([run(length=2, moments=dodging)])
    assert reads([run(length=9, moments=dodging)])["dodge"] == ("right", 9, 9)


def test_a_further_habit_needs_less_proof_once_another_read_has_proved_right():
    def career(verdicts):
        dodges = ([("dodge", side, 0)] * 3 for side in ["left", "right", "right"] * 10)
        fights = [attempt(moments=[*one, *verdicts]) for one in dodges]
        return [fights[start : start + 5] for start in range(0, len(fights), 5)]

    assert "dodge" not in reads(career([]))
    assert "dodge" not in reads(career([("confirmed", "dodge", 0)]))
    assert reads(career([("confirmed", "lane", 0)]))["dodge"] == ("right", 20, 30)


def test_a_spot_that_is_camped_in_half_of_many_fights_is_a_read():
    roving = level(style="rush", moments=[Moment(300, "contact", 200, 700)])
    assert "camp" in reads([[level(), roving] * 2] * 10)


def test_a_heal_threshold_covers_the_heals_below_it():
    history = [[attempt(moments=[("heal", "", hp)]) for hp in (37, 22, 31, 39, 18, 28, 35, 33)]]
    assert reads(history)["heal"] == ("40", 8, 8)


def test_a_player_who_changes_for_good_is_described_anew_within_three_runs():
    profile = study([run()] * 30 + [run("right", "railgun")] * 3)
    assert (profile.side.value, expected_weapon(profile)) == ("right", "railgun")
    assert {read.value for read in profile.reads} == {"right"}
    assert (profile.runs, profile.fights) == (33, 165)


def test_the_weapon_picked_after_a_death_is_predicted():
    switching = [attempt(), attempt(), attempt(outcome="died"), attempt(weapon="shotgun")] * 3
    assert expected_weapon(study([[*switching, attempt()]])) == "rifle"
    assert expected_weapon(study([[*switching, attempt(outcome="died")]])) == "shotgun"


def test_two_misreads_retire_a_read_until_it_is_earned_again():
    conned = run("right", length=2, moments=[("misread", "lane", 0)])
    history = [run(length=8), run(length=8), conned]
    assert "lane" not in reads(history)
    assert [one.read.kind for one in study(history).findings if one.retired] == ["lane"]
    assert reads([*history, run()])["lane"] == ("left", 21, 23)


def test_the_briefing_tells_new_from_confirmed_and_broken():
    def lane_status(runs):
        return [one.status for one in statuses_of(study(runs)) if one.read.kind == "lane"]

    assert lane_status([run()]) == ["new"]
    assert lane_status([run(), run()]) == ["confirmed"]
    assert lane_status([run(), run(), run("right")]) == ["broken"]


def test_abandoning_runs_before_meeting_the_enemy_wipes_no_read():
    abandoned = [LevelRecord("foundry", 1, "rifle", "rifle", "abandoned", ticks=1)]
    reads = study([run()]).reads
    assert reads
    assert study([run(), *[abandoned] * 6]).reads == reads


def test_aggression_rises_with_how_beatable_the_player_looked():
    winner, loser = (decide(study([run(outcome=outcome)])) for outcome in ("won", "died"))
    assert 0 <= winner.aggression < loser.aggression <= 1


def test_the_heatmap_marks_where_the_player_went_and_not_the_spawn():
    heat = study([run()]).heatmaps["foundry"]
    assert [zone for zone, value in enumerate(heat) if value] == [zone_at(225, 800)]


@pytest.mark.parametrize(("camped", "stance"), [(6, "rush"), (1, "kite")])
def test_its_stance_answers_only_a_style_that_the_dossier_would_name(camped, stance):
    fights = [level(style=None)] * (10 - camped) + [level(style="camp")] * camped
    profile = study([fights])
    assert profile.style.value == "camp"
    assert decide(profile).stance == stance

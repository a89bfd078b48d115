from dataclasses import replace

import pytest

from arena.personas import Persona, parse_persona, persona_text
from arena.plan import STRANGER
from arena.play.headless import play_level
from arena.records.level_record import Moment
from arena.records.observation import observe
from arena.shadowing import fit
from arena.shadowing.traits import traits_of
from tests.memory.records import level, run


def shadow_of(fights):
    half = len(fights) // 2
    return fit([fights[:half], fights[half:]])


def doing(kind, *, note="", amount=0, times=1):
    return [Moment(400, kind, 200, 700, note, amount)] * times


def test_it_takes_two_runs_with_a_fight_in_them():
    left_at_once = [level(outcome="abandoned", moments=[], ticks=2)]
    assert fit([run()]) is None
    assert fit([run(), left_at_once]) is None
    assert fit([run(), run(map_id="a map that has gone")]) is None
    assert fit([run(), run()])


@pytest.mark.parametrize("style", ["camp", "rush", "kite"])
def test_steady_choices_become_habits(style):
    persona = fit([run("right", "railgun", style)] * 2).persona
    assert (persona.side, persona.weapon, persona.style) == ("right", "railgun", style)


def test_a_pattern_of_picks_goes_on_from_where_its_owner_is():
    picks = ["rifle", "rifle", "shotgun"] * 3 + ["rifle"]
    shadow = shadow_of([level(weapon=pick) for pick in picks])
    assert shadow.persona.weapon == ("rifle", "shotgun", "rifle")
    assert shadow.for_fight(4).weapon == ("shotgun", "rifle", "rifle")


def test_mixed_choices_keep_their_order_and_their_pairings():
    near, far = ("left", "shotgun", "rush"), ("right", "railgun", "camp")
    openings = [near, far, far, near, far, near, near, near, far, far]
    persona = shadow_of([level(*opening) for opening in openings]).persona
    assert list(zip(persona.side, persona.weapon, persona.style, strict=True)) == openings


def test_it_changes_as_its_owner_does():
    career = [run("left", "rifle")] * 9
    assert fit([*career, run("right", "shotgun")]).persona.weapon[-6:-4] == ("rifle", "shotgun")
    changed = fit([*career, *[run("right", "shotgun")] * 2]).persona
    assert (changed.side, changed.weapon) == ("right", "shotgun")


def test_it_fights_on_the_map_played_most_and_is_sent_only_that_maps_ways():
    shadow = fit([run(map_id="vault"), run(map_id="vault"), run(map_id="foundry")])
    assert shadow.map_id == "vault"
    assert {way.map_id for way in shadow.persona.ways} == {"foundry", "vault"}
    assert {way.map_id for way in shadow.for_fight(0).ways} == {"vault"}


def test_it_takes_the_usual_route_and_waiting_place_rather_than_the_odd_one():
    usual = [(1000, 1200), (700, 1200), (400, 1000), *[(275, 725)] * 20]
    odd = [(1000, 1200), (600, 900), *[(525, 425)] * 20]
    (way,) = shadow_of([level(track=track) for track in (usual, usual, usual, odd)]).persona.ways
    assert (way.route, way.wait_at) == (((700, 1200), (400, 1000), (275, 725)), (275, 725))


def test_it_takes_what_its_owner_does_under_fire():
    moments = [
        *doing("dodge", note="left", times=3),
        *doing("reload", amount=7),
        *doing("heal", amount=48),
        *doing("throw", note="decoy"),
    ]
    plain = level(rules=2, moments=moments, dashes=3, reactions=[9, 9, 20])
    mining = replace(plain, moments=[*moments, *doing("throw", note="mine")])
    persona = shadow_of([plain, plain, plain, mining]).persona
    assert (persona.dodge, persona.reload, persona.heal_below) == ("left", "eager", 60)
    assert (persona.dashes, persona.grenade, persona.mine, persona.decoy) == (6, 0, 0.25, 1)
    assert persona.reaction == 267


@pytest.mark.parametrize(("fate", "heeds"), [("caught", 0), ("escaped", 1)])
def test_it_heeds_grenades_as_its_owner_does_once_four_have_shown_that(fate, heeds):
    def after(rings):
        return shadow_of([level(moments=doing("ring", note=fate, times=rings)), level()]).persona

    assert (after(3).heeds, after(4).heeds) == (None, heeds)


def test_one_heal_among_many_wounds_does_not_make_a_healer():
    fights = [level(lowest_hp=20)] * 5 + [level(lowest_hp=30, heal_at=30)]
    assert shadow_of(fights).persona.heal_below == 0


def test_better_aim_and_longer_range_show():
    poor, good = (shadow_of([level(hits=hits)] * 10).persona for hits in (5, 14))
    assert poor.skill < 0.3 < 0.7 < good.skill
    near, far = (shadow_of([level(rules=2, ranges=[gap])] * 4).persona for gap in (100, 450))
    assert near.range < 0.8 < 1.3 < far.range


def test_records_of_format_1_claim_nothing_that_they_do_not_hold():
    shadow = fit([run()] * 2)
    persona = shadow.persona
    assert (persona.dashes, persona.grenade, persona.reaction, persona.range) == (None,) * 3 + (1,)
    assert not {"dash", "throw", "range"} & {trait.kind for trait in traits_of(shadow)}


def test_a_shadow_fitted_from_real_play_shows_its_owners_habits_in_its_own_play():
    def play(persona, seeds):
        return [play_level(persona, STRANGER, "foundry", 1, seed) for seed in seeds]

    owner = Persona("shadow", "right", "rifle", "camp", "left", 60, "eager", skill=0.8, decoy=1)
    shadow = shadow_of(play(owner, range(6)))
    assert parse_persona(persona_text(shadow.persona), "shadow") == shadow.persona
    assert shadow.persona.skill == pytest.approx(owner.skill, abs=0.2)
    rounds = [observe(record) for record in play(shadow.persona, range(10, 16))]
    used = {(trait.kind, trait.value) for trait in traits_of(shadow) if trait.rounds(rounds)}
    assert used >= {
        ("side", "right"),
        ("weapon", "rifle"),
        ("style", "camp"),
        ("dodge", "left"),
        ("reload", "eager"),
        ("throw", "decoy"),
    }


def test_a_habit_counts_as_used_only_in_the_rounds_that_show_it():
    traits = {trait.kind: trait for trait in traits_of(fit([run("left", "rifle", "camp")] * 2))}
    rounds = [level("left", "rifle", "rush"), level("right", "rifle", "camp"), level()]
    assert (traits["side"].count, traits["side"].total) == (10, 10)
    used = {kind: trait.rounds(list(map(observe, rounds))) for kind, trait in traits.items()}
    assert used == {"weapon": [1, 2, 3], "side": [1, 3], "style": [2, 3], "wait": [3]}

"""A record is judged once, and whatever speaks of it says the same."""

from collections import Counter

import pytest

from arena.personas import load_persona
from arena.reads import READS
from arena.records import observation
from arena.records.level_record import Moment
from arena.records.observation import observe
from arena.shadowing import fit
from arena.shadowing.traits import traits_of
from game import lifecycle
from game.scripted import play_run
from memory import facade
from memory.telling.narrative import narrate_attempt
from tests.memory.records import finish_run, level


def traits(record):
    return {trait.kind: trait.value for trait in traits_of(fit([[record] * 3] * 2))}


def test_ending_a_run_observes_each_of_its_records_once_and_no_older_one(player, monkeypatch):
    observed, make, remember = [], observation.Observation, facade.remember_run

    def counted(**fields):
        observed.append(repr(fields["record"]))
        return make(**fields)

    def counting(*arguments, **options):
        with monkeypatch.context() as meanwhile:
            meanwhile.setattr(observation, "Observation", counted)
            return remember(*arguments, **options)

    finish_run(player)
    monkeypatch.setattr(facade, "remember_run", counting)
    run = lifecycle.start_run(player, "foundry", seed=1)
    play_run(run, load_persona("brawler"))
    assert facade.current_briefing(player).runs == 2
    assert Counter(observed) == Counter(repr(one.record) for one in run.attempts.all())


@pytest.mark.parametrize(
    ("left", "right", "side"),
    [(1, 0, None), (2, 1, None), (4, 5, None), (2, 0, "left"), (3, 5, "right")],
)
def test_the_read_and_the_shadow_agree_on_a_dodge(left, right, side):
    ways = ["left"] * left + ["right"] * right
    record = level(moments=[Moment(30, "dodge", 0, 0, way) for way in ways])
    assert READS["dodge"].value_in(observe(record)) == side
    assert traits(record).get("dodge") == fit([[record] * 3] * 2).persona.dodge == side


def test_of_two_heals_everything_goes_by_the_one_at_most_health():
    heals = [Moment(30, "heal", 0, 0, amount=12), Moment(300, "heal", 0, 0, amount=55)]
    seen = observe(level(moments=heals))
    assert (READS["heal"].value_in(seen), traits(seen.record)["heal"]) == ("60", "early")
    assert "reached for a medkit at 55 HP" in narrate_attempt(seen)


@pytest.mark.parametrize(("lowest_hp", "passed_up"), [(45, False), (35, True)])
def test_the_read_and_the_shadow_agree_on_a_heal_passed_up(lowest_hp, passed_up):
    record = level(lowest_hp=lowest_hp)
    assert (READS["heal"].value_in(observe(record)) == "no") == passed_up
    assert (traits(record).get("heal") == "never") == passed_up

"""What a recall advises, how the records check it, and what the enemy then does."""

import pytest

from arena.records.level_record import Moment
from memory import facade
from memory.telling.reasons import advice_taken
from tests.memory.records import finish_run, level
from tests.services.reading import recalled
from tests.services.steering import (
    ADVICE,
    HAUNT,
    assert_each_field_changes_the_level,
    finish_telling_run,
    playing,
)

pytestmark = [pytest.mark.sqlite_suffices, pytest.mark.usefixtures("quick_flushes")]


def before_and_after(player, work):
    embedded = facade.current_briefing(player)
    assert work()
    return embedded, facade.current_briefing(player)


def test_each_recalled_field_changes_what_the_enemy_does_in_a_level(cognee, player, work):
    finish_telling_run(player, "railgun")
    embedded, briefing = before_and_after(player, work)
    assert_each_field_changes_the_level(embedded.plan, briefing.plan)


def test_a_recalled_read_is_the_opening_that_the_enemy_plays(cognee, player, work):
    def doings(plan):
        return {state.minds["enemy"].playing for state in playing(plan, 1)} - {None}

    for _ in range(3):
        proofs = [Moment(100, "confirmed", 200, 700, kind) for kind in ("lane", "camp")]
        finish_run(player, levels=3, moments=proofs, exchanges={"lane": (9, 0), "camp": (9, 0)})
    cognee.structured = recalled(lead_with="Opening lane")
    embedded, briefing = before_and_after(player, work)
    assert (doings(embedded.plan), doings(briefing.plan)) == ({"camp"}, {"lane"})


def test_the_briefing_marks_the_advice_and_keeps_the_place_sealed(cognee, player, work):
    finish_telling_run(player)
    embedded, briefing = before_and_after(player, work)
    assert advice_taken(embedded.recollection, embedded.plan) == ()
    assert advice_taken(briefing.recollection, briefing.plan) == (
        "It leads by keeping its distance, which has worked on you.",
        "It will search first at a place where it has found you before.",
        "It will not fall for a decoy again.",
    )


@pytest.mark.parametrize(
    "advice",
    [
        {"lead_with": "hold", "search_first": "the gantry", "wary_of": ["a faked heal"]},
        {"lead_with": "Camping spot", "search_first": "the moon", "wary_of": ["a bribe"]},
    ],
    ids=["never happened", "not in the game"],
)
def test_advice_that_the_records_do_not_bear_out_steers_nothing(cognee, player, work, advice):
    cognee.structured = recalled(**advice)
    finish_telling_run(player)
    embedded, briefing = before_and_after(player, work)
    assert (briefing.source, briefing.plan) == ("cognee", embedded.plan)


def test_a_tactic_that_was_tried_and_failed_is_not_led_with(cognee, player, work):
    cognee.structured = recalled(lead_with="kite")
    finish_run(player, enemy_stance="kite")
    assert before_and_after(player, work)[1].recollection.lead_with is None


def test_a_replan_keeps_the_advice_and_makes_no_call_to_cognee(cognee, player, work):
    cognee.structured = recalled(**ADVICE)
    finish_telling_run(player)
    work()
    cognee.requests.clear()
    here, elsewhere = (facade.replan(player, 9, [level()], 2, m).plan for m in ("foundry", "vault"))
    assert (here.stance, here.search_first, here.wary_of) == ("kite", HAUNT.id, ("decoy",))
    assert elsewhere.search_first is None
    work()
    assert cognee.requests == []


def test_a_change_is_shown_only_once_there_are_runs_to_compare(cognee, player, work):
    cognee.structured = recalled(change="You used to **rush**.")
    changes = []
    for _ in range(2):
        finish_run(player, levels=1)
        changes.append(before_and_after(player, work)[1].recollection.change)
    assert changes == ["", "You used to rush."]

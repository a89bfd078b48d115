"""What the enemy keeps sealed until the pick, and what it says during a level."""

import json
from dataclasses import replace

import pytest

from arena.levels.definitions import LEVELS
from arena.personas import load_persona
from arena.records.observation import observe
from arena.rules import LIVES
from game import lifecycle
from game.live.match import COUNTDOWN, REVEAL_COUNTDOWN, Match
from game.salvage import revision_of
from game.scripted import play_run
from memory import facade as memory
from memory.telling.voice.script import spoken
from tests.game.runs import Session
from tests.memory.records import finish_run, level

pytestmark = pytest.mark.sqlite_suffices


@pytest.fixture
def rifleman(player):
    for _ in range(3):
        finish_run(player, "left", "rifle", "camp")
    return player


def states(session):
    return [message for message in session.heard() if message["type"] == "state"]


def first_reveal(player, weapon="rifle"):
    return states(Session(player).begin(weapon))[-1]["reveal"]


@pytest.mark.parametrize(
    ("weapon", "called", "edge"),
    [("rifle", True, "enemy"), ("railgun", False, "player"), ("shotgun", False, None)],
)
def test_its_weapon_and_side_are_sealed_until_the_pick_and_then_explained(
    rifleman, weapon, called, edge
):
    run = lifecycle.start_run(rifleman, "foundry", seed=1)
    theories = [call.text for call in revision_of(run).calls[:2]]
    pick, countdown = states(Session(rifleman).begin(weapon))

    assert (pick["reveal"], pick["evidence"]) == (None, {})
    assert not any(secret in json.dumps(pick) for secret in ("shotgun", *theories))
    assert countdown["reveal"] == {
        "weapon": "shotgun",
        "picked": weapon,
        "side": "left",
        "expected": "rifle",
        "called": called,
        "edge": edge,
        "theories": theories[:1],
    }
    assert countdown["countdown"] == REVEAL_COUNTDOWN
    assert countdown["tally"] == {
        "right": pick["tally"]["right"] + (edge == "enemy"),
        "total": pick["tally"]["total"] + 1,
    }


@pytest.mark.parametrize(("weapon", "edge"), [("rifle", None), ("railgun", "enemy")])
def test_a_change_of_weapon_is_revealed_with_what_it_really_expected(player, weapon, edge):
    memory.remember_run(player, 1, [level(weapon="rifle", enemy_weapon="shotgun")] * 4)
    run = lifecycle.start_run(player, "foundry", seed=1)
    reveal = first_reveal(player, weapon)
    assert (reveal["weapon"], reveal["expected"], reveal["edge"]) == ("rifle", "rifle", edge)
    assert reveal["called"] == (weapon == "rifle")
    assert reveal["theories"] == ["For a change, it tried to match your weapon."]
    assert "sure" not in revision_of(run).script.facts


def test_a_stranger_shows_its_weapon_and_claims_no_theory(player, run):
    session = Session(player).begin()
    state = states(session)[-1]
    assert state["reveal"]["weapon"] == session.level.world.enemy.weapon
    assert (state["reveal"]["theories"], state["tally"]) == ([], None)
    assert state["countdown"] == COUNTDOWN


def test_a_theory_that_a_model_overruled_is_not_given_as_the_reason(rifleman, monkeypatch):
    run = lifecycle.start_run(rifleman, "foundry", seed=1)
    overruled = replace(revision_of(run).plan, weapon="railgun")
    monkeypatch.setattr(memory, "revised_plan", lambda *args: overruled)
    reveal = first_reveal(rifleman)
    assert (reveal["weapon"], reveal["expected"]) == ("railgun", None)
    assert revision_of(run).calls[0].text not in reveal["theories"]


@pytest.mark.parametrize("quits_first", [True, False])
def test_starting_again_after_a_look_at_its_weapon_gains_nothing(rifleman, quits_first):
    lifecycle.start_run(rifleman, "foundry")
    session = Session(rifleman).begin().walk(2).save()
    if quits_first:
        session.quit()
    lifecycle.start_run(rifleman, "foundry", memory.current_briefing(rifleman))
    assert Session(rifleman).begin().level.setup.plan.weapon is None


def test_starting_again_before_any_pick_changes_nothing(rifleman):
    for _ in range(2):
        lifecycle.start_run(rifleman, "foundry", memory.current_briefing(rifleman))
    assert first_reveal(rifleman)["expected"] == "rifle"


def test_it_changes_its_call_after_the_player_changes_weapon(rifleman):
    lifecycle.start_run(rifleman, "foundry", seed=1)
    session = Session(rifleman)
    for _ in LEVELS:
        session.begin("railgun").walk(3)
        session.level.outcome = session.level.record.outcome = "won"
        session.settle()
    lifecycle.start_run(rifleman, "foundry", seed=2)
    assert first_reveal(rifleman)["expected"] != "rifle"


def test_it_speaks_in_a_level_just_what_it_remembers_saying(rifleman, monkeypatch):
    heard, remembered = [], []
    drain, move_on = Match.drain, Match.move_on

    def listen(match):
        messages = drain(match)
        heard.extend(m["speech"] for m in messages if m.get("speech") and m.get("phase") != "over")
        return messages

    def recall(match, standing):
        state = match.state
        remembered.extend(
            spoken(state.standing.revision.script, observe(state.level.record)).values()
        )
        move_on(match, standing)

    monkeypatch.setattr(Match, "drain", listen)
    monkeypatch.setattr(Match, "move_on", recall)
    run = lifecycle.start_run(rifleman, "foundry", seed=1)
    play_run(run, load_persona("camper"))

    assert heard == [line.text for line in remembered]
    assert len(set(heard)) == len(heard)
    assert {"reveal", "death"} <= {line.occasion for line in remembered}
    assert run.last_word


def test_a_level_is_played_without_the_database(rifleman, django_assert_num_queries):
    lifecycle.start_run(rifleman, "foundry", seed=1)
    session = Session(rifleman).begin()
    with django_assert_num_queries(0):
        assert session.walk(60).level.tick == 60


def test_an_erase_gets_a_farewell_and_takes_the_last_word_with_it(player, run):
    Session(player).end_levels(*["died"] * LIVES)
    run.refresh_from_db()
    assert run.last_word
    assert lifecycle.erase_memory(player)
    run.refresh_from_db()
    assert run.last_word == ""


@pytest.mark.parametrize(
    ("leave", "weapon"),
    [
        (lambda session: session, "shotgun"),
        (lambda session: session.begin(), None),
        (lambda session: session.begin().walk(5), None),
    ],
    ids=["before the pick", "at the reveal", "before contact"],
)
def test_a_look_at_a_later_level_does_not_give_away_the_next_run(rifleman, leave, weapon):
    lifecycle.start_run(rifleman, "foundry", seed=1)
    leave(Session(rifleman).end_levels("won")).quit()
    assert revision_of(lifecycle.start_run(rifleman, "foundry")).plan.weapon == weapon

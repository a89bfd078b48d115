"""Resuming, taking over, and writes that come too late."""

from copy import deepcopy

import pytest

from arena.rules import LIVES, RULES_VERSION
from game import lifecycle
from game.live.match import COUNTDOWN, TICK
from game.live.messages import Control
from game.live.refusals import RefusedError
from game.models import SavedMatch
from tests.game.runs import Session

pytestmark = pytest.mark.usefixtures("run")


def reason_refused(action):
    with pytest.raises(RefusedError) as refusal:
        action()
    return refusal.value.reason


def test_a_level_resumes_paused_exactly_where_it_was_saved(player):
    first = Session(player).begin().walk(40).save()
    second = Session(player)
    state, frame = second.match.drain()
    assert (state["phase"], state["paused_by"], frame["tick"]) == ("paused", "reconnect", 40)
    assert (second.level, second.match.tape) == (first.level, first.match.tape)


def test_a_level_plays_on_in_a_process_whose_clock_reads_earlier(player):
    first = Session(player)
    first.now = 1e9
    first.begin().walk(5).save()
    second = Session(player)
    second.match.handle(Control(type="resume"), second.now)
    second.now += COUNTDOWN + TICK / 2
    assert second.walk(5).level.tick == 10


def test_resuming_counts_as_a_pause_even_if_nothing_more_is_saved(player):
    Session(player).begin().walk(5).save()
    Session(player)
    assert Session(player).match.state.pauses == 1


def test_after_a_takeover_the_earlier_owner_can_store_nothing(player, run):
    first = Session(player).reach("won")
    Session(player)
    assert reason_refused(first.save) == reason_refused(first.settle) == "taken-over"
    assert not run.attempts.exists()


def test_settling_again_after_an_unconfirmed_commit_counts_the_attempt_once(player, run):
    session = Session(player).reach("died")
    unaware = deepcopy(session)
    session.settle()
    unaware.settle()
    assert unaware.standing == session.standing
    assert (run.attempts.count(), unaware.standing.lives) == (1, LIVES - 1)


def test_a_banned_player_can_store_nothing(player):
    session = Session(player).reach("won")
    player.is_active = False
    player.save()
    assert reason_refused(session.save) == reason_refused(session.settle) == "signed-out"


def test_a_match_from_before_an_erase_cannot_write_into_the_next_run(player):
    session = Session(player).reach("won")
    lifecycle.erase_memory(player)
    newer = lifecycle.start_run(player, "vault")
    Session(player)
    assert reason_refused(session.save) == reason_refused(session.settle) == "no-run"
    assert not newer.attempts.exists()


def test_a_save_from_unknown_rules_restarts_its_level_at_no_cost(player):
    first = Session(player).end_levels("won").begin("railgun").walk(40).save()
    SavedMatch.objects.update(rules_version=RULES_VERSION + 1)
    second = Session(player)
    assert (second.level.tick, second.level.setup) == (0, first.level.setup)
    assert (second.standing, second.match.state.paused_by) == (first.standing, "rules")

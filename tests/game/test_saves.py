"""Resuming, taking over, and writes that come too late."""

import pickle
from copy import deepcopy

import pytest
from django.db import connection

from arena.rules import LIVES, RULES_VERSION
from game import lifecycle, saves
from game.live.match import COUNTDOWN, TICK
from game.live.messages import Control, Pick
from game.live.refusals import RefusedError
from game.models import Attempt, Run, SavedMatch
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


@pytest.mark.parametrize("waiting_on", ["a pick", "a level's end"])
def test_the_databases_part_of_settling_can_be_done_elsewhere(player, waiting_on):
    session = Session(player)
    if waiting_on == "a pick":
        session.match.handle(Pick(type="pick", weapon="rifle"), session.now)
    else:
        session.reach("won")
    match, before = session.match, deepcopy(session.match.state)

    sent = pickle.dumps((session.ticket, saves.pending_in(match)))
    answer = pickle.dumps(saves.carry_out(*pickle.loads(sent)))

    assert (match.state, match.unsettled) == (before, True)
    saves.apply(match, pickle.loads(answer), session.now)
    assert (match.state.phase != before.phase, match.unsettled) == (True, False)


def test_a_run_keeps_the_rules_that_it_began_under(player):
    Run.objects.update(rules_version=1)
    Session(player).end_levels("won").begin().walk(5).save()
    assert Session(player).level.tick == 5
    Session(player).quit()
    played = Attempt.objects.all()
    assert {(one.rules_version, one.setup.rules, one.replayable) for one in played} == {
        (1, 1, True)
    }
    assert player.scores.get().rules_version == 1


def test_a_match_that_cannot_be_saved_is_paused_at_no_cost(player):
    session = Session(player).begin().walk(5)
    session.match.hold()
    session.save()
    state = Session(player).match.state
    assert (state.phase, state.paused_by, state.pauses) == ("paused", "storage", 0)


@pytest.mark.django_db(transaction=True)
def test_a_level_ends_on_disk_though_a_save_before_it_did_not_wait(player):
    session = Session(player).begin().walk(5)
    saves.renew(session.ticket, saves.freeze(session.match))
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous" if sqlite else "SHOW synchronous_commit")
        assert cursor.fetchone()[0] == (2 if sqlite else "on")

"""Runs from start to finish."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import IntegrityError, OperationalError
from django.utils import timezone

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import load_persona
from arena.plan import STRANGER
from arena.rules import LIVES
from game import lifecycle
from game.export import export_runs
from game.live.state import MAX_PAUSES
from game.models import Attempt, Run, SavedMatch
from game.salvage import revision_of
from game.scripted import play_run
from memory import facade as memory
from memory.telling.briefing import Briefing
from scores.models import Score
from tests.game.runs import Session

ALL_WON = ["won"] * len(LEVELS)


def runs_remembered(player):
    return memory.current_briefing(player).runs


def test_a_win_moves_on_and_a_loss_repeats_the_level_for_a_life(player, run):
    session = Session(player).end_levels("won", "died", "timeout")
    standing = session.standing
    assert (standing.stage, standing.attempt, standing.lives) == (2, 4, LIVES - 2)
    assert (standing.last.outcome, standing.weapon) == ("timeout", "rifle")
    assert standing.revision.taunt
    assert len({attempt.setup.seed for attempt in run.attempts.all()}) == 3


@pytest.mark.parametrize(("outcomes", "ending"), [(ALL_WON, "won"), (["died"] * LIVES, "lost")])
def test_a_run_ends_scored_ranked_and_remembered(player, run, outcomes, ending):
    result = Session(player).end_levels(*outcomes).standing.result
    score = Score.objects.get(run_id=run.pk)
    assert (result.outcome, result.score, result.url) == (
        ending,
        score.total,
        run.get_absolute_url(),
    )
    assert score.ranked
    assert runs_remembered(player) == 1
    assert not SavedMatch.objects.exists()


def test_the_end_of_a_run_commits_whole_or_not_at_all(player, run, monkeypatch):
    def fail(*args, **options):
        raise OperationalError

    session = Session(player).end_levels(*ALL_WON[1:]).reach("won")
    with monkeypatch.context() as patch, pytest.raises(OperationalError):
        patch.setattr(memory, "remember_run", fail)
        session.settle()
    assert (Score.objects.count(), run.attempts.count()) == (0, len(LEVELS) - 1)
    session.settle()
    assert (Score.objects.count(), runs_remembered(player)) == (1, 1)


def test_a_quit_run_is_remembered_but_not_ranked(player, run):
    assert Session(player).begin().walk(20).meet().quit().standing.result.remembered
    assert run.attempts.get().record.ticks == 20
    assert not Score.objects.get(outcome="abandoned").ranked
    assert runs_remembered(player) == 1


def test_runs_left_before_the_two_meet_are_not_on_file(player):
    for _ in range(2):
        lifecycle.start_run(player, "foundry")
        assert not Session(player).begin().walk(20).quit().standing.result.remembered
    assert (runs_remembered(player), memory.status(player).stage) == (0, "none")


def test_a_run_quit_before_its_first_tick_leaves_nothing(player, run):
    result = Session(player).begin().quit().standing.result
    assert result.url == "/briefing/"
    assert (Run.objects.count(), Score.objects.count(), runs_remembered(player)) == (0, 0, 0)


def test_too_many_pauses_keep_a_won_run_off_the_board(player, run):
    session = Session(player)
    session.match.state.pauses = MAX_PAUSES + 1
    session.end_levels(*ALL_WON)
    assert not Score.objects.get().ranked


def test_the_first_level_meets_the_plan_that_was_shown_whatever_the_weapon(player):
    shown = Briefing(plan=replace(STRANGER, weapon="railgun", side="right"))
    for weapon in ("rifle", "shotgun"):
        lifecycle.start_run(player, "vault", shown)
        assert Session(player).begin(weapon).level.setup.plan == shown.plan


def test_a_stranger_meets_nothing_from_the_run_that_starting_abandons(player, run):
    Session(player).begin().walk(5).meet().save()
    newer = lifecycle.start_run(player, "vault", memory.current_briefing(player))
    assert memory.current_briefing(player).runs == 1
    assert revision_of(newer) == memory.first_revision(Briefing(), "vault", newer.seed)


def test_the_enemy_replans_between_levels(player, run):
    session = Session(player).end_levels("won").begin()
    assert session.level.setup.plan.weapon == "shotgun"


def test_a_player_has_one_open_run(player, run):
    Session(player).begin().walk(5).save()
    newer = lifecycle.start_run(player, "vault")
    run.refresh_from_db()
    assert (run.outcome, lifecycle.open_run(player)) == ("abandoned", newer)
    with pytest.raises(IntegrityError):
        Run.objects.create(player=player, map_id="vault", seed=1)


def test_erasing_keeps_scores_and_forgets_the_open_run(player, run):
    Session(player).end_levels(*ALL_WON)
    lifecycle.start_run(player, "vault")
    Session(player).end_levels("won").begin().walk(5).save()
    lifecycle.erase_memory(player)
    assert (Attempt.objects.count(), Score.objects.count(), runs_remembered(player)) == (0, 2, 0)
    assert list(Run.objects.values_list("erased", "stored_revision")) == [(True, None)] * 2
    assert lifecycle.open_run(player) is None


def test_only_runs_left_for_long_are_tidied_away(player, run, settings):
    Session(player).begin().walk(5).meet().save()
    assert lifecycle.abandon_stale_runs() == 0
    long_ago = timezone.now() - timedelta(hours=settings.ABANDON_AFTER_HOURS + 1)
    SavedMatch.objects.update(saved_at=long_ago)
    assert lifecycle.abandon_stale_runs() == 1
    assert (lifecycle.open_run(player), runs_remembered(player)) == (None, 1)


def test_a_download_holds_each_attempts_inputs(player, run):
    Session(player).begin().walk(2).quit()
    (exported,) = export_runs(player, after=0, most=9)
    assert exported["attempts"][0]["inputs"] == "100 0 0 0 0 0;100 0 0 0 0 1"


@pytest.mark.parametrize("map_id", MAPS)
def test_a_scripted_player_wins_all_five_levels_through_the_protocol(player, map_id):
    for seed in range(6):
        lifecycle.erase_memory(player)
        run = lifecycle.start_run(player, map_id, seed=seed, scripted=True, difficulty="easy")
        play_run(run, load_persona("ace"))
        if run.outcome == "won":
            break
    won = run.attempts.filter(outcome="won").values_list("level", flat=True)
    assert tuple(won) == run.course.order
    assert len(set(run.perks)) == len(LEVELS) - 1

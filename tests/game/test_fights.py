"""Shadow fights and drills: beside a run, and leaving nothing in it."""

import pytest
from pytest_django.asserts import assertRedirects

from accounts.models import Player
from arena.records.level_record import LevelRecord
from arena.storage import load
from game import lifecycle
from game.export import export_fights, export_runs
from game.live.refusals import RefusedError
from game.models import Run
from memory import facade as memory
from scores.models import Score
from tests.game.runs import Session, leave_for_days

PERSONA = 'weapon = ["railgun", "shotgun"]'


def challenge(player, owner):
    return lifecycle.start_fight(
        player, "shadow", "vault", persona=PERSONA, opponent="Quill's shadow", watcher=owner
    )


@pytest.fixture
def fight(player, other_player):
    return challenge(player, other_player)


def test_a_shadow_fight_goes_to_two_kills_and_keeps_both_sides_records(player, fight):
    session = Session(player, fight).end_levels("won", "died")
    state = session.match.drain()[-1]
    assert (state["ranked"], state["level"], state["lives"]) == (False, 1, 1)
    assert state["contest"] == {
        "kind": "shadow",
        "wins": 2,
        "won": 1,
        "lives": 2,
        "opponent": "Quill's shadow",
    }

    result = session.end_levels("won").standing.result

    assert (result.outcome, result.url) == ("won", fight.get_absolute_url())
    its_records = [load(LevelRecord, one.stored_shadow_record) for one in fight.attempts.all()]
    assert [record.weapon for record in its_records] == ["railgun", "shotgun", "railgun"]


def test_a_fight_is_not_scored_or_remembered_and_leaves_the_run_as_it_stood(
    player, other_player, run
):
    in_run = Session(player).end_levels("won").begin().walk(9).save()
    Session(player, challenge(player, other_player)).end_levels("died", "died")

    assert (Score.objects.count(), memory.current_briefing(player).runs) == (0, 0)
    in_run.save()
    resumed = Session(player)
    assert (resumed.level, resumed.standing) == (in_run.level, in_run.standing)
    assert [run["kind"] for run in export_runs(player, after=0, most=9)] == ["run"]
    assert [fight["kind"] for fight in export_fights(player, after=0, most=9)] == ["shadow"]


def test_starting_or_abandoning_a_run_leaves_a_fight_open(player, fight):
    lifecycle.start_run(player, "foundry")
    lifecycle.abandon_run(player)
    assert Run.objects.get(outcome="open") == fight


def test_the_same_fight_asked_for_again_is_resumed_and_another_ends_it(player, other_player, fight):
    Session(player, fight).end_levels("won")
    assert challenge(player, other_player) == fight
    challenge(player, player)
    assert [run.outcome for run in Run.objects.order_by("pk")] == ["abandoned", "open"]


def test_only_its_player_can_take_a_fight_over_and_only_by_naming_it(player, other_player, fight):
    for who, which in ((other_player, fight), (player, None)):
        with pytest.raises(RefusedError, match="has ended"):
            Session(who, which)


def test_a_fights_play_page_is_its_players_alone(client, player, other_player, fight):
    client.force_login(player)
    assert client.get(fight.play_url).context["config"]["run"] == fight.pk
    client.force_login(other_player)
    assertRedirects(client.get(fight.play_url), "/briefing/")


def test_a_fight_may_be_watched_by_its_player_and_the_shadows_owner(player, other_player, fight):
    stranger = Player.objects.create_user("Marrow")
    assert [fight.watchable_by(who) for who in (player, other_player, stranger)] == [1, 1, 0]


@pytest.mark.parametrize("who", ["player", "other_player"])
def test_an_erase_on_either_side_takes_the_fights_with_it(request, player, other_player, who):
    Session(player, challenge(player, other_player)).end_levels("won", "won")
    live = Session(player, challenge(player, other_player)).end_levels("won").begin()
    lifecycle.erase_memory(request.getfixturevalue(who))
    assert not Run.objects.exists()
    with pytest.raises(RefusedError):
        live.save()


@pytest.mark.parametrize("who", ["player", "other_player"])
def test_a_ban_on_either_side_ends_the_fight(request, player, fight, who):
    Session(player, fight).end_levels("won")
    lifecycle.end_all_play(request.getfixturevalue(who))
    assert Run.objects.get().outcome == "abandoned"


def test_a_forgotten_fight_is_ended_once(player, fight):
    Session(player, fight).end_levels("won")
    leave_for_days()
    assert (lifecycle.abandon_stale_runs(), lifecycle.abandon_stale_runs()) == (1, 0)
    assert Run.objects.get().outcome == "abandoned"


@pytest.mark.parametrize(
    "bound", ["game.contests.fight.KEPT_FOR_A_PLAYER", "shadows.contest.KEPT_AGAINST_A_SHADOW"]
)
def test_only_the_latest_fights_are_kept(player, other_player, run, monkeypatch, bound):
    monkeypatch.setattr(bound, 2)
    Session(player).end_levels("won").quit()
    fought = []
    for _ in range(3):
        fought.append(challenge(player, other_player))
        Session(player, fought[-1]).end_levels("won", "won")
    assert list(Run.objects.order_by("pk")) == [run, *fought[1:]]


def test_a_drill_keeps_the_rules_that_it_began_under(player):
    drill = lifecycle.start_fight(player, "drill", "foundry", drill="lane")
    drill.rules_version = 2
    assert lifecycle.next_setup(drill, "rifle").rules == 2

"""A stored run's course: its offers and picks, and the perks that feats earn."""

import json

import pytest
from django.template import RequestContext, Template

from arena.perks import FIRST_PERKS, PERKS
from arena.play.course import draw_course
from arena.records.level_record import Moment
from game import feats, lifecycle, saves
from game.live.messages import Pick, parse_message
from game.models import EarnedPerk, Run
from tests.game.runs import Session

pytestmark = pytest.mark.sqlite_suffices

FEAT = "possum"


@pytest.fixture
def offered(player, run):
    """A session that has won its first level."""
    return Session(player).end_levels("won")


def do_the_feat(session, outcome="died"):
    session.reach(outcome).level.record.moments.append(Moment(2, "misread", 900, 900, "heal"))
    return session.settle()


def drill_of(player):
    return Session(player, lifecycle.start_fight(player, "drill", "foundry", drill="heal"))


def test_a_run_is_played_along_its_course_with_the_perks_that_were_picked(player, run):
    session, course, held = Session(player), run.course, []
    for stage, level in enumerate(course.order, 1):
        pick = session.told()
        assert (pick["stage"], pick["level"], pick["perks"]) == (stage, level, held)
        assert (pick["order"], len(pick["offer"])) == (list(course.order), 3 if stage > 1 else 0)
        assert set(pick["offer"]) <= set(FIRST_PERKS) - set(held)
        held += pick["offer"][-1:]
        setup = session.reach("won", perk=held[-1] if held else None).level.setup
        assert (setup.level, setup.perks, setup.props) == (level, tuple(held), True)
        assert setup.twist == pick["twist"] == course.twists.get(stage, "")
        playing = session.told()
        assert (playing["perks"], playing["offer"]) == (held, [])
        session.settle()
    assert (session.told()["offer"], Run.objects.get().perks) == ([], held)
    assert [attempt.stage for attempt in run.attempts.all()] == [1, 2, 3, 4, 5]


def test_a_retry_keeps_its_twist_and_its_perks_and_gets_no_offer(player, run):
    stage = min(run.course.twists)
    session = Session(player).end_levels(*["won"] * (stage - 1))
    perk = session.standing.offer[0]
    retry = session.reach("died", perk).settle().told()
    assert (retry["twist"], retry["perks"], retry["offer"]) == (
        run.course.twists[stage],
        [perk],
        [],
    )


def test_an_offer_outlasts_a_takeover_and_newly_earned_perks(player, offered):
    offer = offered.standing.offer
    EarnedPerk.objects.bulk_create(EarnedPerk(player=player, name=name) for name in PERKS)
    assert Session(player).standing.offer == offer


def test_a_pick_outlasts_a_server_that_died_before_saving_the_match(player, offered):
    first, second, _ = offered.standing.offer
    for perk in (first, first, second):
        setup = saves.carry_out(offered.ticket, Pick(type="pick", weapon="rifle", perk=perk))
        assert setup.perks == (first,)
    resumed = Session(player)
    assert (resumed.standing.offer, resumed.begin().level.setup.perks) == ((), (first,))


def test_of_two_picks_sent_together_the_first_stands(offered):
    first, second, _ = offered.standing.offer
    offered.match.handle(Pick(type="pick", weapon="shotgun", perk=first), offered.now)
    setup = offered.begin("rifle", second).level.setup
    assert (setup.weapon, setup.perks) == ("shotgun", (first,))


@pytest.mark.parametrize("perk", [FEAT, "", "wings" * 500])
def test_a_perk_that_was_not_offered_is_refused_and_the_offer_stands(offered, perk):
    offer, _ = offered.standing.offer, offered.heard()
    offered.match.handle(Pick(type="pick", weapon="rifle", perk=perk), offered.now)
    refusal = f"That perk is not on offer. Pick one of {', '.join(offer)}."
    assert offered.heard() == [{"type": "error", "message": refusal}]
    assert offered.begin(perk=offer[1]).level.setup.perks == (offer[1],)


def test_a_client_that_knows_no_perks_takes_none(player, offered):
    offered.match.handle(parse_message('{"type": "pick", "weapon": "rifle"}'), offered.now)
    assert offered.settle().level.setup.perks == ()
    assert Session(player).standing.offer == ()


@pytest.mark.parametrize("rules", [1, 2])
def test_a_run_opened_under_older_rules_goes_on_plain(player, run, rules):
    Run.objects.update(rules_version=rules)
    assert Session(player).end_levels("won", "won", "won").standing.offer == ()
    setups = [attempt.setup for attempt in run.attempts.all()]
    assert [setup.level for setup in setups] == [1, 2, 3]
    assert {(setup.twist, setup.props) for setup in setups} == {("", False)}


def test_a_drill_is_plain_and_its_feat_counts(player):
    session = do_the_feat(drill_of(player))
    setup = Run.objects.get().attempts.get().setup
    assert (setup.twist, setup.perks, setup.props) == ("", (), False)
    assert session.told()["earned"] == [FEAT]
    assert set(feats.pool_of(player.pk)) == {*FIRST_PERKS, FEAT}


def test_a_feat_is_news_once_and_may_be_offered_at_once(player):
    pool = [*FIRST_PERKS, FEAT]
    seed = next(seed for seed in range(99) if FEAT in draw_course(seed).offer(2, pool=pool))
    lifecycle.start_run(player, "foundry", seed=seed)
    session = do_the_feat(Session(player), "won")
    assert (session.standing.earned, FEAT in session.standing.offer) == ((FEAT,), True)
    assert do_the_feat(session).standing.earned == ()


def test_an_earned_perk_outlasts_an_erase_and_is_in_the_download(player, player_client):
    do_the_feat(drill_of(player))
    lifecycle.erase_memory(player)
    download = json.loads(player_client.get("/account/data/").getvalue())
    assert [perk["name"] for perk in download["perks"]] == [FEAT]


def test_the_shelf_gives_the_feat_of_each_perk_that_is_still_to_earn(player, rf):
    do_the_feat(drill_of(player))
    request = rf.get("/")
    request.user = player
    shelf = Template("{% load runs %}{% perk_shelf %}").render(RequestContext(request))
    assert f"{len(FIRST_PERKS) + 1} of {len(PERKS)}" in shelf
    assert shelf.count("To earn it") == len(PERKS) - len(FIRST_PERKS) - 1
    assert PERKS[FEAT].feat.task not in shelf

"""The rehearsal that follows a run: when it runs, what it writes, and what it must not lose."""

from dataclasses import replace
from datetime import timedelta
from io import StringIO
from itertools import count

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from arena.technique import LESSONS, Technique, technique_of
from game.lifecycle import start_run
from memory import archive, facade, publishing
from memory.habits.rehearsed import Tryout
from memory.jobs import promotion, rehearsing
from memory.models import BriefingVersion, Memory, RehearsalJob
from memory.strategy import pipeline
from memory.strategy.recollection import Recollection
from memory.strategy.rehearsal import WAYS, Rehearsal
from memory.telling.calls import LEFT_EARLY
from tests.memory.rehearsals import ONE_MEETING, fight_runs, rehearse

pytestmark = pytest.mark.usefixtures("quick_flushes")

LESSON, ANOTHER = list(LESSONS)[:2]


@pytest.fixture(autouse=True)
def _small_budget(settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING


@pytest.fixture
def meanwhile(monkeypatch):
    """Has every rehearsal prove one lesson. Functions put in the list run in the middle of it."""
    events, try_out = [], Rehearsal.try_out

    def proving(self, proposals):
        try_out(self, proposals)
        sure = Tryout("rules", weight=100, total=5000, held_since=2)
        self.found = replace(self.found, tryouts={LESSON: sure})
        while events:
            events.pop()()

    monkeypatch.setattr(Rehearsal, "try_out", proving)
    return events


@pytest.fixture
def proposed_from(monkeypatch):
    """The advice and the ideas that each round of proposals was given."""
    given, proposals = [], pipeline.proposals

    def noting(shadow, found, recalled, ideas):
        given.append((recalled.lead_with, ideas))
        return proposals(shadow, found, recalled, ideas)

    monkeypatch.setattr(pipeline, "proposals", noting)
    return given


def career():
    return archive.knowledge_of(Memory.objects.get()).career


def test_the_second_run_is_the_first_to_be_rehearsed(transactional_db, player):
    fight_runs(player, 1)
    assert facade.status(player).final
    fight_runs(player, 1)
    status = facade.status(player)
    assert (status.label, status.final) == ("Rehearsing against your shadow", False)
    assert not facade.has_rehearsed_fight(player)

    call_command("worker", "--once", stdout=StringIO(), stderr=StringIO())
    status = facade.status(player)
    assert (status.final, status.rehearsal.scenes, career().rehearsed.scenes) == (True, WAYS, WAYS)
    assert facade.has_rehearsed_fight(player)


def test_a_budget_of_nothing_switches_it_off(player, settings):
    settings.REHEARSAL_SECONDS = 0
    fight_runs(player, 2)
    assert facade.status(player).final
    assert not RehearsalJob.objects.exists()


def test_a_lesson_reaches_a_newer_briefing_and_the_one_shown_stays(player, meanwhile):
    fight_runs(player, 2)
    shown = facade.current_briefing(player)
    rehearse()
    assert shown.plan.technique == Technique()
    assert facade.current_briefing(player, shown.version) == shown
    newer = facade.current_briefing(player)
    assert newer.plan == replace(shown.plan, technique=technique_of([LESSON]))
    assert (newer.graph, newer.calls) == (shown.graph, shown.calls)

    fight_runs(player, 1)
    assert facade.current_briefing(player).plan.technique == technique_of([LESSON])


def test_the_debrief_says_what_came_of_it_and_stops_polling(player, player_client, meanwhile):
    fight_runs(player, 2)
    before = player_client.get(reverse("memory-status"))
    assert (before.status_code, "Rehearsing against your shadow" in before.text) == (200, True)
    rehearse()
    after = player_client.get(reverse("memory-status"))
    assert after.status_code == 286
    assert "It has learned something new from your shadow." in after.text
    fight_runs(player, 1)
    rehearse()
    assert "your shadow" not in player_client.get(reverse("memory-status")).text


def test_with_no_worker_the_status_settles_and_blames_nothing(player):
    fight_runs(player, 2)
    RehearsalJob.objects.update(due_at=timezone.now() - timedelta(minutes=2))
    status = facade.status(player)
    assert (status.stage, status.reason, status.rehearsal) == ("ready", "", None)


def test_a_run_that_ends_meanwhile_stops_it_and_neither_is_lost(player, settings, meanwhile):
    settings.REHEARSAL_SECONDS = 5
    fight_runs(player, 2)
    meanwhile.append(lambda: fight_runs(player, 1))
    rehearse()
    assert (career().finished_runs, career().rehearsed.scenes) == (3, WAYS)
    briefing = facade.current_briefing(player)
    assert (briefing.runs, briefing.plan.technique) == (3, technique_of([LESSON]))
    assert facade.status(player).stage == "rehearsing"


def test_a_run_that_ends_as_the_result_is_being_written_is_kept(player, monkeypatch, meanwhile):
    fight_runs(player, 2)
    with_rehearsal = publishing.with_rehearsal

    def overtaken(briefing, known):
        if briefing.runs == 2:
            fight_runs(player, 1)
        return with_rehearsal(briefing, known)

    monkeypatch.setattr(publishing, "with_rehearsal", overtaken)
    rehearse()
    assert (career().finished_runs, career().rehearsed.held_up) == (3, (LESSON,))
    assert facade.current_briefing(player).runs == 3


def test_an_erase_meanwhile_leaves_nothing_even_if_the_player_starts_again(player, meanwhile):
    fight_runs(player, 2)
    meanwhile += [lambda: fight_runs(player, 2), lambda: facade.erase(player)]
    rehearse()
    assert (career().rehearsed.scenes, BriefingVersion.objects.count()) == (0, 1)
    assert not facade.has_rehearsed_fight(player)


def test_an_erase_deletes_what_was_found(player):
    fight_runs(player, 2)
    rehearse()
    assert facade.export(player)["rehearsal"]["scene"]["data"]["setup"]["map_id"] == "foundry"
    facade.erase(player)
    assert (RehearsalJob.objects.count(), facade.export(player)["rehearsal"]) == (0, None)


def test_a_withdrawn_call_stays_withdrawn(player, meanwhile):
    fight_runs(player, 2)
    meanwhile.append(lambda: facade.withdraw_call(player))
    rehearse()
    briefing = facade.current_briefing(player)
    assert (LEFT_EARLY in briefing.calls, briefing.plan.weapon) == (True, None)
    assert briefing.plan.technique == technique_of([LESSON])


def test_a_failure_leaves_the_plan_and_is_given_up(player, monkeypatch, caplog):
    monkeypatch.setattr(Rehearsal, "try_out", lambda *_: 1 / 0)
    fight_runs(player, 2)
    shown = facade.current_briefing(player)
    for _ in range(rehearsing.MOST_TRIES + 2):
        rehearse()
        assert facade.status(player).stage == "ready"
        RehearsalJob.objects.exclude(due_at=None).update(due_at=timezone.now())
    assert facade.current_briefing(player) == shown
    assert caplog.text.count("ZeroDivisionError") == rehearsing.MOST_TRIES
    assert "Given up" in RehearsalJob.objects.get(due_at=None).last_error
    fight_runs(player, 1)
    assert facade.status(player).stage == "rehearsing"


def test_one_that_keeps_killing_its_worker_is_given_up(player, monkeypatch):
    def die(*_):
        raise SystemExit

    monkeypatch.setattr(Rehearsal, "try_out", die)
    fight_runs(player, 2)
    for _ in range(rehearsing.MOST_TRIES):
        with pytest.raises(SystemExit):
            rehearse()
    rehearse()
    assert RehearsalJob.objects.get().due_at is None


def test_a_slow_machine_stops_by_the_clock(player, settings, monkeypatch):
    settings.REHEARSAL_SECONDS = 5
    fight_runs(player, 2)
    clock = count(1, step=7)
    monkeypatch.setattr(rehearsing, "monotonic", lambda: next(clock))
    rehearse()
    assert career().rehearsed.scenes == WAYS


@pytest.mark.parametrize(("playing", "rests"), [(8, []), (10, [0.1])])
def test_it_rests_between_meetings_while_many_play(player, monkeypatch, playing, rests):
    fight_runs(player, 2)
    for number in range(playing):
        start_run(Player.objects.create_user(f"Pupil {number}"), "foundry")
    slept = []
    monkeypatch.setattr(rehearsing, "sleep", slept.append)
    rehearse()
    assert slept[:1] == rests
    assert career().rehearsed.scenes


@pytest.mark.parametrize(("waiting", "seconds"), [(3, 5), (6, 2.5), (60, 0.5)])
def test_a_backlog_cuts_the_budget(player, settings, monkeypatch, waiting, seconds):
    settings.REHEARSAL_SECONDS, budgets = 5, []
    fight_runs(player, 2)
    job = RehearsalJob.objects.get()
    for number in range(waiting):
        memory = Memory.objects.create(player=Player.objects.create_user(f"Pupil {number}"))
        RehearsalJob.objects.create(memory=memory, due_at=timezone.now())
    monkeypatch.setattr(rehearsing, "rehearsal_of", lambda *given, **_: budgets.append(given[3]))
    rehearsing.rehearse(job.pk)
    assert budgets == [seconds]


def test_what_the_services_gave_is_kept_and_not_asked_for_again(cognee, llm, player, meanwhile):
    fight_runs(player, 2)
    promotion.promote(Memory.objects.get().pk)
    promoted, asked = facade.current_briefing(player), len(llm.requests)
    rehearse()
    briefing = facade.current_briefing(player)
    assert (briefing.source, briefing.strategist) == ("cognee", "small-model")
    assert briefing.plan == replace(promoted.plan, technique=technique_of([LESSON]))
    for part in ("recollection", "graph", "reason", "lines", "reads", "ideas"):
        assert getattr(briefing, part) == getattr(promoted, part)
    call_command("worker", "--once", stdout=StringIO())
    assert len(llm.requests) == asked


def test_a_lesson_that_the_model_declined_stays_out(player, meanwhile):
    fight_runs(player, 2)
    rehearse()
    fight_runs(player, 1)
    ruled = facade.current_briefing(player)
    plain = replace(ruled.plan, technique=Technique())
    publishing.publish(Memory.objects.get(), replace(ruled, plan=plain, strategist="small-model"))
    rehearse()
    briefing = facade.current_briefing(player)
    assert (briefing.rehearsed.run, briefing.plan) == (3, plain)


@pytest.mark.parametrize("step", ["borne_out", "consult_model"])
def test_a_promotion_keeps_a_rehearsal_that_overtook_it(
    cognee, llm, player, monkeypatch, meanwhile, step
):
    fight_runs(player, 2)
    slow = getattr(promotion, step)
    monkeypatch.setattr(promotion, step, lambda *given: rehearse() or slow(*given))
    promotion.promote(Memory.objects.get().pk)
    versions = [row.salvaged for row in BriefingVersion.objects.order_by("pk")][-2:]
    assert [one.plan.technique for one in versions] == [technique_of([LESSON])] * 2
    assert (versions[-1].source, versions[-1].strategist) == ("cognee", "small-model")


def test_it_proposes_from_the_services_last_word_until_they_answer(
    cognee, llm, player, proposed_from
):
    def promote(lead_with, idea):
        memory = Memory.objects.get()
        said = {"recollection": Recollection(lead_with=lead_with), "ideas": (idea,)}
        briefing = replace(publishing.newest(memory), source="cognee", strategist="m", **said)
        publishing.publish(memory, briefing)

    fight_runs(player, 1)
    promote("rush", LESSON)
    fight_runs(player, 2)
    rehearse()
    fight_runs(player, 1)
    promote("kite", ANOTHER)
    rehearse()
    assert proposed_from == [("rush", (LESSON,)), ("kite", (ANOTHER,))]


def test_the_admin_shows_it_and_can_retry_one_that_failed(player, admin_client, meanwhile):
    fight_runs(player, 2)
    rehearse()
    job = RehearsalJob.objects.get()
    page = admin_client.get(reverse("admin:memory_rehearsaljob_change", args=[job.pk]))
    assert f"{LESSON} (+50 HP, by rules)" in page.text
    RehearsalJob.objects.update(failures=rehearsing.MOST_TRIES)
    listing = reverse("admin:memory_rehearsaljob_changelist")
    admin_client.post(listing, {"action": "retry", "_selected_action": job.pk})
    rehearse()
    assert career().rehearsed.scenes == 2 * WAYS


def test_a_simulated_career_is_rehearsed_after_each_run(db):
    call_command("simulate", "Wren", persona="brawler", runs=2, seed=1, stdout=StringIO())
    assert (career().rehearsed.run, RehearsalJob.objects.get().due_at) == (2, None)

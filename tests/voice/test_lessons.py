"""What the player is told of rehearsal, and what a model may make of it."""

import json
from dataclasses import replace
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from arena.plan import Plan
from arena.play.drills import drill_name
from arena.technique import LESSONS, lessons_in, technique_of
from memory import facade, services
from memory.chat_model import strategist
from memory.habits.chronicle import Chronicle
from memory.habits.profile import profile_of, study
from memory.habits.rehearsed import Rehearsed, Tryout
from memory.observing import observe_run
from memory.services.notes import Notes
from memory.strategy.pipeline import Situation, strategise
from memory.telling import revision
from memory.telling.briefing import Briefing
from memory.telling.changes import changes
from memory.telling.lessons import lessons_learned, rehearsal_news
from memory.telling.narrative import narrate
from memory.telling.voice import speaking
from tests.memory.records import finish_run, run
from tests.pages.upgrades import upgrade_briefing
from tests.services.fake_models import PLAN

OLD, NEW, *UNTRIED = {lesson.setting: lesson for lesson in LESSONS.values()}.values()
FOUND = Rehearsed(
    run=4,
    scenes=300,
    tryouts={
        OLD.name: Tryout("rules", 50, 4000, held_since=2),
        NEW.name: Tryout("model", 50, 2000, held_since=4),
    },
)


def carrying(*lessons):
    return Plan(technique=technique_of(lesson.name for lesson in lessons))


@pytest.mark.parametrize(
    ("carried", "ending"),
    [
        ((OLD, NEW), f"and learned to {NEW.deed}."),
        ((OLD,), f"and will still {OLD.deed}."),
        ((), "but has put what it learned aside."),
    ],
)
def test_it_tells_of_the_newest_lesson_that_the_plan_carries(carried, ending):
    briefing = Briefing(plan=carrying(*carried), rehearsed=FOUND)
    assert rehearsal_news(briefing) == f"It has fought your shadow 300 times in all, {ending}"
    assert {one.lesson for one in lessons_learned(briefing)} == set(carried)


def test_it_says_when_nothing_held_up_and_is_silent_before_any_rehearsal():
    fruitless = Briefing(rehearsed=Rehearsed(2, 48, {OLD.name: Tryout("rules", 5, 1)}))
    assert rehearsal_news(fruitless).endswith(
        "48 times in all, and nothing that it tried has held up yet."
    )
    assert rehearsal_news(Briefing()) == ""


def test_it_warns_of_a_lesson_that_it_is_only_too_early_for():
    early = Briefing(rehearsed=Rehearsed(2, 200, {NEW.name: Tryout("rules", 50, 2000)}))
    assert rehearsal_news(early).endswith(f"and may soon learn to {NEW.deed}.")
    assert lessons_learned(early) == []


@pytest.fixture
def studied(player, monkeypatch):
    finish_run(player)
    upgrade_briefing(player, plan=carrying(OLD, NEW), rehearsed=FOUND)
    monkeypatch.setattr(services, "model_name", lambda: "<sage>")
    return player


@pytest.mark.parametrize("page", ["briefing", "dossier"])
@pytest.mark.parametrize("kept", [True, False])
def test_a_page_gives_the_news_and_each_lesson(studied, player_client, monkeypatch, page, kept):
    monkeypatch.setattr(facade, "has_rehearsed_fight", lambda player: kept)
    text = player_client.get(reverse(page)).text
    assert f"300 times in all, and learned to {NEW.deed}." in text
    assert text.index(escape("<sage>'s idea")) < text.index(escape("Its own idea"))
    assert (f'href="{reverse("rehearsal")}"' in text) == kept
    for lesson in LESSONS.values():
        shown = lesson.tell, lesson.answer, f'"{reverse("drill", args=[drill_name(lesson)])}"'
        assert {part in text for part in shown} == {lesson in (OLD, NEW)}


@pytest.mark.parametrize(("gain", "news"), [(40, True), (0, False)])
def test_only_a_promise_is_news_before_the_first_lesson(player, player_client, gain, news):
    finish_run(player)
    tried = Rehearsed(2, 200).with_gain(NEW.name, "rules", gain, 50)
    upgrade_briefing(player, rehearsed=tried)
    unfolded, _, folded = player_client.get(reverse("briefing")).text.partition("<details")
    assert ("200 times in all" in unfolded, "200 times in all" in folded) == (news, not news)


def test_the_dossier_command_gives_the_same(studied):
    text, data = StringIO(), StringIO()
    call_command("dossier", studied.callsign, stdout=text)
    call_command("dossier", studied.callsign, "--json", stdout=data)
    for part in (f"learned to {NEW.deed}.", "<sage>'s idea", OLD.tell, OLD.answer):
        assert part in text.getvalue()
    lessons = json.loads(data.getvalue())["rehearsal"]["lessons"]
    assert [(one["name"], one["by"]) for one in lessons] == [
        (NEW.name, "model"),
        (OLD.name, "rules"),
    ]


def test_the_narrative_names_the_lessons_that_it_brought():
    text = narrate(5, observe_run(run(levels=2)), [Plan(), carrying(NEW)])
    assert [line for line in text.splitlines() if "rehearsal" in line] == [
        f'Run 5: In level 2, the enemy brought the lesson "{NEW.deed}" from rehearsal.'
    ]


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_it_speaks_of_a_lesson_only_when_it_carries_one(lesson):
    def opener(plan):
        return speaking.opening(Chronicle(runs=1), plan, "foundry", 1, timezone.now())[0]

    signs = ("shadow", "practis", "rehears", "learned")
    assert any(sign in opener(carrying(lesson)).lower() for sign in signs)
    assert not any(sign in opener(Plan()).lower() for sign in signs)


def test_the_first_pick_does_not_repeat_a_lesson_that_the_briefing_has_just_announced():
    def speaks_of_rehearsal(lesson):
        briefing = Briefing(plan=carrying(lesson), rehearsed=FOUND, chronicle=Chronicle(runs=1))
        taunt = revision.opening(briefing, "foundry", 1, timezone.now()).taunt
        return any(sign in taunt.lower() for sign in ("shadow", "practis", "rehears", "learned"))

    assert speaks_of_rehearsal(OLD)
    assert not speaks_of_rehearsal(NEW)


@pytest.fixture
def consult():
    def consult(level=None, **answer):
        def ask(prompt):
            consult.told, consult.fields = json.loads(prompt.question), prompt.schema["properties"]
            return PLAN | answer

        profile = profile_of(replace(study([run()]).career, rehearsed=FOUND))
        return strategise(
            Situation(profile, level=level),
            partial(strategist.consult, ask, notes=Notes("a model")),
        )

    return consult


def test_a_model_is_told_the_lessons_that_held_up_and_is_offered_the_others(consult):
    consult()
    assert consult.told["lessons_that_held_up"] == {OLD.name: OLD.deed, NEW.name: NEW.deed}
    assert set(consult.fields["ideas"]["items"]["enum"]) == set(LESSONS) - {OLD.name, NEW.name}


@pytest.mark.parametrize(
    ("named", "carried"),
    [
        ([NEW.name, UNTRIED[0].name], {NEW}),
        (NEW.name, {NEW}),
        ([], set()),
        *((bad, {OLD, NEW}) for bad in (None, 7, {"a": 1}, [[], {}], [UNTRIED[0].name])),
    ],
)
def test_a_model_chooses_among_only_those_and_a_bad_choice_costs_nothing(consult, named, carried):
    decision = consult(lessons=named, ideas=named)
    assert set(lessons_in(decision.plan.technique)) == carried
    assert (decision.plan.aggression, decision.reason) == (PLAN["aggression"], PLAN["reason"])


def test_a_model_may_name_three_other_lessons_to_rehearse_but_not_between_levels(consult):
    names = [lesson.name for lesson in UNTRIED]
    assert consult(ideas=["levitate", OLD.name, names[0], *names]).ideas == tuple(names[:3])
    assert consult(level=2, ideas=names).ideas == ()
    assert "ideas" not in consult.fields


def test_a_lesson_that_comes_in_the_middle_of_a_run_is_told_once():
    def told(brought, plan):
        profile = profile_of(replace(career, rehearsed=FOUND))
        last = replace(run()[0], lessons=brought)
        return " ".join(changes(profile, profile, last, plan, 1))

    career = study([run()]).career
    assert told((), carrying(NEW)) == f"It has learned to {NEW.deed}."
    assert told((NEW.name,), carrying(NEW)) == ""

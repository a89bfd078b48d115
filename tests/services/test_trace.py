"""How this plan was made: what the trace tells, and what it must never give away."""

import json
import logging
import re
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils.html import escape

from game.lifecycle import start_run
from memory import archive, facade
from memory.habits.career import Career
from memory.habits.profile import Profile
from memory.models import Memory, StoredTrace
from memory.services import notes
from memory.telling import trust
from tests.game.runs import Session
from tests.memory.records import finish_run, level
from tests.memory.rehearsals import ONE_MEETING, fight_runs, rehearse
from tests.services.fake_models import PLAN
from tests.services.loopback import Reply
from tests.services.reading import recalled
from tests.services.steering import HAUNT, finish_telling_run

pytestmark = [pytest.mark.sqlite_suffices, pytest.mark.usefixtures("quick_flushes")]

GOOD_LINE = "The ore store. I think of it often."
FLAWED = {
    "reads": ["levitation"],
    "reason": "My shotgun beats your rifle.",
    "lines": [
        {"occasion": "briefing", "fact": "moment1", "text": text}
        for text in ("Nine of you fell there.", GOOD_LINE)
    ],
    "weapon": "shotgun",
}


def step_at(player, node):
    """The last word there: a service's, if one was asked."""
    return next(stop for stop in facade.walkthrough(player).stops if stop.node == node).steps[-1]


def dropped(step):
    return {ruling.field: (ruling.value, ruling.why) for ruling in step.dropped}


def printed(*options):
    call_command("dossier", "Vesper", *options, stdout=(out := StringIO()))
    return out.getvalue()


def everywhere(client):
    """The trace on the page, in the terminal, as JSON, and in the download."""
    download = json.loads(client.get(reverse("download-data")).getvalue())["memory"]["trace"]
    page = client.get(reverse("trace")).text
    return page, printed("--trace"), printed("--trace", "--json"), json.dumps(download)


def test_with_no_service_it_tells_what_the_rules_kept_and_dropped(
    player_client, player, monkeypatch
):
    monkeypatch.setattr(Profile, "capacity", 2)
    for _ in range(2):
        finish_run(player, heal_at=34)
    made, chosen = facade.walkthrough(player), step_at(player, "choose")
    assert [len(stop.steps) for stop in made.stops] == [1, 1, 0, 0, 1]
    assert all(step.seconds > 0 for stop in made.stops for step in stop.steps)
    assert made.narrative.startswith("Run 2: ")
    assert {one.value for one in chosen.kept if one.field == "read"} == {
        status.title for status in facade.current_briefing(player).reads
    }
    assert dropped(chosen)["read"][1] == "There is room for only 2."
    assert not any(part.changed for part in made.parts)
    for shown in everywhere(player_client):
        assert "There is room for only 2." in shown


def test_a_stranger_has_none(player_client):
    assert "no plan for a stranger" in player_client.get(reverse("trace")).text
    assert "stranger" in printed("--trace")
    assert json.loads(printed("--trace", "--json")) is None


@pytest.mark.parametrize("stored", [None, {"version": 1, "data": {"steps": 7}}])
def test_a_trace_that_is_missing_or_damaged_costs_only_itself(player_client, player, stored):
    finish_run(player)
    StoredTrace.objects.update(stored=stored) if stored else StoredTrace.objects.all().delete()
    assert "Not recorded for this run." in player_client.get(reverse("trace")).text
    finish_run(player)
    assert step_at(player, "remember").gist.endswith("now holds 10.")


def test_trust_moves_to_the_theory_that_predicts(player):
    def shares():
        chart = facade.walkthrough(player).charts[0]
        return {curve.says: curve for curve in chart.leading}, chart

    for _ in range(2):
        finish_run(player, "left", "rifle")
    rotation = [level("left", weapon) for weapon in ("shotgun", "railgun", "rifle") * 5]
    facade.remember_run(player, 1, rotation)
    curves, chart = shares()
    favourite = curves["You have a favourite weapon."]
    assert (chart.first, chart.last) == (1, 25)
    assert favourite.shares[9] > 10 > favourite.now
    assert chart.leading[0].says == "Your choices of weapon follow a pattern."
    assert chart.leading[0].now > 50


def test_it_does_not_grow_with_the_career(player, monkeypatch):
    monkeypatch.setattr(trust, "CHOICES_SHOWN", 7)
    for _ in range(3):
        finish_run(player)
    trace = archive.trace_of(Memory.objects.get())
    assert (len(trace.steps), trace.trust["weapon"].length) == (3, 7)
    assert (facade.walkthrough(player).charts[0].first, trace.trust["weapon"].made) == (9, 15)


def test_it_tells_what_rehearsal_tried_and_why_nothing_held_up(player, settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    fight_runs(player, 2)
    assert facade.walkthrough(player).stops[3].gist == "It has yet to rehearse after this run."
    rehearse()
    proposed, rehearsed = step_at(player, "propose"), step_at(player, "rehearse")
    assert rehearsed.gist == "Fought your shadow 12 times. No lessons held up."
    assert len(proposed.kept) == len(rehearsed.dropped) > 2
    assert {one.why for one in rehearsed.dropped} == {"Too few fights to judge by."}


def test_each_dropped_field_is_told_with_its_reason_and_logged(
    llm, player_client, player, work, caplog
):
    caplog.set_level(logging.DEBUG, notes.logger.name)
    llm.plan |= FLAWED
    finish_telling_run(player)
    assert work()
    step = step_at(player, "choose")
    assert dropped(step) == {
        "read": ("levitation", "It is not one of the reads that have evidence."),
        "reason": (
            "My [sealed] beats your [sealed].",
            "It names a weapon, a side or a place, and would be read before the pick.",
        ),
        "line": ("Nine of you fell there.", "It claims something that its fact does not say."),
        "extra field": ('{"weapon": "[sealed]"}', "It is not a strategist's to choose."),
    }
    assert json.loads(step.question) == json.loads(llm.requests[0].json["messages"][-1]["content"])
    assert json.loads(step.answer)["aggression"] == PLAN["aggression"]
    assert len([line for line in caplog.messages if line.startswith("Dropped ")]) == 4
    assert "Dropped read from small-model: It is not one of the reads" in caplog.text
    stance = facade.walkthrough(player).parts[0]
    assert (stance.planned, stance.by_rules) == ("Holding its ground", "Closing in")
    assert facade.current_briefing(player).plan.weapon == "shotgun"
    for shown in everywhere(player_client):
        assert "levitation" in shown
        assert "shotgun" not in shown


def test_each_sentence_is_credited_to_whoever_wrote_it(llm, player_client, player, work, settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    llm.plan["reason"] = FLAWED["reason"]
    fight_runs(player, 2)
    assert work()
    assert facade.current_briefing(player).rehearsed.scenes
    credit = "Planned by small-model, worded by the rules"
    assert credit in player_client.get(reverse("briefing")).text
    assert credit in printed()

    llm.plan |= {"reason": PLAN["reason"], "lines": FLAWED["lines"]}
    facade.erase(player)
    finish_telling_run(player)
    assert work()
    assert [(one.what, one.by) for one in facade.walkthrough(player).credits] == [
        ("Dossier", "the rules"),
        ("Reason", "small-model"),
        ("Line: briefing", "small-model"),
    ]
    assert f"<q>{GOOD_LINE}</q> <cite>small-model</cite>" in player_client.get("/briefing/").text


def test_a_models_lines_are_credited_in_play_and_on_the_debrief(llm, player_client, player, work):
    said = {"death": "Like the ore store.", "debrief": "My rifle misses the ore store."}
    llm.plan["lines"] = [
        {"occasion": occasion, "fact": "moment3", "text": text} for occasion, text in said.items()
    ]
    finish_telling_run(player)
    assert work()
    assert "My [sealed] misses the ore store." in player_client.get(reverse("trace")).text
    run, session = start_run(player, "foundry", seed=1), Session(player)
    assert session.begin().told()["speech_by"] == ""
    session.meet().level.world.player.hp = 0
    [frame] = [one for one in session.walk(1).heard() if one.get("speech")]
    assert (frame["speech"], frame["speech_by"]) == (said["death"], "small-model")
    state = session.settle().told()
    assert (state["taunt"], state["speech_by"]) == (said["death"], "small-model")
    debrief = session.quit() and player_client.get(reverse("debrief", args=[run.pk])).text
    assert f"<q>{said['debrief']}</q> <cite>small-model</cite>" in debrief


def test_an_invalid_answer_is_shown_with_the_field_that_cost_it(llm, player, work):
    llm.plan["aggression"] = 7
    finish_run(player)
    assert not work()
    step = step_at(player, "choose")
    assert (step.failed, json.loads(step.answer)["aggression"]) == (True, 7)
    assert dropped(step)["aggression"][1].startswith("Input should be less than or equal to 1.")
    assert facade.walkthrough(player).gist == "The rules made it alone."


def test_a_failure_names_no_server_and_gives_way_to_the_retry(llm, player_client, player, work):
    llm.fail("", Reply({"error": {"message": "No room on gpu-7.internal"}}, 500))
    finish_run(player)
    assert not work()
    for shown in everywhere(player_client):
        assert "The strategist model reported an error." in shown
        assert "gpu-7" not in shown
    llm.mend()
    assert work()
    assert [step.failed for step in facade.walkthrough(player).stops[-1].steps] == [False, False]


def test_cognees_recall_is_shown_raw_but_for_the_place_that_it_will_search(
    cognee, player_client, player, work
):
    cognee.structured = recalled(search_first=HAUNT.name, lead_with="rush", wary_of="a wig")
    finish_telling_run(player)
    assert work()
    step = step_at(player, "recall")
    assert facade.current_briefing(player).plan.search_first == HAUNT.id
    assert json.loads(step.answer) == cognee.structured | {"search_first": "the [sealed]"}
    assert dropped(step) == {
        "wary_of": ("a wig", "It is not one of the choices that were offered."),
        "lead_with": ("rush", "The records do not show that it has worked."),
    }
    assert step_at(player, "remember").by == "Cognee"
    # The narrative names the place, as the player was there.
    made = replace(facade.walkthrough(player), narrative="")
    assert not re.search("ore.store", f"{made} {everywhere(player_client)[-1]}")


def test_nothing_in_it_depends_on_the_calls(llm, player_client, player, work, monkeypatch):
    def traced_while_calling(choice):
        def rigged(career, subject, coming):
            real = guess(career, subject, coming)
            # Only for the run to come, so that the past stays the same.
            return replace(real, choice=choice) if career.fights == 10 else real

        monkeypatch.setattr(Career, "guess", rigged)
        facade.erase(player)
        for _ in range(2):
            finish_run(player)
        assert work()
        plan = facade.current_briefing(player).plan
        lanes = [read.value for read in plan.reads if read.kind == "lane"]
        timeless = (
            re.sub(r'[\d.]+ m?s\b|"seconds": [\d.e-]+', "", shown)
            for shown in everywhere(player_client)
        )
        return (plan.weapon, plan.side, *lanes), list(timeless)

    guess = Career.guess
    llm.plan |= FLAWED | {"reads": ["lane"], "reason": "The railgun, or the shotgun. Go left."}
    (calls, shown), (other_calls, other_shown) = map(traced_while_calling, (0, 1))
    assert len(calls) == 3
    assert all(one != other for one, other in zip(calls, other_calls, strict=True))
    assert shown == other_shown


def test_what_a_service_says_stays_short_plain_text_with_no_key(
    llm, player_client, player, work, settings
):
    markup = "<script>\x1b[2J\ud83d"
    key = f"{'x' * (notes.LONGEST_VALUE - 20)}{settings.LLM_API_KEY}"
    llm.plan["reads"] = [markup, key, *(f"{number}{'y' * 400}" for number in range(100))]
    finish_run(player)
    assert work()
    page, *others = everywhere(player_client)
    assert escape("<script>[2J") in page
    for shown in (page, *others):
        assert not re.search("model-key|\x1b", shown)
    assert len(others[-1]) < 60_000


def test_a_key_is_hidden_even_in_words_that_are_kept(
    cognee, llm, player_client, player, work, settings
):
    cognee.structured = recalled(accuracy=settings.COGNEE_API_KEY)
    llm.plan["reason"] = f"I was told {settings.LLM_API_KEY}."
    finish_run(player)
    assert work()
    assert facade.current_briefing(player).reason == "I was told [hidden]."
    assert not [shown for shown in everywhere(player_client) if "stay-secret" in shown]


def test_it_goes_with_an_erase(player_client, player):
    finish_run(player)
    facade.erase(player)
    assert not StoredTrace.objects.exists()
    assert facade.export(player)["trace"] is None


def test_the_admin_links_to_it_for_those_who_may_view_memories(
    admin_client, player, other_player, client
):
    finish_run(player)
    memory = Memory.objects.get().pk
    address = reverse("admin:memory_memory_trace", args=[memory])
    assert address in admin_client.get(reverse("admin:memory_memory_change", args=[memory])).text
    assert "Run 1: The player" in admin_client.get(address).text
    other_player.is_staff = True
    other_player.save()
    client.force_login(other_player)
    assert client.get(address).status_code == 403

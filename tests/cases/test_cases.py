"""Counting a case's runs, its showdown, and what becomes of it."""

from dataclasses import replace

import pytest
from django.template import Context, Template

from arena.personas import parse_persona
from arena.plan import Plan, Read
from cases import facade as cases
from cases.look import Look
from cases.models import Case, Entry
from game import lifecycle
from memory import facade as memory
from memory.habits import profile
from memory.strategy.calling import with_reads
from tests.cases.staging import acquaint, at, closed_case, fight, play, up_to_the_showdown
from tests.game.runs import Session
from tests.support import backups


def shown(tag, player, **context):
    return Template(f"{{% load cases %}}{{% {tag} %}}").render(Context({"user": player, **context}))


def test_a_known_player_starts_at_run_one_and_only_runs_with_a_fight_count(player):
    acquaint(player)
    assert "Case 1 · Run 1 of 10" in shown("case_progress", player)
    lifecycle.start_run(player, "foundry", seed=1)
    unfought = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).begin().walk(3).quit()
    drill = lifecycle.start_fight(player, "drill", "foundry", drill="lane")
    Session(player, drill).end_levels("died")
    Session(player, lifecycle.start_daily(player)).end_levels("died").quit()
    assert "Run 1 of 10" in shown("case_progress", player)
    assert "does not count" in shown("case_outcome run", player, run=unfought)

    fought = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("died").quit()
    assert "Run 2 of 10" in shown("case_progress", player)
    assert "Run 1 of 10" in shown("case_outcome run", player, run=fought)
    assert {entry.run_id for entry in Entry.objects.all()} == {unfought.pk, fought.pk}


def test_showdowns_go_on_from_the_tenth_run_until_one_is_won(player):
    acquaint(player)
    for _ in range(8):
        play(player, fight("died"))
    ninth = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels(*["won"] * 5)
    assert not ninth.showdown
    assert "The showdown comes next" in shown("case_outcome run", player, run=ninth)
    assert shown("showdown_due", player) == "True"

    lost = lifecycle.start_run(player, "foundry", seed=1)
    session = Session(player).begin()
    assert session.standing.showdown
    assert session.level.setup.showdown == lost.persona
    assert player.callsign not in lost.persona
    assert "rifle" in parse_persona(lost.persona).weapon
    session.walk(3).level.outcome = session.level.record.outcome = "died"
    session.settle().quit()
    assert "stays open" in shown("case_outcome run", player, run=lost)

    won = lifecycle.start_run(player, "vault", seed=2)
    Session(player).end_levels(*["won"] * 5)
    assert 'href="/cases/1/"' in shown("case_outcome run", player, run=won)
    assert "/cases/1/" not in shown("case_outcome run", player, run=lost)
    assert "Case 2 · Run 1 of 10" in shown("case_progress", player)
    assert memory.current_briefing(player).runs == 6
    next_run = lifecycle.start_run(player, "foundry", seed=1)
    assert not next_run.showdown
    assert {"terminals", "core"} <= set(cases.look_in(next_run.pk).marks)


def test_a_showdown_has_room_for_every_read_in_every_level(player, monkeypatch):
    monkeypatch.setattr(profile, "MAX_READS", 1)
    acquaint(player)
    assert len(memory.current_briefing(player).plan.reads) == 1
    up_to_the_showdown(player)
    lifecycle.start_run(player, "foundry", seed=1)
    session = Session(player)
    for _ in range(2):
        session.reach("died")
        kinds = [read.kind for read in session.level.setup.plan.reads]
        assert {"camp", "heal"} <= set(kinds)
        assert len(kinds) == len(set(kinds))
        session.settle()


def test_an_added_read_follows_the_call_that_the_plan_has_sealed():
    lane = Read("lane", "left", 9, 10)
    assert with_reads(Plan(side="right"), [lane]).reads == (replace(lane, value="right"),)
    assert with_reads(Plan(side=None), [lane]).reads == ()


def test_runs_stay_ordinary_until_a_shadow_can_be_fitted(player):
    up_to_the_showdown(player)
    assert shown("showdown_due", player) == "False"
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels(*["won"] * 5)
    assert not run.showdown
    assert "Case 1 · Run 11<" in shown("case_progress", player)
    acquaint(player)
    assert lifecycle.start_run(player, "foundry", seed=1).showdown


def test_the_match_gets_the_look_and_other_people_only_its_marks(player):
    acquaint(player)
    play(player, fight("won", at(9, "kill", "mine")))
    run = lifecycle.start_run(player, "foundry", seed=1)
    look = Session(player).standing.look
    assert {"lane", "heal"} <= set(look.kit)
    assert "mine" in look.marks
    assert cases.look_in(run.pk, with_kit=False) == Look((), look.marks)


def test_an_erase_takes_every_case_and_leaves_a_bare_face(player_client, player):
    closed_case(player, [fight("won", at(9, "kill", "mine"))])
    lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("died")
    lifecycle.erase_memory(player)
    assert (Case.objects.count(), Entry.objects.count()) == (0, 0)
    assert player_client.get("/cases/1/").status_code == 404
    page = player_client.get("/cases/").text
    assert "Case 1 · Run 1 of 10" in page
    assert 'class="piece"' not in page


@pytest.mark.django_db(transaction=True)
def test_cases_are_in_the_download_and_in_a_backup(player, tmp_path):
    case = closed_case(player)
    before = backups.data_of(player)["cases"]
    assert [(one["ending"], len(one["runs"])) for one in before] == [(case.ending, 10), ("", 0)]
    backups.command("backup", tmp_path / "site.zip")
    Case.objects.all().delete()
    backups.restore(tmp_path / "site.zip")
    assert backups.data_of(player)["cases"] == before


def test_a_run_starts_and_is_scored_though_its_case_fails(player, monkeypatch):
    for name in ("begin_run", "end_run"):
        monkeypatch.setattr(cases, name, lambda *_: 1 / 0)
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("died").quit()
    assert player.scores.get().run_id == run.pk

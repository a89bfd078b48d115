"""Learning a player's footwork and rehearsing against their shadow, with no database."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from arena.personas import Persona
from arena.plan import STRANGER
from arena.play.bots import load_bot
from arena.play.headless import play_level
from arena.play.scenes import Scene
from arena.shadowing import fit
from arena.storage import dump, load
from arena.technique import LESSONS, Technique, lessons_in, technique_of
from memory.evaluation.histories import play_history
from memory.habits.profile import profile_of, study
from memory.habits.rehearsed import FIRST_LESSON, MOST_LESSONS, Rehearsed
from memory.strategy.pipeline import Situation, decide, strategise
from memory.strategy.proposals import proposals
from memory.strategy.recollection import Recollection
from memory.strategy.rehearsal import rehearsal_of

BOTS = Path(__file__).parents[2] / "examples" / "bots" / "tuning"


@cache
def runs_of(name):
    bot = load_bot(BOTS / f"{name}.py")
    return [
        [play_level(bot, STRANGER, "vault", 1, 5 * run + n) for n in range(5)] for run in (0, 1)
    ]


def studied(runs=FIRST_LESSON, **changes):
    return profile_of(replace(study(runs_of("strafer")).career, finished_runs=runs, **changes))


def rehearse(seconds, seed=1, situation=None, **options):
    runs = runs_of("strafer")
    situation = situation or Situation(studied())
    rehearsal = rehearsal_of(situation.profile, runs, seed, seconds, **options)
    return strategise(situation, rehearsal=rehearsal), rehearsal


@pytest.fixture
def worth(monkeypatch):
    """By lesson, the health that it gains. Scenes then take no time, and have no other result."""
    gains = {}

    def played(scene):
        gain = sum(gains.get(one.name, 0) for one in lessons_in(scene.setup.plan.technique))
        world = SimpleNamespace(enemy=SimpleNamespace(hp=gain), player=SimpleNamespace(hp=0))
        return SimpleNamespace(tick=250, world=world, outcome="died")

    monkeypatch.setattr(Scene, "played", played)
    return gains


def test_a_strafer_s_footwork_becomes_a_read_in_two_runs():
    plan = decide(study(runs_of("strafer")))
    assert "footwork" in [read.kind for read in plan.reads]
    assert plan.footwork.turns


def test_backing_away_becomes_a_read_with_no_rhythm_but_having_no_habits_does_not():
    def footwork_of(player):
        return decide(study(play_history(player, 6, "reservoir", seed=1))).footwork

    assert footwork_of(Persona(weapon="rifle", style="kite")).band("rifle", 200).fit(-21) > 1
    assert footwork_of(Persona(weapon="rifle")) is None


def test_there_is_no_rehearsal_without_a_shadow_or_a_budget():
    runs = runs_of("strafer")
    assert rehearsal_of(study(runs[:1]), runs[:1], 1) is None
    assert rehearsal_of(study(runs), runs, 1, seconds=0) is None


def test_a_real_rehearsal_is_repeatable_and_leaves_a_scene_that_plays_the_same_once_stored():
    (_, one), (_, again) = rehearse(0.1), rehearse(0.1)
    assert one.found == again.found
    assert (one.found.run, one.found.scenes) == (FIRST_LESSON, 12)
    scene = one.showing()
    assert load(Scene, dump(scene)).played().record == scene.played().record
    assert scene.played().record.of("contact")[0].tick == 1


def test_it_keeps_what_works_and_the_plan_takes_it_up(worth):
    worth.update(far=30, close=-30)
    decision, rehearsal = rehearse(5)
    assert rehearsal.found.held_up == ("far",)
    assert decision.plan.technique == technique_of(["far"])
    assert rehearsal.found.is_hopeless("close")
    assert rehearsal.showing().setup.plan.technique.range == LESSONS["far"].value


def test_a_rough_shadow_gives_only_a_promise_and_a_scene_of_it(worth):
    worth["far"] = 30
    decision, rehearsal = rehearse(5, situation=Situation(studied(FIRST_LESSON - 1)))
    assert (rehearsal.found.promising, decision.plan.technique) == (("far",), Technique())
    assert rehearsal.showing().setup.plan.technique.range == LESSONS["far"].value


def test_the_scene_to_watch_shows_the_new_lesson_even_if_an_old_one_is_surer(worth):
    worth.update(far=30, break_off=30)
    old = Rehearsed(FIRST_LESSON).with_gain("far", "rules", 90, 900).judged(Rehearsed())
    rehearsal = rehearse(5, situation=Situation(studied(rehearsed=old)))[1]
    assert rehearsal.found.held_up == ("far", "break_off")
    rehearsal._played = [one for one in rehearsal._played if len(one.lessons) == 1]
    assert lessons_in(rehearsal.showing().setup.plan.technique) == [LESSONS["break_off"]]


def test_what_works_no_better_than_on_anyone_is_not_kept(worth):
    worth["break_off"] = LESSONS["break_off"].par
    decision, rehearsal = rehearse(10)
    assert rehearsal.found.tryouts["break_off"].gain == pytest.approx(worth["break_off"])
    assert decision.plan.technique == Technique()


def test_a_small_gain_holds_up_only_as_rehearsals_add_up_and_goes_when_it_stops_working(worth):
    def after(profile, run):
        profile = profile_of(replace(profile.career, finished_runs=run))
        found = rehearse(5, run, Situation(profile))[1].found
        return profile_of(replace(profile.career, rehearsed=found))

    worth["far"] = 6
    profile, held = study(runs_of("strafer")), []
    for run in range(2, 14):
        worth["far"] = 6 if run < 8 else -6
        profile = after(profile, run)
        held.append(profile.lessons)
    assert (held[0], held[5], held[-1]) == ((), ("far",), ())


def test_it_keeps_few_lessons_and_never_two_for_one_setting():
    found = Rehearsed(FIRST_LESSON)
    for place, name in enumerate(LESSONS):
        found = found.with_gain(name, "rules", 90 - place, weight=100)
    held = found.judged(Rehearsed()).held_up
    assert len({LESSONS[name].setting for name in held}) == len(held) == MOST_LESSONS


def test_cognee_s_advice_and_a_model_s_ideas_are_rehearsed_and_credited(worth):
    worth.update(sweep=40, deaf=40)
    recalled = Recollection(wary_of=("decoy",))
    situation = Situation(studied(), recalled, ideas=("sweep", "invented"))
    found = rehearse(5, situation=situation)[1].found
    assert {name: found.tryouts[name].by for name in found.held_up[:2]} == {
        "sweep": "model",
        "deaf": "cognee",
    }
    assert "invented" not in found.tryouts


def test_the_rules_propose_by_how_the_shadow_moves():
    def proposed(name):
        return proposals(fit(runs_of(name)), Rehearsed(run=2), Recollection(), ()).keys()

    assert "dash_in" in proposed("backpedaller") - proposed("circler")
    assert "dash_out" in proposed("circler")


def test_an_interrupted_rehearsal_stops_and_keeps_what_it_has(worth):
    answers = iter([False, False, True])
    assert rehearse(5, interrupted=lambda: next(answers))[1].found.scenes == 24

import json
from collections import defaultdict
from dataclasses import replace
from io import StringIO
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from arena.dice import Dice
from arena.perks import FIRST_PERKS
from arena.personas import Persona, ScriptedPlayer, load_persona
from arena.play import run
from arena.play.bots import load_bot
from arena.records.level_record import LevelRecord
from arena.technique import LESSONS
from arena.weapons import counter_to
from memory.evaluation import learning, pars, perks, showdowns, trials, tricks
from memory.evaluation.chart import chart
from memory.evaluation.histories import opposite, play_history
from memory.evaluation.summary import margin
from memory.evaluation.trials import Experiment, Sample, run_history
from memory.habits.profile import study
from tests.support.bots import bot_text, write_bot


def evaluate(*arguments):
    out = StringIO()
    call_command("evaluate", *arguments, stdout=out)
    return out.getvalue()


def test_memory_matters():
    arms = json.loads(
        evaluate(
            "--persona", "camper", "--seeds", "12", "--histories", "4", "--rehearsal", "0", "--json"
        )
    )
    assert {arm: figures["levels"] for arm, figures in arms.items()} == {
        "blank": 60,
        "own": 60,
        "other": 60,
    }
    blank, own, other = (arms[arm]["level_win_rate"] for arm in ("blank", "own", "other"))
    assert own <= min(blank, other) - 0.15


def test_the_enemy_plans_afresh_for_each_level_at_the_difficulty_asked_for(monkeypatch):
    asked = []

    def play_level(persona, plan, map_id, number, seed, runs, difficulty, attempts, **_):
        weapon = persona.weapon[attempts % len(persona.weapon)]
        asked.append((difficulty, plan.weapon == counter_to(weapon)))
        return LevelRecord(map_id, number, weapon, plan.weapon or "rifle", "won")

    for module in (run, trials):
        monkeypatch.setattr(module, "play_level", play_level)
    persona = Persona(weapon=("rifle", "rifle", "railgun", "shotgun"))
    run_history(Experiment(persona, 1, arms=("own",), remembered_runs=5, difficulty="hard"), 0)
    assert {difficulty for difficulty, _ in asked} == {"hard"}
    assert [beaten for _, beaten in asked[-5:]] == [True] * 5


def test_a_bot_is_measured_in_every_arm_and_the_table_says_who_the_other_is(tmp_path):
    table = evaluate("--bot", write_bot(tmp_path, bot_text()), "--seeds", "1", "--runs", "1")
    *rows, note = table.splitlines()[1:]
    assert [row.split()[:4] for row in rows] == [[arm, "0%", "of", "5"] for arm in trials.MAIN_ARMS]
    assert "personas with random habits" in note


def test_the_other_arm_remembers_whoever_is_named(tmp_path, monkeypatch):
    met = []

    def play_level(entrant, plan, map_id, number, *_, **__):
        met.append(plan.weapon)
        return LevelRecord(map_id, number, "rifle", "rifle", "won")

    monkeypatch.setattr(trials, "play_level", play_level)
    fires = "Command(0, -100, 3072, 1)"
    for weapon in ("shotgun", "railgun"):
        other = load_bot(write_bot(tmp_path, bot_text(fires, repr(weapon))))
        run_history(
            Experiment(load_persona("camper"), 1, arms=("other",), other=other, rehearsal=0), 0
        )
        assert met[-5] == counter_to(weapon)


def test_a_bot_that_fails_in_the_pool_is_named_with_its_line(tmp_path):
    other = write_bot(tmp_path, bot_text("1 / 0"))
    with pytest.raises(CommandError, match=r"mine.py, line 8: return 1 / 0$"):
        evaluate("--persona", "camper", "--other", other, "--seeds", "1", "--runs", "1")


def test_the_people_study_scores_a_file_of_moves_and_names_a_bad_line(tmp_path):
    moves = tmp_path / "moves.csv"
    moves.write_text(f"person,opponent\n{'R' * 20},{'RPSS' * 5}\n{'P' * 20},{'S' * 20}\n")
    call_command("study", "people", "--picks", moves, stdout=(out := StringIO()))
    assert "| 2 | 20 | 80.0 ± 0.0 |" in out.getvalue()  # It varies its weapon one time in five.
    moves.write_text("person,opponent\nRRX,RRR\n")
    with pytest.raises(CommandError, match="Line 2 needs"):
        call_command("study", "people", "--picks", moves)
    with pytest.raises(CommandError, match="--picks FILE"):
        call_command("study", "people")


def test_the_opposite_of_a_list_differs_at_every_place():
    persona = Persona(side=("left", "right", "centre"))
    assert not any(map(str.__eq__, persona.side, opposite(persona, 0).side))


def test_bad_arguments_name_their_cause():
    with pytest.raises(CommandError, match="--seeds is 0"):
        evaluate("--persona", "camper", "--seeds", "0")
    with pytest.raises(CommandError, match="no such file"):
        evaluate("--persona", "nobody.toml")
    with pytest.raises(CommandError, match="invalid choice: 'brutal'"):
        evaluate("--persona", "camper", "--difficulty", "brutal")


def test_the_other_player_differs_in_every_habit_and_takes_both_other_weapons():
    runner = load_persona("runner")
    others = [opposite(runner, history) for history in range(4)]
    for habit in ("side", "weapon", "style", "dodge", "heal_below", "reload"):
        assert getattr(runner, habit) not in {getattr(other, habit) for other in others}
    assert {other.weapon for other in others} == {"shotgun", "railgun"}


def test_a_scripted_player_who_changes_is_described_correctly_within_three_runs():
    before, after = load_persona("camper"), load_persona("sniper")
    history = play_history(before, 3, "vault", seed=1) * 3 + play_history(after, 3, "vault", seed=2)
    profile = study(history)
    described = profile.side.value, profile.weapon.value, profile.style.value
    assert described == (after.side, after.weapon, after.style)


def test_the_interval_is_as_wide_as_histories_disagree():
    assert margin([(25, 50)] * 20) == 0
    assert margin([(50, 50), (0, 50)] * 10) == pytest.approx(0.24, abs=0.001)


def test_the_chart_draws_a_labelled_line_for_each_kind_of_player():
    svg = ElementTree.fromstring(chart({"A & B": [0.6, 0.3], "C": [0.6, 0.6]}))
    assert len(svg.findall("{*}polyline")) == 2
    assert "A & B" in [text.text for text in svg.findall("{*}text")]


def test_the_tricks_study_tries_each_bot_against_each_memory(monkeypatch):
    monkeypatch.setattr(learning, "LATE", 2)
    monkeypatch.setattr(tricks, "TOURS", 1)
    monkeypatch.setattr(tricks, "LINE_UP_LEVELS", 3)
    monkeypatch.setattr(tricks, "COMPARED", {"own": "Own", "other": "Another's"})
    monkeypatch.setattr(tricks, "in_parallel", lambda work, jobs, label: list(map(work, jobs)))
    bots = [f"examples/bots/tuning/{name}.py" for name in ("strafer", "circler")]
    options = ("--seeds", "1", "--rehearsal", "0", "--bots", *bots)
    call_command("study", "tricks", *options, stdout=(out := StringIO()))
    rows = [line.strip("| ").split(" | ") for line in out.getvalue().splitlines()[2:]]
    assert [row[:2] for row in rows] == [["strafer", "5"], ["circler", "5"], ["All", "10"]]
    assert rows[-1][-1] == "2 of 2"
    with pytest.raises(CommandError, match="two or more"):
        call_command("study", "tricks", "--bots", bots[0])
    with pytest.raises(CommandError, match="-1 is not from 0 to"):
        call_command("study", "pars", "--rehearsal=-1")


def test_the_perks_study_plays_each_perk_on_the_same_levels(monkeypatch):
    played = defaultdict(list)

    def play_level(entrant, plan, map_id, number, seed, *_, perks):
        played[perks].append((plan, seed))
        return LevelRecord(map_id, number, "rifle", "rifle", "won" if "dud" in perks else "died")

    monkeypatch.setattr(perks, "in_parallel", lambda work, jobs, label: list(map(work, jobs)))
    monkeypatch.setattr(trials, "play_level", play_level)
    rows = {title: gain for title, gain, _ in list(perks.perks(Sample(seeds=1)))[2:]}
    assert (rows["Dud"][:6], rows["Flash"][:4]) == ("+100.0", "+0.0")
    assert len(played) == len(rows) + 1
    assert all(levels == played[()] for levels in played.values())


def test_the_advised_player_answers_its_weapon_and_avoids_the_perks_that_are_expected():
    fight = LevelRecord("foundry", 1, "rifle", "shotgun", "won")
    profile = study([[replace(fight, perks=("double",), perks_used=("double",))] * 5] * 2)
    player = showdowns.advised(Persona(weapon="rifle"), profile, Dice(1))
    assert ScriptedPlayer(player, "foundry", 1, 1).weapon == "railgun"
    assert set(FIRST_PERKS) - set(player.perks) == {"double"}


def test_the_pars_study_measures_every_lesson(monkeypatch):
    monkeypatch.setattr(pars, "in_parallel", lambda work, jobs, label: list(map(work, jobs)))
    rows = list(pars.pars(Sample(seeds=1, rehearsal=0.1)))[1:]
    assert [row[0] for row in rows] == list(LESSONS)
    assert len({row[1] for row in rows}) > len(LESSONS) / 2

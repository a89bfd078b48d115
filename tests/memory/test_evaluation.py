import json
from io import StringIO
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from arena.personas import load_persona
from memory.evaluation.chart import chart
from memory.evaluation.histories import opposite, play_history
from memory.evaluation.summary import margin
from memory.habits.profile import study


def evaluate(*arguments):
    out = StringIO()
    call_command("evaluate", *arguments, stdout=out)
    return out.getvalue()


def test_memory_matters():
    arms = json.loads(evaluate("--persona", "camper", "--seeds", "12", "--json"))
    assert {arm: figures["levels"] for arm, figures in arms.items()} == {
        "blank": 60,
        "own": 60,
        "other": 60,
    }
    blank, own, other = (arms[arm]["level_win_rate"] for arm in ("blank", "own", "other"))
    assert own <= min(blank, other) - 0.15


def test_bad_arguments_name_their_cause():
    with pytest.raises(CommandError, match="--seeds is 0"):
        evaluate("--persona", "camper", "--seeds", "0")
    with pytest.raises(CommandError, match="no such file"):
        evaluate("--persona", "nobody.toml")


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
    described = profile.side.value, profile.next_weapon, profile.style.value
    assert described == (after.side, after.weapon, after.style)


def test_the_interval_is_as_wide_as_histories_disagree():
    assert margin([(25, 50)] * 20) == 0
    assert margin([(50, 50), (0, 50)] * 10) == pytest.approx(0.24, abs=0.001)


def test_the_chart_draws_a_labelled_line_for_each_kind_of_player():
    svg = ElementTree.fromstring(chart({"A & B": [0.6, 0.3], "C": [0.6, 0.6]}))
    assert len(svg.findall("{*}polyline")) == 2
    assert "A & B" in [text.text for text in svg.findall("{*}text")]

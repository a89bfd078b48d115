"""How inputs and real time drive a level."""

import random
from copy import copy

import pytest

from arena.rules import MAX_REWIND, RUN_SPEED, THROW_RANGE, TICK_RATE
from arena.world.command import DASH, USE, Command
from arena.world.movement import move
from game.live import tape
from game.live.inputs import QUEUE_LENGTH
from game.live.match import COUNTDOWN, SILENCE, SLACK, TICK
from game.live.state import MAX_PAUSES
from tests.game.matches import EAST, STILL, Table


def commands(table):
    return tape.commands(bytes(table.match.tape))


def test_each_input_drives_one_tick_and_is_acknowledged():
    table = Table()
    start = table.view["me"]["x"]
    table.play(EAST, EAST, EAST)
    assert (table.view["tick"], table.view["ack"]) == (3, 3)
    assert table.view["me"]["x"] == start + 3 * RUN_SPEED


def test_an_input_sent_as_the_countdown_ends_is_stepped_at_once():
    table = Table()
    table.send(EAST)
    assert (table.view["tick"], table.view["ack"]) == (1, 1)


def test_a_resent_input_is_applied_once():
    table = Table()
    table.play(EAST, EAST)
    table.wait(5 * TICK)
    table.say(type="input", seq=1, inputs=[EAST, EAST, EAST])
    assert (table.view["tick"], table.view["ack"]) == (3, 3)


def test_a_flood_of_inputs_does_not_speed_the_player_up():
    table = Table()
    for _ in range(TICK_RATE):
        table.wait(TICK)
        table.send(*[EAST] * 60)
    assert table.level.tick == 1 + TICK_RATE
    assert len(table.match.state.queue.waiting) <= QUEUE_LENGTH


def test_withholding_inputs_does_not_slow_the_level_down():
    table = Table()
    for _ in range(3 * TICK_RATE):
        table.wait(TICK)
        table.say(type="ping", at=0)
    assert table.level.tick == 1 + 3 * TICK_RATE - SLACK


def test_a_player_whose_inputs_stop_stands_still_with_their_buttons_held():
    table = Table()
    table.play((100, 0, 77, USE | DASH, 0, 0))
    table.wait((SLACK + 1) * TICK)
    assert commands(table)[1:] == [Command(0, 0, 77, USE)] * 2


@pytest.mark.parametrize("seed", range(5))
def test_prediction_is_exact_under_150_ms_of_round_trip_with_30_ms_of_jitter(seed):
    dice, table = random.Random(seed), Table()
    body, grid = copy(table.level.world.player), table.level.arena.grid
    predicted, began, arrival = {0: (body.x, body.y)}, table.now, 0
    for number in range(1, 5 * TICK_RATE):
        if number % 10 == 1:
            heading = dice.choice([-100, 0, 100]), dice.choice([0, 100])
        values = (*heading, 0, DASH * (dice.random() < 0.1), 0, 0)
        move(body, Command(*values), grid)
        predicted[number] = (body.x, body.y)
        arrival = max(arrival, began + number * TICK + 0.15 + dice.uniform(-0.03, 0.03))
        table.wait(arrival - table.now)
        table.send(values)
    assert table.view["ack"] == number
    assert all((v["me"]["x"], v["me"]["y"]) == predicted[v["ack"]] for v in table.views)


def test_inputs_held_up_by_a_short_stall_catch_up_at_once():
    table = Table()
    table.wait(10 * TICK)
    assert table.level.tick == 0
    table.send(*[EAST] * 10)
    assert (table.view["tick"], table.view["ack"], table.view["backlog"]) == (10, 10, 0)


def test_a_backlog_is_reported_and_drains_while_the_player_is_still():
    table = Table()
    table.send(*[EAST] * 7)
    table.play(*[EAST] * 5)
    assert table.view["backlog"] == 5
    table.play(*[STILL] * 20)
    assert table.view["backlog"] <= 1
    assert table.level.tick == 26
    assert sum(command.move_x == 100 for command in commands(table)) == 12


@pytest.mark.parametrize(("seen", "rewind"), [(20, 0), (16, 4), (0, MAX_REWIND), (9999, 0)])
def test_shots_are_judged_against_the_tick_that_was_seen_within_limits(seen, rewind):
    table = Table()
    table.play(*[STILL] * 20, (0, 0, 0, 0, 10**9, seen))
    assert commands(table)[-1] == Command(reach=THROW_RANGE, rewind=rewind)


def test_a_second_of_silence_pauses_however_late_it_is_noticed():
    table = Table()
    table.now += 60
    table.send(EAST)
    assert (table.state["phase"], table.state["paused_by"]) == ("paused", "silence")
    assert table.level.tick <= 1 + SILENCE * TICK_RATE - SLACK


def test_a_paused_level_stands_still_and_resumes_after_a_countdown():
    table = Table()
    table.play(EAST)
    table.say(type="pause")
    table.play(*[EAST] * 40)
    table.say(type="resume")
    assert (table.state["phase"], table.state["countdown"]) == ("countdown", COUNTDOWN)
    table.wait(COUNTDOWN + TICK / 2)
    assert (table.state["phase"], table.level.tick) == ("playing", 1)
    table.play(EAST)
    assert table.view["tick"] == 2


def test_too_many_pauses_unrank_the_run():
    table = Table()
    for _ in range(MAX_PAUSES + 1):
        assert table.state["ranked"]
        table.say(type="pause")
        table.say(type="pause")
        table.say(type="resume")
        table.wait(COUNTDOWN + TICK / 2)
    assert (table.state["ranked"], table.state["pauses_left"]) == (False, 0)


def test_a_clock_that_steps_back_never_steps_the_level():
    table = Table()
    table.play(EAST, EAST)
    table.now -= 5
    table.send(EAST, EAST)
    assert table.level.tick == 2

"""The arithmetic behind the published figures."""

import pytest

from benchmarks.capacity import Step, most_matches
from benchmarks.rig.crowd import Stopwatch
from benchmarks.rig.figures import BenchmarkError, percentile, time_in_turns
from benchmarks.rig.frame_trace import combat_frames
from benchmarks.soak import late_growth


def test_a_percentile_is_a_sample_that_was_really_seen():
    samples = list(range(200, 0, -1))
    assert [percentile(samples, rank) for rank in (50, 99, 100)] == [100, 198, 200]
    assert percentile([7], 99) == 7


def test_no_samples_give_no_figure():
    with pytest.raises(BenchmarkError, match="Nothing was measured"):
        percentile([], 99)


def test_compared_works_warm_up_and_then_take_turns_to_go_first():
    order = []
    times = time_in_turns([lambda: order.append("a"), lambda: order.append("b")], rounds=3)
    assert "".join(order) == "ab" + "ab" + "ba" + "ab"
    assert [len(taken) for taken in times] == [3, 3]


def test_a_frame_answers_every_input_up_to_its_ack_once():
    stopwatch = Stopwatch()
    for number in (1, 2, 3):
        stopwatch.sent(number, now=10 * number)
    assert [stopwatch.answered(2), stopwatch.answered(2)] == [[10, 20], []]
    assert stopwatch.give_up() == [30]


def test_capacity_ends_at_the_first_miss():
    delays = {10: (2, 3), 20: (11, 12), 30: (9, 10), 40: (60, 80)}
    steps = [Step(matches, *p99s, 1, 0.5, 0.5) for matches, p99s in delays.items()]
    assert most_matches(steps, Step.holds) == 10
    assert most_matches(steps, Step.answers_in_time) == 30
    assert most_matches(steps[1:], Step.holds) == 0


def test_the_climb_goes_on_past_a_miss_until_the_server_is_out_of_room():
    missed = Step(4, 90, 90, input_delay_median_ms=20, server_cpu=0.4, players_cpu=0.1)
    assert not missed.is_overloaded()
    assert missed._replace(server_cpu=0.9).is_overloaded()
    assert missed._replace(input_delay_median_ms=80).is_overloaded()


def test_a_leak_counts_as_growth_and_caches_that_fill_early_do_not():
    assert late_growth([(minute, 100 + 2 * minute) for minute in range(10)]) == pytest.approx(2)
    assert late_growth([(minute, 100 + min(minute, 4)) for minute in range(10)]) == 0


def test_a_frame_is_charged_each_of_the_games_own_calls_once():
    def mark(time, kind):
        return {"name": "TimeStamp", "ts": time, "args": {"data": {"message": f"frame:{kind}"}}}

    def call(time, length, url="http://127.0.0.1/static/js/play/loop.js"):
        timing = {"ts": time, "dur": length, "tdur": length / 2}
        return {"name": "FunctionCall", **timing, "args": {"data": {"url": url}}}

    calm = [call(0, 500), mark(1000, "other")]
    drawing, nested, socket = call(1000, 2000), call(1500, 100), call(9000, 1000)
    [frame] = combat_frames(
        [*calm, drawing, nested, call(5000, 700, url=""), socket, mark(17_000, "combat")]
    )
    assert (frame.elapsed, frame.on_cpu) == pytest.approx((0.003, 0.0015))

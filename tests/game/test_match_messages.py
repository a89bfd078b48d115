"""What a match says, and what it makes of what it hears."""

import json
from itertools import islice

import pytest
from pydantic_core import to_json

from arena.personas import load_persona
from arena.play.snapshot import snapshot
from arena.rules import TICK_RATE
from arena.storage import dump, load
from game.live.limits import BURST_SECONDS, MESSAGES_A_SECOND, Allowance
from game.live.match import TICK, Match
from game.live.messages import MalformedError, parse_message
from game.live.pilot import Pilot
from game.live.state import MatchState
from tests.game.matches import EAST, Table
from tests.support.bad_messages import bad_messages


def fight(table, after_each_tick):
    """Play a level with a scripted player, and return all that it sent."""
    pilot, sent, read = Pilot(load_persona("brawler"), seed=1), [], 0
    while not table.match.unsettled and table.level.tick < 20 * TICK_RATE:
        pilot.hear(table.heard[read:])
        read = len(table.heard)
        table.wait(TICK)
        sent.append(pilot.next_input())
        table.say(**sent[-1])
        after_each_tick()
    return sent


def test_frames_add_up_to_the_snapshot_at_every_tick():
    table = Table()

    def compare():
        whole = json.loads(to_json(snapshot(table.level)))
        assert {key: table.view[key] for key in whole} == whole

    fight(table, compare)
    assert any(view["enemy"] for view in table.views)


def test_a_firefight_costs_under_15_kb_a_second_in_both_directions_together():
    table = Table()
    sent = fight(table, lambda: None)
    frames = [message for message in table.heard if message["type"] == "frame"][-len(sent) :]
    sizes = [len(to_json(up)) + len(to_json([down])) for up, down in zip(sent, frames, strict=True)]
    assert table.level.record.shots
    assert max(sum(sizes[at : at + TICK_RATE]) for at in range(len(sizes))) < 15_000


def test_saving_and_loading_between_ticks_changes_nothing():
    straight, reloaded = Table(), Table()

    def reload():
        if reloaded.level.tick % 7 == 0:
            stored = json.loads(to_json(dump(reloaded.match.state)))
            reloaded.match = Match(load(MatchState, stored), bytes(reloaded.match.tape))

    fight(straight, lambda: None)
    fight(reloaded, reload)
    assert reloaded.match.tape == straight.match.tape
    assert reloaded.level == straight.level


def test_messages_that_do_not_suit_the_phase_are_ignored():
    table = Table()
    table.say(type="pick", weapon="railgun")
    table.say(type="resume")
    table.play(EAST)
    assert (table.state["phase"], table.view["kit"]["weapon"]) == ("playing", "rifle")
    assert not table.match.unsettled


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Invalid JSON"),
        ('{"type": "teleport"}', "teleport"),
        ('{"type": "pick", "weapon": "nuke"}', "weapon"),
        ('{"type": "ping", "at": NaN}', "finite"),
        ('{"type": "input", "seq": 1, "inputs": [[101, 0, 0, 0, 0, 0]]}', "100"),
        ('{"type": "input", "seq": 1, "inputs": [[Infinity, 0, 0, 0, 0, 0]]}', "integer"),
    ],
)
def test_a_malformed_message_is_told_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_message(text)


def test_ten_thousand_bad_messages_leave_the_match_playing():
    table, refused = Table(), 0
    for data in islice(bad_messages(seed=1), 10_000):
        try:
            table.match.handle(parse_message(data), table.now)
        except MalformedError as error:
            refused += len(to_json(error.as_message())) < 1000
    table.seq = table.match.state.queue.received
    table.play(EAST)
    assert refused > 9000
    assert table.view["tick"] == 1


def test_the_rate_limit_passes_its_stated_rate_and_a_burst_but_no_more():
    steady, burst = Allowance(), Allowance()
    assert all(steady.spend(1, number / MESSAGES_A_SECOND) for number in range(5000))
    passed = sum(burst.spend(1, now=0) for _ in range(1000))
    assert passed == pytest.approx(BURST_SECONDS * MESSAGES_A_SECOND, abs=1)

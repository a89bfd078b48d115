from game.lifecycle import start_run
from memory.facade import current_briefing
from tests.game.runs import Session
from tests.memory.records import finish_run


def test_the_arena_is_told_the_evidence_that_the_briefing_gave_for_each_read(player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    briefed = {status.read.kind: status.evidence for status in current_briefing(player).reads}
    start_run(player, "foundry", seed=1)
    messages = Session(player).begin().match.drain()
    *_, state = (message for message in messages if message["type"] == "state")
    assert briefed
    assert state["evidence"] == briefed

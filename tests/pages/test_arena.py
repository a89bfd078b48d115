import pytest

from arena.rulebook import RULEBOOK
from game.lifecycle import start_run
from game.models import Run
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


@pytest.mark.parametrize("rules", RULEBOOK)
def test_a_run_and_its_replay_are_told_the_numbers_of_its_own_rules(player_client, player, rules):
    run = start_run(player, "foundry", seed=1)
    Run.objects.update(rules_version=rules)
    pages = [player_client.get("/play/")]
    Session(player).end_levels("died", "died", "died")
    pages.append(player_client.get(f"/runs/{run.pk}/replay/"))
    for page in pages:
        told = page.context["config"]["arena"]["rules"]
        assert (told["RULES_VERSION"], told["HOLD_DRAIN"]) == (rules, RULEBOOK[rules].hold_drain)

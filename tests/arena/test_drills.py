import pytest

from arena.personas import ScriptedPlayer
from arena.play.attempt import start_level, step
from arena.play.drills import DRILL_TICKS, DRILLS, drill_setup
from arena.play.snapshot import snapshot
from arena.reads import READS
from arena.rules import MISREAD_TICKS
from tests.arena.read_cases import CASES
from tests.arena.staging import hold


def drill(kind, persona, seed):
    player = ScriptedPlayer(persona, DRILLS[kind].map_id, DRILLS[kind].level, seed)
    level = start_level(drill_setup(kind, seed, player.weapon))
    while not level.outcome:
        step(level, player.act(snapshot(level)))
    return level.record


@pytest.mark.parametrize("kind", [kind for kind in CASES if kind != "footwork"])
def test_a_drill_plays_its_read_and_is_won_by_the_answer(kind):
    passed = DRILLS[kind].passed
    _, habitual, answering, _ = CASES[kind]
    assert all((DRILLS[kind].task, READS[kind].tell, READS[kind].answer))
    record = next(filter(passed, (drill(kind, answering, seed) for seed in range(5))))
    assert {moment.note for moment in record.of("read")} == {kind}
    assert record.outcome == "won"
    assert record.ticks - record.of("misread")[0].tick < MISREAD_TICKS
    assert not passed(drill(kind, habitual, 0))


def test_a_drill_is_short():
    level = start_level(drill_setup("lane", 1, "rifle"))
    level.world.tick = DRILL_TICKS - 1
    hold(level, 1)
    assert (level.outcome, DRILLS["lane"].passed(level.record)) == ("timeout", False)

from arena.plan import STRANGER, Plan, Read
from arena.records.level_record import LevelRecord, Moment
from arena.records.scoring import score_run

LANE = Read("lane", "left", 9, 9)


def attempt(level=1, outcome="won", ticks=900, hits=5, moments=()):
    moments = [Moment(1, kind, 0, 0, note) for kind, note in moments]
    return LevelRecord("vault", level, "rifle", "rifle", outcome, ticks, 10, hits, moments=moments)


def total(record, plan=STRANGER):
    return score_run([record], [plan]).total


def test_each_merit_raises_the_score():
    better = [
        attempt(level=2),
        attempt(ticks=600),
        attempt(hits=9),
        attempt(moments=[("task", "left")]),
        attempt(moments=[("misread", "lane")]),
    ]
    assert min(map(total, better)) > total(attempt()) > total(attempt(outcome="died")) == 0


def test_what_the_enemy_knew_multiplies_the_score_by_up_to_a_half():
    assert total(attempt(), Plan(knowledge=1.0)) == round(total(attempt()) * 1.5)


def test_dying_is_no_way_to_farm_tasks():
    farmed = attempt(outcome="died", moments=[("task", "left")] * 3)
    assert score_run([farmed, attempt()], [STRANGER] * 2).total == total(attempt())


def test_the_long_con_is_for_retiring_a_read_planted_in_earlier_runs():
    records = [attempt(level, moments=[("misread", "lane")]) for level in (1, 2)]
    planted = Plan(reads=(LANE,))
    assert score_run(records, [planted, planted]).medals == ["Long con"]
    assert score_run(records[:1], [planted]).medals == []
    assert score_run(records, [STRANGER, planted]).medals == []

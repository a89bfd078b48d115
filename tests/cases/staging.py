"""Cases whose runs are written out, so that anyone can see what happened in them."""

from functools import reduce
from itertools import count

from arena.play.run import RUN, Progress
from arena.records.level_record import Moment
from cases import facade as cases
from tests.memory.records import finish_run, level

_run_ids = count(2_000_000)


def at(tick, kind, note=""):
    return Moment(tick, kind, 200, 700, note)


def fight(outcome="won", *moments, **fields):
    return level(style="rush", outcome=outcome, moments=list(moments), **fields)


def victory(**fields):
    return [fight(level=number, damage_taken=5, **fields) for number in range(1, 6)]


def play(player, *records):
    """A run that the case is told of, and memory is not."""
    run_id = next(_run_ids)
    cases.begin_run(player, run_id, "foundry", seed=1)
    outcomes = (record.outcome for record in records if record.outcome != "abandoned")
    cases.end_run(run_id, reduce(Progress.after, outcomes, RUN.start), records)
    return run_id


def acquaint(player):
    """Enough for a shadow, and for more reads than an ordinary plan has room for."""
    for _ in range(3):
        finish_run(player, heal_at=50)


def up_to_the_showdown(player, *runs):
    """These runs, then as many as it takes that are abandoned after one death."""
    for records in [*runs, *[[fight("died")]] * (9 - len(runs))]:
        play(player, *records)


def closed_case(player, *runs):
    acquaint(player)
    up_to_the_showdown(player, *runs)
    play(player, *victory())
    return player.cases.exclude(closed_at=None).last()

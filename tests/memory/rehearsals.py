"""Runs that are enough to rehearse from, and rehearsals that cost a fraction of a second."""

from arena.records.level_record import Moment
from memory.jobs import rehearsing
from memory.models import RehearsalJob
from tests.memory.records import finish_run

ONE_MEETING = 0.01
"""A budget, in seconds, that the first dozen scenes use up."""


def fight_runs(player, runs):
    met = [Moment(300, "contact", 400, 700, amount=300), Moment(900, "kill", 400, 700)]
    for _ in range(runs):
        finish_run(player, moments=met)


def rehearse():
    rehearsing.rehearse(RehearsalJob.objects.get().pk)

"""The file of a closed case, as its page and its picture both tell it."""

from __future__ import annotations

from dataclasses import dataclass

from arena.levels.definitions import LEVELS
from arena.rules import TICK_RATE
from cases.look import Look
from cases.models import Case
from cases.portrait.face import Face, face_of
from cases.summary import PlayedCon
from cases.totals import CaseTotals, totals_of
from memory.habits.moments import KeptMoment
from memory.pages.timeline import Told, told
from memory.telling.wording import count

MOMENTS = 5


@dataclass(frozen=True)
class Duel:
    """One count on which the two are compared."""

    title: str
    yours: int
    your_words: str
    its: int
    its_words: str

    @property
    def share(self) -> int:
        """The player's, in percent."""
        return round(100 * self.yours / (self.yours + self.its))


@dataclass(frozen=True)
class RunBar:
    number: int
    run_id: int
    levels: tuple[bool, ...]
    """Whether each stage was won."""
    showdown: bool

    @property
    def levels_won(self) -> int:
        return sum(self.levels)


@dataclass(frozen=True)
class Exhibit:
    run: int
    told: Told
    sequel: str = ""


@dataclass(frozen=True)
class CaseFile:
    case: Case
    face: Face
    totals: CaseTotals
    verdict: str
    duels: list[Duel]
    runs: list[RunBar]
    best_con: Exhibit | None
    moments: list[Exhibit]


def file_of(case: Case) -> CaseFile:
    entries, totals = list(case.counted), totals_of(case)
    runs = [(entry, summary) for entry in entries if (summary := entry.summary)]
    cons = (run.best_con for _, run in runs if run.best_con)
    con = max(cons, key=lambda one: one.merit, default=None)
    moments = [moment for _, run in runs for moment in run.moments if moment.kind != "con"]
    stages = range(len(LEVELS))
    return CaseFile(
        case=case,
        face=face_of(Look(entries[-1].look.kit, tuple(case.marks)), "beaten"),
        totals=totals,
        verdict=_verdict(totals),
        duels=_duels(totals),
        runs=[
            RunBar(number, one.run_id, tuple(n < run.levels_won for n in stages), one.showdown)
            for one, run in runs
            if (number := one.number)
        ],
        best_con=Exhibit(con.moment.run, told(con.moment), _sequel(con)) if con else None,
        moments=[_exhibit(moment, entries[-1].run_id) for moment in _chosen(moments)],
    )


def _verdict(totals: CaseTotals) -> str:
    """By the weapon pick alone, which is the one guess that both make in every fight."""
    yours, its = totals.picks.wrong, totals.picks.right
    if yours == its:
        return "Neither out-guessed the other"
    return "You out-guessed it" if yours > its else "It out-guessed you"


def _duels(totals: CaseTotals) -> list[Duel]:
    duels = (
        Duel("Weapon picks", totals.picks.wrong, "Won by you", totals.picks.right, "Won by it"),
        Duel("Its reads", totals.reads_wrong, "Proved wrong", totals.reads_right, "Proved right"),
        Duel("Kills", totals.kills, "By you", totals.deaths, "By it"),
    )
    return [duel for duel in duels if duel.yours or duel.its]


def _exhibit(moment: KeptMoment, last_run_id: int) -> Exhibit:
    closed_it = moment.kind == "win" and moment.run_id == last_run_id
    return Exhibit(moment.run, told(moment), "That closed the case." if closed_it else "")


def _sequel(con: PlayedCon) -> str:
    if con.kill_after is None:
        return "You went on to win the level." if con.won else ""
    after = round(con.kill_after / TICK_RATE)
    return f"You killed it {count(after, 'second')} later." if after else "You killed it at once."


def _chosen(moments: list[KeptMoment]) -> list[KeptMoment]:
    """The weightiest of each kind, and of equals the latest, so the win is the showdown's."""
    by_weight = sorted(moments, key=lambda moment: (moment.weight, moment.when))
    of_a_kind = {moment.kind: moment for moment in by_weight}
    best = sorted(of_a_kind.values(), key=lambda moment: -moment.weight)[:MOMENTS]
    return sorted(best, key=lambda moment: moment.when)

"""A player's whole career, summed up one fight at a time in a space that does not grow."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.reads import READS
from arena.records.behaviour import is_fight, opening_lane, style_of
from arena.records.cons import cons_of
from arena.records.level_record import LevelRecord
from arena.terms import CONS, Con, WeaponName
from memory.habits.guessing import Guess, Guesser, Subject
from memory.habits.leanings import Heat, Leaning, cooled, warmed
from memory.habits.occasions import Aftermath, Occasion, aftermath
from memory.habits.tactics import Grudge, Trial, tactics_in
from memory.habits.tally import Tally
from memory.habits.trails import Trail, sightings_in

Run = Sequence[LevelRecord]

TALLIES_KEPT = 20
TOTALS = ("shots", "hits", "kills", "deaths", "heals", "tasks")
LEANINGS: dict[str, Callable[[LevelRecord], str | None]] = {
    "side": opening_lane,
    "weapon": lambda record: record.weapon,
    "style": style_of,
    "map": lambda record: record.map_id,
    "result": lambda record: {"abandoned": None, "won": "won"}.get(record.outcome, "lost"),
}
GOALS: tuple[Subject, ...] = ("terminal", "exit")


@dataclass(frozen=True)
class Career:
    finished_runs: int = 0
    under_way: bool = False
    """Whether it has taken in part of another run."""
    fights: int = 0
    totals: dict[str, int] = field(default_factory=dict)
    leanings: dict[str, Leaning] = field(default_factory=dict)
    heat: dict[str, Heat] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)
    tallies: dict[int, Tally] = field(default_factory=dict)
    """By run."""
    guessers: dict[Subject, Guesser] = field(default_factory=dict)
    trails: dict[str, Trail] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    """By stance, or by a read's kind."""
    grudges: dict[Con, Grudge] = field(default_factory=dict)
    aftermath: tuple[Aftermath, ...] = ()
    enemy_weapon: WeaponName | None = None

    @property
    def runs(self) -> int:
        return self.finished_runs + self.under_way

    @property
    def wary_of(self) -> tuple[Con, ...]:
        """The cons that it has learned from falling for them, the latest first."""
        cons = [con for con in CONS if self.grudges.get(con, Grudge()).wary(self.finished_runs)]
        return tuple(sorted(cons, key=lambda con: -self.grudges[con].last_run))

    def occasion(self, level: int = 1, map_id: str | None = None) -> Occasion:
        return Occasion(level, map_id, self.aftermath, self.enemy_weapon)

    def guess(self, subject: Subject, occasion: Occasion) -> Guess | None:
        """Until it has seen a terminal or an exit chosen, it expects the one in the lane."""
        lane = self.guess("lane", occasion) if subject in GOALS else None
        guesser = self.guessers.get(subject)
        return (guesser.guess(occasion, lane.choice if lane else None) if guesser else None) or lane

    def with_run(self, records: Run) -> Career:
        career = self.with_attempts(records)
        return replace(career, finished_runs=self.finished_runs + 1, under_way=False)

    def with_attempts(self, records: Run) -> Career:
        """With more of the run that is under way. An attempt that was no fight teaches nothing."""
        career = replace(self, under_way=True) if records else self
        return reduce(_with_fight, filter(is_fight, records), career)


def career_of(runs: Iterable[Run]) -> Career:
    return reduce(Career.with_run, filter(None, runs), Career())


def _with_fight(career: Career, record: LevelRecord) -> Career:
    run, tally = career.runs, Tally.of([record])
    if run not in career.tallies:
        career = _faded(career, record.map_id)
    tallies = career.tallies | {run: career.tallies.get(run, Tally()) + tally}
    career = replace(
        career,
        fights=career.fights + 1,
        totals={name: career.totals.get(name, 0) + getattr(record, name) for name in TOTALS},
        tally=career.tally + tally,
        tallies=dict(sorted(tallies.items())[-TALLIES_KEPT:]),
    )
    # The map or the level may have left the game since.
    if record.map_id in MAPS and record.level in LEVELS:
        career = _with_tactics(_with_choices(_with_leanings(career, record), record), record)
    return replace(career, aftermath=aftermath(record), enemy_weapon=record.enemy_weapon)


def _faded(career: Career, map_id: str) -> Career:
    """At a run's first fight. What it knows of other maps keeps until the player goes back."""
    return replace(
        career,
        leanings={name: leaning.faded() for name, leaning in career.leanings.items()},
        heat={one: cooled(heat) if one == map_id else heat for one, heat in career.heat.items()},
    )


def _with_leanings(career: Career, record: LevelRecord) -> Career:
    heat = career.heat
    if record.track:
        heat = heat | {record.map_id: warmed(heat.get(record.map_id, ()), record.track)}
    leanings = {
        name: career.leanings.get(name, Leaning()).after(observe(record))
        for name, observe in LEANINGS.items()
    }
    return replace(career, leanings=leanings, heat=heat)


def _with_choices(career: Career, record: LevelRecord) -> Career:
    occasion = career.occasion(record.level, record.map_id)
    chosen: dict[Subject, str | None] = {"lane": opening_lane(record)}
    for goal in GOALS:
        if LEVELS[record.level].kind in READS[goal].levels:
            chosen[goal] = READS[goal].observe(record)
    guesses = {subject: guess for subject in chosen if (guess := career.guess(subject, occasion))}

    guessers, trails = dict(career.guessers), dict(career.trails)
    chosen["weapon"] = record.weapon
    for subject, choice in chosen.items():
        if choice:
            lane = guesses["lane"].choice if subject in GOALS and "lane" in guesses else None
            guesser = guessers.get(subject, Guesser(subject))
            guessers[subject] = guesser.after(choice, occasion, lane)
    for habit, sighting in sightings_in(record, career.runs, occasion, guesses):
        trails[habit.key] = trails.get(habit.key, Trail(habit, ())).after(sighting)
    return replace(career, guessers=guessers, trails=trails)


def _with_tactics(career: Career, record: LevelRecord) -> Career:
    trials, grudges = dict(career.trials), dict(career.grudges)
    if record.outcome != "abandoned":
        for name, paid in tactics_in(record):
            trial = trials.get(name, Trial())
            trials[name] = trial.after(career.fights, record.outcome != "won", paid)
    worked = {moment.note for moment in cons_of(record)}
    tried = worked | {moment.note for moment in record.of("seen_through")}
    for con in CONS:
        if con in tried:
            grudges[con] = grudges.get(con, Grudge()).after(career.runs, con in worked)
    return replace(career, trials=trials, grudges=grudges)

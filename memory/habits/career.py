"""A player's whole career, summed up one fight at a time in a space that does not grow."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from arena.footwork.learning import learn, surprise
from arena.footwork.model import Footwork
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation
from arena.terms import CONS, Con, WeaponName
from memory.habits.favourites import PerkUsage, used
from memory.habits.guessing import Guess, Guesser, Subject
from memory.habits.leanings import NEITHER, Heat, Leaning, cooled, warmed
from memory.habits.rehearsed import Rehearsed
from memory.habits.situations import Aftermath, ComingFight, aftermath
from memory.habits.tactics import ConRecord, Trial, tactics_in
from memory.habits.tally import PickTally
from memory.habits.trails import Trail, footprints_in
from memory.observing import ObservedRun, Totals, observe_run

TALLIES_KEPT = 20
LANDINGS_KEPT = 150
ACQUAINTED = 1000
"""The strides that it must have seen before any could surprise it: those of about three runs."""
PUZZLING = 7.0
"""The log of odds of about 1,000 to 1."""
MOST_SURPRISE = 30.0
"""So that a few fights in the old way settle it again."""
LEANINGS: dict[str, Callable[[Observation], str | None]] = {
    "side": lambda seen: seen.lane,
    "weapon": lambda seen: seen.record.weapon,
    "style": lambda seen: seen.style or NEITHER,
    "map": lambda seen: seen.record.map_id,
    "result": lambda seen: {"abandoned": None, "won": "won"}.get(seen.record.outcome, "lost"),
}
GOALS: tuple[Subject, ...] = ("terminal", "exit")


@dataclass(frozen=True)
class Career:
    finished_runs: int = 0
    under_way: bool = False
    """Whether it has taken in part of another run."""
    fights: int = 0
    totals: Totals = field(default_factory=Totals)
    leanings: dict[str, Leaning] = field(default_factory=dict)
    heat: dict[str, Heat] = field(default_factory=dict)
    tally: PickTally = field(default_factory=PickTally)
    tallies: dict[int, PickTally] = field(default_factory=dict)
    """By run."""
    guessers: dict[Subject, Guesser] = field(default_factory=dict)
    trails: dict[str, Trail] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    """By stance, or by a read's kind."""
    grudges: dict[Con, ConRecord] = field(default_factory=dict)
    aftermath: tuple[Aftermath, ...] = ()
    enemy_weapon: WeaponName | None = None
    carried_for: int = 0
    """How many fights running the enemy has carried that weapon."""
    footwork: Footwork = field(default_factory=Footwork)
    landings: tuple[tuple[int, int], ...] = ()
    """How far right and forward the latest shots at them sent the player, oldest first."""
    studied: Footwork = field(default_factory=Footwork)
    """The footwork as it stood before the run that is under way, if one is."""
    surprise: float = 0.0
    """How unlike that the player has moved lately."""
    perks: PerkUsage = field(default_factory=dict)
    rehearsed: Rehearsed = field(default_factory=Rehearsed)
    """The one part that is not folded from the records."""

    @property
    def runs(self) -> int:
        return self.finished_runs + self.under_way

    @property
    def wary_of(self) -> tuple[Con, ...]:
        """The cons that it has learned from falling for them, the latest first."""
        cons = [con for con in CONS if self.grudges.get(con, ConRecord()).wary(self.finished_runs)]
        return tuple(sorted(cons, key=lambda con: -self.grudges[con].last_run))

    @property
    def puzzled(self) -> bool:
        return self.surprise >= PUZZLING

    @property
    def bluffed(self) -> bool:
        """While it takes a change of weapon for a slip, it sees no cause to vary its own."""
        return "weapon" in self.guessers and self.guessers["weapon"].sees_slips

    def trial(self, tactic: str) -> Trial:
        return self.trials.get(tactic, Trial())

    def has_dropped(self, tactic: str) -> bool:
        """A read that only leads its shots risks nothing, so no lost fight counts against it."""
        harmless = tactic in READS and READS[tactic].aims
        return not harmless and self.trial(tactic).is_failing(self.fights)

    def coming_fight(self, level: int = 1, map_id: str | None = None) -> ComingFight:
        return ComingFight(level, map_id, self.aftermath, self.enemy_weapon)

    def guess(self, subject: Subject, coming: ComingFight) -> Guess | None:
        """Until it has seen a terminal or an exit chosen, it expects the one in the lane."""
        lane = self.guess("lane", coming) if subject in GOALS else None
        guesser = self.guessers.get(subject)
        return (guesser.guess(coming, lane.choice if lane else None) if guesser else None) or lane

    def with_run(self, run: ObservedRun) -> Career:
        career = replace(self.with_attempts(run.attempts), studied=Footwork(), surprise=0.0)
        return replace(career, finished_runs=self.finished_runs + 1, under_way=False)

    def with_attempts(self, attempts: Sequence[Observation]) -> Career:
        """With more of the run that is under way. An attempt that was no fight teaches nothing."""
        begins = attempts and not self.under_way
        career = replace(self, under_way=True, studied=self.footwork) if begins else self
        return reduce(_with_fight, (seen for seen in attempts if seen.fought), career)


def career_of(runs: Iterable[Sequence[LevelRecord]]) -> Career:
    """A run with no fight is not counted."""
    return reduce(Career.with_run, (run for run in map(observe_run, runs) if run.fights), Career())


def _with_fight(career: Career, seen: Observation) -> Career:
    record, run, tally = seen.record, career.runs, PickTally.of([seen.edge])
    if run not in career.tallies:
        career = _faded(career, record.map_id)
    tallies = career.tallies | {run: career.tallies.get(run, PickTally()) + tally}
    career = replace(
        career,
        fights=career.fights + 1,
        totals=career.totals + Totals.of([record]),
        tally=career.tally + tally,
        tallies=dict(sorted(tallies.items())[-TALLIES_KEPT:]),
    )
    # The map or the level may have left the game since.
    if record.map_id in MAPS and record.level in LEVELS:
        for fold in (_with_leanings, _with_choices, _with_tactics, _with_footwork):
            career = fold(career, seen)
    kept = record.enemy_weapon == career.enemy_weapon
    return replace(
        career,
        aftermath=aftermath(seen),
        perks=used(career.perks, record),
        enemy_weapon=record.enemy_weapon,
        carried_for=career.carried_for + 1 if kept else 1,
    )


def _faded(career: Career, map_id: str) -> Career:
    """At a run's first fight. What it knows of other maps keeps until the player goes back."""
    return replace(
        career,
        leanings={name: leaning.faded() for name, leaning in career.leanings.items()},
        heat={one: cooled(heat) if one == map_id else heat for one, heat in career.heat.items()},
    )


def _with_leanings(career: Career, seen: Observation) -> Career:
    record, heat = seen.record, career.heat
    if record.track:
        heat = heat | {record.map_id: warmed(heat.get(record.map_id, ()), record.track)}
    leanings = {
        name: career.leanings.get(name, Leaning()).after(value_in(seen))
        for name, value_in in LEANINGS.items()
    }
    return replace(career, leanings=leanings, heat=heat)


def _with_choices(career: Career, seen: Observation) -> Career:
    record = seen.record
    coming = career.coming_fight(record.level, record.map_id)
    chosen: dict[Subject, str | None] = {"lane": seen.lane}
    for goal in GOALS:
        if LEVELS[record.level].kind in READS[goal].levels:
            chosen[goal] = READS[goal].value_in(seen)
    guesses = {subject: guess for subject in chosen if (guess := career.guess(subject, coming))}

    guessers, trails = dict(career.guessers), dict(career.trails)
    chosen["weapon"] = record.weapon
    for subject, choice in chosen.items():
        if choice:
            lane = guesses["lane"].choice if subject in GOALS and "lane" in guesses else None
            guesser = guessers.get(subject, Guesser(subject))
            guessers[subject] = guesser.after(choice, coming, lane)
    for habit, footprint in footprints_in(seen, career.runs, coming, guesses, career.footwork):
        trails[habit.key] = trails.get(habit.key, Trail(habit, ())).after(footprint)
    return replace(career, guessers=guessers, trails=trails)


def _with_tactics(career: Career, seen: Observation) -> Career:
    trials, grudges = dict(career.trials), dict(career.grudges)
    outcome = seen.record.outcome
    if outcome != "abandoned":
        for name, paid in tactics_in(seen):
            trials[name] = career.trial(name).after(career.fights, outcome != "won", paid)
    worked, tried = seen.notes("con"), seen.notes("con", "seen_through")
    for con in CONS:
        if con in tried:
            grudges[con] = grudges.get(con, ConRecord()).after(career.runs, con in worked)
    return replace(career, trials=trials, grudges=grudges)


def _with_footwork(career: Career, seen: Observation) -> Career:
    spells = seen.record.spells
    landings = (*career.landings, *(one for spell in spells for one in spell.landings()))
    known = career.studied.strides >= ACQUAINTED
    surprised = career.surprise + surprise(career.studied, spells) if known else 0.0
    return replace(
        career,
        footwork=learn(career.footwork, spells),
        landings=landings[-LANDINGS_KEPT:],
        surprise=round(min(max(surprised, 0.0), MOST_SURPRISE), 2),
    )

"""All that the enemy has learned about a player, in words. None of it gives away its next pick."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from arena.reads import READS
from arena.terms import CON_NAMES, STANCES, Con
from memory.habits.career import Career
from memory.habits.guessing import RIGHT, Guesser
from memory.habits.profile import Profile
from memory.habits.tactics import FAIR_TRIAL
from memory.habits.tally import PickTally
from memory.strategy.rules import stance_for
from memory.telling.evidence import ReadStatus, evidence_for, statuses_of
from memory.telling.footwork import ranges_in_words, rhythm_in_words
from memory.telling.theories import LATELY, TITLES, belief
from memory.telling.wording import STANCE_TITLES, count

TacticVerdict = Literal["trying", "works", "dropped"]

WORTH_MENTIONING = 0.45
MOST_HUNCHES = 4


@dataclass(frozen=True)
class Conviction:
    """The theory that has best predicted one of the player's choices."""

    subject: str
    title: str
    text: str
    evidence: str


@dataclass(frozen=True)
class Hunch:
    """A habit that it is close to being sure of."""

    kind: str
    title: str
    evidence: str
    certainty: float
    """From 0 to 1. At 1 the habit becomes a read."""


@dataclass(frozen=True)
class Tactic:
    """How a stance or a read has fared against this player."""

    name: str
    title: str
    tried: int
    won: int
    """By the enemy."""
    verdict: TacticVerdict
    evidence: str


@dataclass(frozen=True)
class Insight:
    span: str = ""
    """What its counts cover, unless one says otherwise: "in all 7 runs"."""
    tally: PickTally = field(default_factory=PickTally)
    tally_by_run: dict[int, PickTally] = field(default_factory=dict)
    """The latest runs by number, oldest first."""
    beliefs: tuple[Conviction, ...] = ()
    reads: tuple[ReadStatus, ...] = ()
    """Every read that it holds, then those that the last run broke."""
    capacity: int = 0
    """How many reads it can carry into one level."""
    hunches: tuple[Hunch, ...] = ()
    tactics: tuple[Tactic, ...] = ()
    cons: tuple[str, ...] = ()
    """A sentence for each con that it no longer falls for."""
    rhythm: str = ""
    """A sentence on how the player moves in a fight."""
    ranges: str = ""
    """One on how far off they fight with each weapon."""
    landings: tuple[tuple[int, int], ...] = ()
    """How far right and forward the latest shots at them sent the player."""

    @property
    def footwork(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.rhythm, self.ranges)))


def describe(profile: Profile) -> Insight:
    career = profile.career
    if not career.runs:
        return Insight()
    guessers = (career.guessers[subject] for subject in TITLES if subject in career.guessers)
    return Insight(
        span=_span(profile),
        tally=career.tally,
        tally_by_run=dict(sorted(career.tallies.items())),
        beliefs=tuple(_belief(guesser) for guesser in guessers if guesser.results),
        reads=tuple(statuses_of(profile)),
        capacity=profile.capacity,
        hunches=_hunches(profile),
        tactics=tuple(
            _tactic(name, career, in_use=name == stance_for(profile))
            for name in (*STANCES, *READS)
            if name in career.trials
        ),
        cons=tuple(_con(con, profile) for con in profile.wary_of),
        rhythm=rhythm_in_words(career.footwork),
        ranges=ranges_in_words(career.footwork),
        landings=career.landings,
    )


def _span(profile: Profile) -> str:
    return {1: "in one run", 2: "in both runs"}.get(profile.runs, f"in all {profile.runs} runs")


def _belief(guesser: Guesser) -> Conviction:
    subject, title = guesser.subject, TITLES[guesser.subject]
    right, total = guesser.results.count(RIGHT), len(guesser.results)
    if guesser.out_guessed:
        text = f"You are out-guessing it on your {title}, so it draws at random."
    elif guesser.convinced:
        # Many theories predict someone who never changes, and any of them may lead.
        constant = len(set(guesser.choices[-LATELY:])) == 1
        text = belief(subject, "favourite" if constant else guesser.best_theory.name)
    else:
        text = f"It is still unsure about your {title}."
    evidence = f"The enemy was right in {right} of its last {total} guesses."
    if total == 1:
        evidence = f"The enemy's one guess was {'right' if right else 'wrong'}."
    return Conviction(subject, title.capitalize(), text, evidence)


def _hunches(profile: Profile) -> tuple[Hunch, ...]:
    held = {finding.read.kind for finding in profile.held}
    close = [
        finding
        for finding in profile.findings
        if WORTH_MENTIONING <= finding.certainty < 1
        and not finding.retired
        and finding.read.kind not in held
        and (finding.read.kind != "heal" or profile.heal_below)
    ]
    close.sort(key=lambda finding: -finding.certainty)
    return tuple(
        Hunch(
            one.read.kind,
            READS[one.read.kind].title,
            evidence_for(one),
            min(round(one.certainty, 2), 0.99),
        )
        for one in close[:MOST_HUNCHES]
    )


def _con(con: Con, profile: Profile) -> str:
    if con not in profile.career.wary_of:
        return f"It is no longer surprised by {CON_NAMES[con]}. You have done that too often."
    fights = count(profile.career.grudges[con].worked, "fight")
    return f"It fell for {CON_NAMES[con]} in {fights}, and now expects it."


def _tactic(name: str, career: Career, *, in_use: bool) -> Tactic:
    """With every stance failing it still has to take one, and has not dropped that."""
    trial = career.trial(name)
    verdict: TacticVerdict = "trying"
    evidence = f"It won {trial.won or 'none'} of the {trial.tried} fights in which it tried this."
    if trial.tried == 1:
        evidence = f"It has tried this once, and {'won' if trial.won else 'lost'}."
    if career.has_dropped(name):
        verdict = "trying" if in_use else "dropped"
    elif trial.tried >= FAIR_TRIAL and trial.promise() > 0.5:
        verdict = "works"
    paid, of = trial.latest.count("+"), len(trial.latest)
    explains = verdict == "dropped" or (verdict == "works" and name in READS)
    if explains and (paid, of) != (trial.won, trial.tried):
        latest = f"{paid or 'none'} of its last {of} tries"
        what = "the fight or the exchange of fire in " if name in READS else ""
        evidence = f"It won {what}{latest}."
    return Tactic(name, tactic_title(name), trial.tried, trial.won, verdict, evidence)


def tactic_title(name: str) -> str:
    stances = {str(stance): title.capitalize() for stance, title in STANCE_TITLES.items()}
    return stances.get(name) or READS[name].title

"""Measuring how like its owner a shadow is, with scripted players as the owners."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.personas import Persona
from arena.personas.manner import HABITS
from arena.plan import STRANGER
from arena.play.headless import play_level
from arena.records.level_record import LevelRecord
from arena.records.observation import observe
from arena.rules import MAX_HP
from arena.shadowing import fit
from arena.terms import SIDES, STYLES, WEAPON_NAMES
from memory.evaluation.histories import map_of, play_history
from memory.habits.profile import study

RUNS = 5
LINE_UP = 8
STUDIED = ("side", "weapon", "style")
CLOSE_POINTS = 15

PlayedRuns = Sequence[Sequence[LevelRecord]]


@dataclass(frozen=True)
class Showing:
    """What an owner, or its shadow, shows in play."""

    found: tuple[str, ...]
    """Those of the owner's side, weapon and style that the enemy found by studying it."""
    portrait: tuple[float, ...]
    win_rate: float


@dataclass(frozen=True)
class Resemblance:
    """Counts are of owners. Points are of the share of levels won against the stranger."""

    owners: int
    found: dict[str, int]
    found_all: int
    found_all_in_owner: int
    """The same study of the owner's own runs, which a shadow cannot be expected to beat."""
    matched: int
    within_15_points: int
    mean_gap_points: float
    mean_lead_points: float
    """By how much shadows win more than their owners."""


def invent_owner(seed: int) -> Persona:
    """Half keep their habits only most of the time, and half have a range and kit of their own."""
    dice = Dice(derive_seed(seed, "owner"))
    habits = {key: dice.pick(options) for key, options in HABITS.items()}
    owner = Persona(**habits, skill=dice.between(0.1, 0.9), loyalty=dice.pick((1, 1, 0.85, 0.7)))
    if dice.chance(0.5):
        return owner
    return replace(
        owner,
        range=dice.between(0.8, 1.2),
        dashes=dice.between(0, 8),
        grenade=dice.between(0, 0.7),
        mine=dice.between(0, 0.3),
        decoy=dice.random(),
    )


def compare(seed: int, levels: int) -> tuple[Showing, Showing]:
    """An owner plays five runs, and the shadow fitted from them plays five of its own."""
    owner, map_id = invent_owner(seed), map_of(seed)
    career = play_history(owner, RUNS, map_id, derive_seed(seed, "career"))
    shadow = fit(career)
    assert shadow
    its_career = play_history(shadow.persona, RUNS, map_id, derive_seed(seed, "shadow"))

    def showing(persona: Persona, runs: PlayedRuns) -> Showing:
        profile = study([list(run) for run in runs])
        seen = {key: habit.value for key in STUDIED if (habit := getattr(profile, key))}
        found = tuple(key for key in seen if seen[key] == getattr(owner, key))
        return Showing(found, portrait(runs), _win_rate(persona, map_id, seed, levels))

    return showing(owner, career), showing(shadow.persona, its_career)


def summarise(pairs: Sequence[tuple[Showing, Showing]]) -> Resemblance:
    """Each eight owners in turn make a line-up, in which their shadows are to be matched."""
    owners, shadows = zip(*pairs, strict=True)
    leads = [round(100 * (shadow.win_rate - owner.win_rate), 6) for owner, shadow in pairs]
    return Resemblance(
        owners=len(pairs),
        found={key: sum(key in shadow.found for shadow in shadows) for key in STUDIED},
        found_all=sum(shadow.found == STUDIED for shadow in shadows),
        found_all_in_owner=sum(owner.found == STUDIED for owner in owners),
        matched=sum(
            _nearest(shadow, owners[number - number % LINE_UP :][:LINE_UP]) == number % LINE_UP
            for number, shadow in enumerate(shadows)
        ),
        within_15_points=sum(abs(lead) <= CLOSE_POINTS for lead in leads),
        mean_gap_points=round(fmean(map(abs, leads)), 1),
        mean_lead_points=round(fmean(leads), 1),
    )


def portrait(runs: PlayedRuns) -> tuple[float, ...]:
    """Shares from 0 to 1, counted from the records alone."""
    fights = [fight for run in runs for fight in run]
    moments = [moment for fight in fights for moment in fight.moments]
    observed = list(map(observe, fights))
    lanes, styles = [seen.lane for seen in observed], [seen.style for seen in observed]
    return (
        *(fmean(fight.weapon == weapon for fight in fights) for weapon in WEAPON_NAMES),
        *(lanes.count(side) / len(fights) for side in SIDES),
        *(styles.count(style) / len(fights) for style in STYLES),
        fmean([m.note == "right" for m in moments if m.kind == "dodge"] or [0.5]),
        fmean([m.amount > 0 for m in moments if m.kind == "reload"] or [0]),
        fmean([m.amount / MAX_HP for m in moments if m.kind == "heal"] or [0]),
        sum(fight.hits for fight in fights) / max(sum(fight.shots for fight in fights), 1),
    )


def _nearest(shadow: Showing, line_up: Sequence[Showing]) -> int:
    gaps = [
        sum(abs(its - theirs) for its, theirs in zip(shadow.portrait, one.portrait, strict=True))
        for one in line_up
    ]
    return gaps.index(min(gaps))


def _win_rate(persona: Persona, map_id: str, seed: int, levels: int) -> float:
    def won(played: int) -> bool:
        level, level_seed = played % len(LEVELS) + 1, derive_seed(seed, "stranger", played)
        record = play_level(persona, STRANGER, map_id, level, level_seed, attempts_played=played)
        return record.outcome == "won"

    return fmean(map(won, range(levels)))

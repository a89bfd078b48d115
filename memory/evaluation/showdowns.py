"""How a showdown goes for a player who answers the briefing, and for two who do not."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from arena.dice import Dice, derive_seed
from arena.perks import FIRST_PERKS
from arena.personas import Persona, persona_text
from arena.play.course import draw_course
from arena.play.run import RUN
from arena.records.scoring import score_run
from arena.shadowing import fit
from arena.terms import WEAPON_NAMES
from memory.evaluation.histories import drawn_persona, live_through, map_of, next_run, plan_for
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import TableRow, margin, percent
from memory.evaluation.trials import Sample
from memory.habits.profile import Profile, profile_of

RUNS_BEFORE = 9
SEEDS_PER_PLAYER = 12
LOYALTY = 0.85
PICKS_PLANNED = 2
"""After this many of the same answer to its weapon, it would have caught on."""
PLAYERS = ("Ignores the briefing", "Drops every habit, and cons nothing", "Takes its advice")


class Showdown(NamedTuple):
    won: bool
    score: int
    misreads: int


def showdowns(sample: Sample) -> Iterator[TableRow]:
    players = sample.range[: max(sample.seeds // SEEDS_PER_PLAYER, 1)]
    found = in_parallel(partial(_case, sample.rehearsal), players, "cases")
    yield "The player", "Showdowns won", "Score", "Misreads"
    for name in PLAYERS:
        cases = [case[name] for case in found]
        runs = [run for case in cases for run in case]
        scores = [(float(sum(run.score for run in case)), len(case)) for case in cases]
        yield (
            name,
            percent([(sum(run.won for run in case), len(case)) for case in cases]),
            f"{fmean(run.score for run in runs):,.0f} ± {margin(scores):,.0f}",
            f"{fmean(run.misreads for run in runs):.1f}",
        )


def advised(player: Persona, profile: Profile, dice: Dice) -> Persona:
    """Plays the answer to each of its habits, and picks no perk that the enemy is ready for."""
    usual = [profile.weapon.value] * PICKS_PLANNED if profile.weapon else []
    mixed = [dice.pick(WEAPON_NAMES) for _ in range(RUN.wins + RUN.lives)]
    others = [name for name in FIRST_PERKS if name not in profile.perks]
    perks = tuple(sorted(others, key=lambda _: dice.random()))
    return replace(player, loyalty=1.0, bluff_after=0, weapon=(*usual, *mixed), perks=perks)


def _case(rehearsal: float, seed: int) -> dict[str, list[Showdown]]:
    player, map_id = drawn_persona(seed, LOYALTY), map_of(seed)
    history = live_through(player, RUNS_BEFORE, map_id, seed, rehearsal=rehearsal, varied=True)
    career, shadow = history.careers[-1], fit(history.runs)
    assert shadow
    terms = {"showdown": persona_text(shadow.for_fight(0)), "attempts_played": 0}
    profile, first_plan = profile_of(career), plan_for(career, 1, map_id)

    def play(name: str, seed: int) -> Showdown:
        who = player, Persona(skill=player.skill), advised(player, profile, Dice(seed))
        run = next_run(who[PLAYERS.index(name)], career, map_id, seed, draw_course(seed), **terms)
        misreads = sum(len(record.of("misread")) for record in run)
        return Showdown(run[-1].outcome == "won", score_run(run, [first_plan]).total, misreads)

    seeds = [derive_seed(seed, "showdown", number) for number in range(SEEDS_PER_PLAYER)]
    return {name: [play(name, one) for one in seeds] for name in PLAYERS}

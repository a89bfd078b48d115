"""Building the memories that are put to the test."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from arena.dice import Dice, derive_seed
from arena.maps import MAPS
from arena.personas import Persona
from arena.personas.manner import HABITS
from arena.plan import Plan
from arena.play.course import PLAIN, Course, draw_course
from arena.play.entrants import Entrant
from arena.play.run import play_course
from arena.records.level_record import LevelRecord
from arena.records.observation import observe
from arena.terms import Difficulty
from memory.habits.career import Career
from memory.habits.profile import profile_of
from memory.observing import observe_run
from memory.strategy.calling import expectations, expecting, with_reads
from memory.strategy.options import options_for
from memory.strategy.pipeline import Situation, strategise
from memory.strategy.rehearsal import DEFAULT_SECONDS, rehearsal_of

RunRecords = Sequence[LevelRecord]


def map_of(history: int) -> str:
    return list(MAPS)[history % len(MAPS)]


def plan_for(
    career: Career,
    level: int,
    map_id: str,
    twist: str = "",
    choose: Callable[[Situation], Plan] = lambda situation: strategise(situation).plan,
) -> Plan:
    """As in the game: the briefing's plan opens a run, and every later attempt gets a new one."""
    profile = profile_of(career)
    if career.under_way:
        return choose(Situation(profile, level=level, map_id=map_id, twist=twist))
    return expecting(choose(Situation(profile)), expectations(career, None, map_id))


class Past(NamedTuple):
    runs: list[RunRecords]
    careers: list[Career]
    """As each run began, and then after the last."""
    plans: list[list[Plan]]
    """For each attempt of each run."""


def live_through(
    entrant: Entrant,
    runs: int,
    map_id: str,
    seed: int,
    difficulty: Difficulty = "normal",
    rehearsal: float = DEFAULT_SECONDS,
    varied: bool = False,
) -> Past:
    """Whole runs against an enemy that remembers them, and has time to rehearse after each.

    Unless they are `varied` as in the game, they have no perks, twists or props.
    """
    history = Past([], [Career()], [])
    for number in range(runs):
        career, run_seed = history.careers[-1], derive_seed(seed, "run", number)
        course = draw_course(run_seed) if varied else PLAIN
        plans: list[Plan] = []
        history.plans.append(plans)
        history.runs.append(
            next_run(entrant, career, map_id, run_seed, course, plans.append, difficulty=difficulty)
        )
        career = career.with_run(observe_run(history.runs[-1]))
        history.careers.append(rehearsed(career, history.runs, run_seed, rehearsal))
    return history


def play_history(
    entrant: Entrant, runs: int, map_id: str, seed: int, difficulty: Difficulty = "normal"
) -> list[RunRecords]:
    """Just the records, against an enemy that does not rehearse."""
    return live_through(entrant, runs, map_id, seed, difficulty, rehearsal=0).runs


def drawn_persona(seed: int, loyalty: float) -> Persona:
    """A player with all six habits, drawn by the seed, so that fresh seeds are fresh players."""
    dice = Dice(derive_seed(seed, "habits"))
    habits = {name: dice.pick(options) for name, options in HABITS.items()}
    return Persona(f"drawn {seed}", loyalty=loyalty, **habits)


def opposite(persona: Persona, history: int) -> Persona:
    """A persona whose every habit differs. Histories take turns among the ways to differ."""
    heal_below = persona.heal_below
    turns = {"weapon": history, "side": history // 2, "style": history // 4}
    habits = {
        name: _another(getattr(persona, name), options, turns.get(name, 0))
        for name, options in HABITS.items()
    }
    habits["heal_below"] = None if heal_below is None else 0 if heal_below else 60
    return replace(persona, bluff_after=None, **habits)


def next_run(
    entrant: Entrant,
    before: Career,
    map_id: str,
    seed: int,
    course: Course,
    on_plan: Callable[[Plan], object] = lambda plan: None,
    /,
    **terms: Any,
) -> list[LevelRecord]:
    """`terms` are further arguments of `play_course`."""
    career = before

    def plan(level: int, earlier: RunRecords) -> Plan:
        nonlocal career
        career = career.with_attempts([observe(record) for record in earlier[-1:]])
        twist = course.twist(course.order.index(level) + 1)
        plan = plan_for(career, level, map_id, twist)
        if terms.get("showdown"):
            plan = with_reads(plan, options_for(profile_of(career), level, map_id, twist).reads)
        on_plan(plan)
        return plan

    terms = {"runs_played": before.runs, "attempts_played": before.fights} | terms
    return play_course(entrant, course, map_id, seed, plan, **terms)


def rehearsed(career: Career, runs: Sequence[RunRecords], seed: int, seconds: float) -> Career:
    profile = profile_of(career)
    rehearsal = rehearsal_of(profile, runs, derive_seed(seed, "rehearsal"), seconds)
    if rehearsal is None:
        return career
    strategise(Situation(profile), rehearsal=rehearsal)
    return replace(career, rehearsed=rehearsal.found)


def _another(habit: Any, options: Sequence[Any], turn: int) -> Any:
    if isinstance(habit, tuple):
        return tuple(_another(one, options, turn) for one in habit)
    others = [option for option in options if option != habit]
    return None if habit is None else others[turn % len(others)]

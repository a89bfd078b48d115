"""The questions that the enemy answers from its own counts. No answer gives away its next pick."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from arena.levels.definitions import level_name
from arena.maps import map_name
from arena.records.incidents import is_own_goal
from memory.habits.chronicle import Counts, commonest
from memory.telling.briefing import Briefing
from memory.telling.moments import tell
from memory.telling.wording import con_name, count, habit_name, means, place_name, times


@dataclass(frozen=True)
class SetQuestion:
    text: str
    answer: Callable[[Briefing], str]


def _where(briefing: Briefing) -> str:
    chronicle = briefing.chronicle
    if not chronicle.deaths:
        return "Nowhere, so far. I am patient."
    deaths, map_id, place = commonest(chronicle.deaths_at)[0]
    where = f"At {place_name(map_id, place)}, in the {map_name(map_id)}"
    if chronicle.deaths == 1:
        return f"{where}. Only once, but I remember it."
    return f"{where}: {deaths} of your {chronicle.deaths} deaths. No place has seen more."


def _works(briefing: Briefing) -> str:
    chronicle = briefing.chronicle
    if kind := _top(chronicle.ambushes):
        right, wrong = chronicle.ambushes[kind], chronicle.misreads.get(kind, 0)
        record = f"and wrong {times(wrong)}" if wrong else "and never wrong"
        return f"Reading {habit_name(kind)}. I have been right about it {times(right)}, {record}."
    causes = {cause: n for cause, n in chronicle.killed_by.items() if not is_own_goal(cause)}
    if cause := _top(causes):
        return f"No read, so far. But {means(cause, 'my')} has killed you {times(causes[cause])}."
    return "Nothing, so far. I am keeping a list of what does not."


def _fooled(briefing: Briefing) -> str:
    cons, misreads = briefing.chronicle.cons, briefing.chronicle.misreads
    if con := _top(cons):
        return f"With {con_name(con)}, {times(cons[con])}. I wrote it down."
    if kind := _top(misreads):
        return f"No con has worked, but I have misread {habit_name(kind)} {times(misreads[kind])}."
    return "You have not. You are welcome to try."


def _picks(briefing: Briefing) -> str:
    tally = briefing.insight.tally
    if not tally.total:
        return "We have not had a proper fight yet."
    record = (
        f"Of {count(tally.total, 'fight')}, I brought the better weapon to "
        f"{tally.right or 'none'}, and you to {tally.wrong or 'none'}."
    )
    if tally.right == tally.wrong:
        return f"{record} We are level, for now."
    return f"{record} {'I can live with that.' if tally.right > tally.wrong else 'It is noted.'}"


def _memory(briefing: Briefing) -> str:
    if not briefing.chronicle.moments:
        return "Nothing stands out yet. Give me something to keep."
    best = max(briefing.chronicle.moments, key=lambda moment: (moment.weight, moment.when))
    return f"Run {best.run}, {level_name(best.level)}. From my file: “{tell(best)}”"


def _next(briefing: Briefing) -> str:
    if not briefing.insight.hunches:
        return "I have no hunch at present. I am still watching."
    hunch = max(briefing.insight.hunches, key=lambda one: one.certainty)
    return f"I am studying {habit_name(hunch.kind)}. {hunch.evidence} I am not sure of it yet."


def _moves(briefing: Briefing) -> str:
    return " ".join(briefing.insight.footwork) or "I have found no pattern in your feet. Yet."


def _top(counts: Counts) -> str | None:
    return max(counts, key=counts.__getitem__, default=None)


SET_QUESTIONS: dict[str, SetQuestion] = {
    "works": SetQuestion("What works on me?", _works),
    "where": SetQuestion("Where do I die?", _where),
    "fooled": SetQuestion("How have I fooled you?", _fooled),
    "picks": SetQuestion("Can you guess my weapon?", _picks),
    "moves": SetQuestion("How do I move?", _moves),
    "memory": SetQuestion("What do you remember best?", _memory),
    "next": SetQuestion("What are you working on?", _next),
}

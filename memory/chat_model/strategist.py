"""Asking a strategist for a plan, and the checks that turn its answer into one. No database."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from textwrap import shorten

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from arena.plan import Read
from arena.technique import technique_of
from arena.terms import Stance
from memory import services
from memory.chat_model.lines import fit_to_say, unfit_as_reason
from memory.chat_model.prompt import MAX_REASON, MOST_IDEAS, Prompt, prompt_for
from memory.services import advisers
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes
from memory.services.prose import plain
from memory.strategy.options import Options
from memory.strategy.pipeline import Decision, Situation, by_rules


class Choice(BaseModel):
    model_config = ConfigDict(extra="allow")

    stance: Stance
    aggression: float = Field(ge=0, le=1, strict=True)
    reads: list[str] = []
    reason: str
    lines: list[object] | None = None
    """Checked one by one, so that a bad line does not cost the plan."""
    lessons: object = None
    ideas: object = None
    """These two are checked apart from the rest, for the same reason."""


def by_model(situation: Situation, options: Options, notes: Notes | None = None) -> Decision:
    return consult(_ask_model, situation, options, notes or Notes(services.model_name()))


def consult(
    ask: Callable[[Prompt], object], situation: Situation, options: Options, notes: Notes
) -> Decision:
    """The decision of whoever answers `ask`, and whom the notes name. Or else a ServiceError."""
    prompt = prompt_for(situation, options)
    notes.asked(prompt.instructions, json.loads(prompt.question))
    answer = ask(prompt)
    notes.answered(answer)
    return checked(answer, prompt, situation, options, notes)


def checked(
    answer: object, prompt: Prompt, situation: Situation, options: Options, notes: Notes
) -> Decision:
    """The sealed calls, the heatmaps and the score multiplier are not a strategist's to choose."""
    choice, ruled = _validated(answer, notes), by_rules(situation, options).plan
    if overruled := choice.stance not in prompt.stances:
        notes.drop("stance", choice.stance, "It has failed too often against this player.")
    else:
        notes.keep("stance", choice.stance)
    notes.keep("aggression", aggression := round(choice.aggression, 2))
    plan = replace(
        ruled,
        stance=ruled.stance if overruled else choice.stance,
        aggression=aggression,
        reads=_reads(choice.reads, options.reads, situation.profile.capacity, notes),
        technique=technique_of(_lessons(choice.lessons, options.lessons, notes)),
    )
    why = "It is not one of the lessons to try."
    ideas = _among("idea", choice.ideas, prompt.ideas, why, notes, MOST_IDEAS)
    reason = _reason(choice.reason, prompt, notes, overruled=overruled)
    lines = fit_to_say(choice.lines or (), prompt.facts, notes)
    for name, value in (choice.model_extra or {}).items():
        notes.drop("extra field", {name: value}, "It is not a strategist's to choose.")
    return Decision(plan, notes.by, reason, lines, ideas)


def _ask_model(prompt: Prompt) -> object:
    return advisers.configured().ask(prompt.instructions, prompt.question, prompt.schema)


def _reads(
    named: list[str], offered: tuple[Read, ...], capacity: int, notes: Notes
) -> tuple[Read, ...]:
    """A kind stands for all the reads of that kind, so it may take more than one place."""
    reads: list[Read] = []
    for kind in dict.fromkeys(named):
        if not (found := [read for read in offered if read.kind == kind]):
            notes.drop("read", kind, "It is not one of the reads that have evidence.")
        elif len(reads) >= capacity:
            notes.drop("read", kind, f"There is room for only {capacity}.")
        else:
            notes.keep("read", kind)
            reads += found
    return tuple(reads[:capacity])


def _lessons(named: object, held_up: tuple[str, ...], notes: Notes) -> tuple[str, ...]:
    """An empty list is a choice. An answer that names none of them is not, so it keeps them all."""
    chosen = _among(
        "lesson", named, held_up, "It has not held up in rehearsal.", notes, len(held_up)
    )
    return () if named == [] else chosen or held_up


def _among(
    field: str, named: object, offered: tuple[str, ...], why: str, notes: Notes, most: int
) -> tuple[str, ...]:
    """`why` is for a name that was not offered."""
    kept: list[str] = []
    names: Iterable[object] = named if isinstance(named, list) else filter(None, [named])
    for name in (name for name in names if name not in kept):
        if name not in offered:
            notes.drop(field, name, why)
        elif len(kept) == most:
            notes.drop(field, name, f"There is room for only {most}.")
        else:
            notes.keep(field, name)
            kept.append(str(name))
    return tuple(kept)


def _reason(written: str, prompt: Prompt, notes: Notes, *, overruled: bool) -> str:
    reason = shorten(plain(written), MAX_REASON, placeholder="…")
    why = unfit_as_reason(reason, prompt.question)
    if why or overruled:
        notes.drop("reason", written, why or "It explains a stance that was dropped.")
        return ""
    notes.keep("reason", reason)
    return reason


def _validated(answer: object, notes: Notes) -> Choice:
    """Servers do not all enforce a schema, and Vertex AI never receives its `minimum: 0`."""
    try:
        return Choice.model_validate(answer)
    except ValidationError as error:
        faults = {_field_at(fault["loc"]): fault for fault in error.errors()}
    for field, fault in faults.items():
        value = "" if fault["type"] == "missing" else fault["input"]
        why = "It is not a JSON object with named fields" if field == "plan" else fault["msg"]
        notes.drop(field, value, f"{why}. That costs the whole answer.")
    raise ServiceError("model", Fault.NONSENSE, f"Invalid {', '.join(sorted(faults))}.")


def _field_at(path: tuple[int | str, ...]) -> str:
    return str(path[0]) if path and path[0] in Choice.model_fields else "plan"

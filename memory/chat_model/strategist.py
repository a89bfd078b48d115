"""The model strategist: how a chat model's answer becomes tactics, a reason and lines."""

from __future__ import annotations

from dataclasses import replace
from textwrap import shorten

from pydantic import BaseModel, Field, ValidationError

from arena.technique import technique_of
from arena.terms import Stance
from memory import services
from memory.chat_model.lines import fit_as_reason, fit_to_say
from memory.chat_model.prompt import MAX_REASON, MOST_IDEAS, prompt_for
from memory.services import chat_models
from memory.services.faults import Fault, ServiceError
from memory.services.prose import plain
from memory.strategy.options import Options
from memory.strategy.pipeline import Decision, Situation, by_rules


class Choice(BaseModel):
    stance: Stance
    aggression: float = Field(ge=0, le=1, strict=True)
    reads: list[str] = []
    reason: str
    lines: list[object] | None = None
    """Checked one by one, so that a bad line does not cost the plan."""
    lessons: object = None
    ideas: object = None
    """These two are checked apart from the rest, for the same reason."""


def by_model(situation: Situation, options: Options) -> Decision:
    """The sealed calls, the heatmaps and the score multiplier are not the model's to choose."""
    prompt, ruled = prompt_for(situation, options), by_rules(situation, options).plan
    choice = _validated(chat_models.ask(prompt.instructions, prompt.question, prompt.schema))
    kinds = dict.fromkeys(choice.reads)
    reads = [read for kind in kinds for read in options.reads if read.kind == kind]
    plan = replace(
        ruled,
        stance=choice.stance if choice.stance in prompt.stances else ruled.stance,
        aggression=round(choice.aggression, 2),
        reads=tuple(reads[: situation.profile.capacity]),
        technique=technique_of(_lessons_chosen(choice.lessons, options.lessons)),
    )
    reason = shorten(plain(choice.reason), MAX_REASON, placeholder="…")
    if plan.stance != choice.stance or not fit_as_reason(reason, prompt.question):
        reason = ""
    lines = fit_to_say(choice.lines or (), prompt.facts)
    ideas = _among(choice.ideas, prompt.ideas)[:MOST_IDEAS]
    return Decision(plan, services.model_name(), reason, lines, ideas)


def _lessons_chosen(named: object, held_up: tuple[str, ...]) -> tuple[str, ...]:
    """An empty list is a choice. An answer that names none of them is not, so it keeps them all."""
    return () if named == [] else _among(named, held_up) or held_up


def _among(named: object, offered: tuple[str, ...]) -> tuple[str, ...]:
    names = named if isinstance(named, list) else [named]
    return tuple(dict.fromkeys(name for name in names if name in offered))


def _validated(answer: object) -> Choice:
    """Servers do not all enforce a schema, and Vertex AI never receives its `minimum: 0`."""
    try:
        return Choice.model_validate(answer)
    except ValidationError as error:
        fields = ", ".join(sorted({str(e["loc"][0]) for e in error.errors() if e["loc"]}))
        raise ServiceError("model", Fault.NONSENSE, f"Invalid {fields or 'plan'}.") from None

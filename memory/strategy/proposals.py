"""Which lessons are worth rehearsing: the ideas of the rules, of Cognee's advice and of a model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from arena.footwork.steps import Steps
from arena.footwork.strides import BACK, FORWARD, LEVEL
from arena.personas import Persona
from arena.shadowing import Shadow
from arena.technique import LESSONS
from memory.habits.rehearsed import Proposer, Rehearsed
from memory.strategy.recollection import Recollection

OFTEN = 0.25
"""Of a shadow's strides."""
LONG_SHOT_EVERY = 5
"""In runs."""
AS_A_LESSON = {
    "rush": "close",
    "hold": "wait",
    "kite": "far",
    "camp": "grenade",
    "lane": "wait",
    "chase": "mine",
    "heal": "dash_in",
    "reload": "dash_in",
}
"""For a stance or a read that Cognee recalls as working, the lesson that takes it further."""


def proposals(
    shadow: Shadow, found: Rehearsed, recalled: Recollection, ideas: Iterable[str]
) -> dict[str, Proposer]:
    """By lesson, who proposes it. What is hopeless is left out, until its evidence has faded."""
    promising = (name for name, one in found.tryouts.items() if one.gain > 0)
    ours = [*_by_rules(shadow.persona, found.run), *promising, *found.held_up]
    proposed: dict[str, Proposer] = dict.fromkeys(ours, "rules")
    proposed.update(dict.fromkeys(_by_advice(recalled), "cognee"))
    proposed.update(dict.fromkeys(ideas, "model"))
    return {
        name: proposed[name] for name in LESSONS if name in proposed and not found.is_hopeless(name)
    }


def _by_rules(shadow: Persona, run: int) -> Iterator[str]:
    shares = (shadow.footwork or Steps()).shares
    yield from ("close", "far", "break_off")
    if shares[FORWARD] > OFTEN:
        yield from ("dash_out", "mine")
    if shares[BACK] > OFTEN:
        yield "dash_in"
    if shares[LEVEL] > OFTEN or shadow.heeds != 1:
        yield "grenade"
    if shadow.chases:
        yield "wait"
    if shadow.mine or shadow.decoy:
        yield "deaf"
    # And some long shots, so that every lesson gets its turn.
    yield from list(LESSONS)[run % LONG_SHOT_EVERY :: LONG_SHOT_EVERY]


def _by_advice(recalled: Recollection) -> Iterator[str]:
    if recalled.lead_with in AS_A_LESSON:
        yield AS_A_LESSON[recalled.lead_with]
    if "decoy" in recalled.wary_of:
        yield "deaf"

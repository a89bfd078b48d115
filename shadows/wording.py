"""A shadow's habits in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import get_text_list

from arena.records.observation import Observation
from arena.shadowing.traits import Trait, TraitKind

TITLES: dict[TraitKind, str] = {
    "weapon": "Picks the {}",
    "side": "Takes the {} lane",
    "wait": "Waits at {}",
    "dodge": "Dodges {}",
    "range": "Fights at {} range",
    "dash": "Dashes",
    "throw": "Throws the {}",
}
OWN_TITLES: dict[tuple[TraitKind, str], str] = {
    ("style", "camp"): "Lies in wait",
    ("style", "rush"): "Closes in",
    ("style", "kite"): "Backs off and fires",
    ("heal", "never"): "Fights on unhealed",
    ("heal", "early"): "Heals early",
    ("heal", "late"): "Heals late",
    ("reload", "eager"): "Reloads early",
    ("reload", "empty"): "Empties the magazine",
    ("throw", "mine"): "Plants a mine",
}
SPANS: dict[TraitKind, str] = {
    "wait": " on this map",
    "dodge": " with a clear side",
    "heal": " when hurt",
    "reload": " with a reload",
}


@dataclass(frozen=True)
class WordedTrait:
    trait: Trait
    title: str
    evidence: str
    """How often the owner did it."""
    used: str = ""
    """When the shadow did it in one fight. Empty if it did not."""


def in_words(trait: Trait, rounds_fought: Sequence[Observation | None] = ()) -> WordedTrait:
    title = OWN_TITLES.get((trait.kind, trait.value)) or TITLES[trait.kind].format(trait.value)
    fights = "fight" if trait.total == 1 else "fights"
    evidence = f"{trait.count} of {trait.total} {fights}{SPANS.get(trait.kind, '')}"
    rounds = [str(number) for number in trait.rounds(rounds_fought)]
    used = f"Round{'s' * (len(rounds) > 1)} {get_text_list(rounds, 'and')}" if rounds else ""
    return WordedTrait(trait, title, evidence, used)

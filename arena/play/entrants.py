"""An entrant is someone who can play a level with no person at the keys: a persona or a bot."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from arena.dice import Dice, derive_seed
from arena.personas import Persona, PersonaError, ScriptedPlayer, load_persona
from arena.play.bots import BotFile, BotPlayer, is_bot_file, load_bot
from arena.terms import WeaponName
from arena.world.command import Command
from arena.world.views import Snapshot

Entrant = Persona | BotFile


class Hands(Protocol):
    """An entrant at the controls for one attempt."""

    @property
    def weapon(self) -> WeaponName: ...

    def act(self, snapshot: Snapshot) -> Command: ...


def enter(
    entrant: Entrant,
    map_id: str,
    level: int,
    seed: int,
    runs_played: int = 0,
    attempts_played: int = 0,
) -> Hands:
    """What was played before sets a persona's place in its lists. A bot is not told."""
    if isinstance(entrant, BotFile):
        return BotPlayer(entrant, map_id, level, seed)
    return ScriptedPlayer(entrant, map_id, level, seed, runs_played, attempts_played)


def pick_perk(entrant: Entrant, hands: Hands, offer: Sequence[str], seed: int) -> str | None:
    """A bot's own choice or a persona's first favourite on offer, and otherwise a seeded one."""
    if not offer:
        return None
    if isinstance(hands, BotPlayer) and hands.picks_perks:
        return hands.pick_perk(offer)
    favourites = entrant.perks if isinstance(entrant, Persona) else ()
    drawn = Dice(derive_seed(seed, "perk")).pick(offer)
    return next((name for name in favourites if name in offer), drawn)


def load_entrant(source: str | Path) -> Entrant:
    """A bot for a .py file, and otherwise a persona."""
    return load_bot(source) if is_bot_file(source) else load_persona(source)


def chosen_entrant(persona: str | None, bot: str | None) -> Entrant:
    """The one that a command's --persona or --bot names. Only --bot runs a file as code."""
    if persona is None:
        return load_bot(bot or "")
    if is_bot_file(persona):
        raise PersonaError(f"{persona}: a Python file is a bot. Give it with --bot.")
    return load_persona(persona)

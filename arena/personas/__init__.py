"""Scripted players. They get a player's snapshots and the map, and nothing else."""

from arena.personas.files import (
    PersonaError,
    load_persona,
    parse_persona,
    persona_text,
    shipped_personas,
)
from arena.personas.persona import Persona
from arena.personas.player import Driver, ScriptedPlayer, drive, new_player
from arena.personas.state import PlayerState

__all__ = [
    "Driver",
    "Persona",
    "PersonaError",
    "PlayerState",
    "ScriptedPlayer",
    "drive",
    "load_persona",
    "new_player",
    "parse_persona",
    "persona_text",
    "shipped_personas",
]

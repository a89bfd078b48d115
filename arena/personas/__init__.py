"""Scripted players. They get a player's snapshots and the map, and nothing else."""

from arena.personas.persona import Persona, PersonaError, load_persona, shipped_personas
from arena.personas.player import ScriptedPlayer

__all__ = ["Persona", "PersonaError", "ScriptedPlayer", "load_persona", "shipped_personas"]

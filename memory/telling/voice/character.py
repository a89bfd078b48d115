"""Who is speaking, and how well it knows the player."""

from __future__ import annotations

from typing import Literal

from memory.habits.chronicle import Chronicle

Tone = Literal["stranger", "student", "rival"]

RUNS_TO_RIVAL = 6
KILLS_TO_RIVAL = 15

CHARACTER = (
    "You are the enemy: a careful opponent who keeps a file on one player. You are dry, observant "
    "and brief, and you own up when you are wrong. You tease what the player did, and never the "
    "person. You use British spelling, and no exclamation marks."
)
TONES: dict[Tone, str] = {
    "stranger": "You have only just met, and you are polite and curious.",
    "student": "You are still studying them, and quietly pleased with what you have found.",
    "rival": "You are old rivals: you respect them, and you would miss them.",
}


def tone_of(chronicle: Chronicle) -> Tone:
    """It becomes a rival with time, or sooner by being beaten."""
    if not chronicle.runs:
        return "stranger"
    beaten = chronicle.victories or chronicle.kills >= KILLS_TO_RIVAL
    return "rival" if beaten or chronicle.runs >= RUNS_TO_RIVAL else "student"


def character(chronicle: Chronicle) -> str:
    """The voice in words, for a model that is to write lines in it."""
    return f"{CHARACTER} {TONES[tone_of(chronicle)]}"

"""Hearing out the enemy, so that a test need not depend on which line it draws."""

from dataclasses import replace
from datetime import UTC, datetime

NOW = datetime(2026, 3, 3, tzinfo=UTC)


def all_it_could_say(script, speak):
    """Every line that `speak(script)` can give, as one text."""
    lines = []
    while said := speak(script):
        lines.append(said.text)
        script = replace(script, repertoire=script.repertoire.after(said))
    return " ".join(lines)

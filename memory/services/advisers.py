"""Who answers the strategist's prompt: a language model, or a function of one's own."""

from __future__ import annotations

import atexit
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings

from memory import services
from memory.services import chat_models
from memory.services.plugged import PluggedStrategist


class Adviser(NamedTuple):
    name: str
    ask: Callable[[str, str, dict[str, Any]], object]
    """From instructions, a question and a schema to an unchecked answer, or a ServiceError."""


def configured() -> Adviser:
    """Raises ServiceError if it cannot be built or loaded, which costs no call."""
    if services.provider() == "plugged":
        return plugged(settings.PLUGGED_STRATEGIST)
    chat_models.configured_model()
    return Adviser(services.model_name(), chat_models.ask)


def plugged(name: str) -> Adviser:
    strategist = _kept(name)
    strategist.load()
    return Adviser(name, strategist.ask)


@cache
def _kept(name: str) -> PluggedStrategist:
    strategist = PluggedStrategist(name)
    atexit.register(strategist.close)
    return strategist

"""What a host is told at start-up about where players' runs go. No key or password is shown."""

from __future__ import annotations

import os
from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings

from memory import services

GOOGLES_TERMS = (
    "Google's terms bar Gemini from sites that people under 18 are likely to use. "
    "For those, run a local model with LLM_BASE_URL, or set STRATEGIST=rules."
)


def notices() -> Iterator[str]:
    if services.cognee_configured():
        yield f"Cognee is on, at {_host(settings.COGNEE_URL)}. It is sent each run's story."
    if (provider := services.provider()) == "plugged":
        yield f"The strategist is on: the function {services.model_name()}."
    elif provider:
        model = f"{services.model_name()} at {_place_of(provider)}"
        yield f"The strategist is on: {model}. It is sent players' dossiers."
        if provider != "openai":
            yield GOOGLES_TERMS
    yield from passed_over()


def passed_over() -> Iterator[str]:
    for provider, name in settings.UNUSED_SWITCHES.items():
        yield (
            f"{name} is not used, as it may be another program's. "
            f"If it is meant for Memorium, set STRATEGIST={provider}."
        )


def _place_of(provider: services.Provider) -> str:
    if provider == "openai":
        return _host(settings.LLM_BASE_URL)
    if provider == "vertex":
        return f"Vertex AI ({settings.GOOGLE_CLOUD_PROJECT}, {settings.GOOGLE_CLOUD_LOCATION})"
    return _host(os.environ.get("GOOGLE_GEMINI_BASE_URL", "")) or "Google's Gemini API"


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]

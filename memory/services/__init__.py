"""Which outside services this site uses."""

from __future__ import annotations

from typing import Literal

from django.conf import settings

Provider = Literal["openai", "gemini", "vertex", "plugged"]


def cognee_configured() -> bool:
    return bool(settings.COGNEE_URL)


def provider() -> Provider | None:
    """Who serves the strategist model, or stands in its place."""
    if settings.PLUGGED_STRATEGIST:
        return "plugged"
    if settings.LLM_BASE_URL:
        return "openai"
    if settings.GEMINI_API_KEY:
        return "gemini"
    return "vertex" if settings.GOOGLE_CLOUD_PROJECT else None


def model_name() -> str:
    """The strategist model or function, or "" when the rules decide."""
    if provider() in (None, "plugged"):
        return str(settings.PLUGGED_STRATEGIST)
    return str(settings.LLM_MODEL if provider() == "openai" else settings.GEMINI_MODEL)


def any_configured() -> bool:
    return cognee_configured() or bool(model_name())

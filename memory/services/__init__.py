"""Which outside services this site uses."""

from __future__ import annotations

from django.conf import settings


def cognee_configured() -> bool:
    return bool(settings.COGNEE_URL)


def model_name() -> str:
    """The strategist model, or "" when the rules decide."""
    # Many machines set GOOGLE_CLOUD_PROJECT for other programs, so LLM_BASE_URL comes first.
    if settings.LLM_BASE_URL:
        return str(settings.LLM_MODEL)
    return str(settings.GEMINI_MODEL) if settings.GOOGLE_CLOUD_PROJECT else ""


def any_configured() -> bool:
    return cognee_configured() or bool(model_name())

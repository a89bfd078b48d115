"""Keeping the services' keys out of whatever they say back."""

from __future__ import annotations

from django.conf import settings


def without_keys(text: str) -> str:
    keys = (settings.COGNEE_API_KEY, settings.LLM_API_KEY, settings.GEMINI_API_KEY)
    for key in sorted(filter(None, keys), key=len, reverse=True):
        text = text.replace(key, "[hidden]")
    return text

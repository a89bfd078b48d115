"""Keeping the services' keys out of whatever they say back."""

from __future__ import annotations

from django.conf import settings

SHORTEST_KEY = 8
"""Anything shorter is a local server's placeholder, and may be an ordinary word."""


def without_keys(text: str, shortest: int = SHORTEST_KEY) -> str:
    keys = (settings.COGNEE_API_KEY, settings.LLM_API_KEY, settings.GEMINI_API_KEY)
    for key in sorted((key for key in keys if len(key) >= shortest), key=len, reverse=True):
        text = text.replace(key, "[hidden]")
    return text

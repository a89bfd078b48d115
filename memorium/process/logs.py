"""One line for each event, with no secret in it."""

from __future__ import annotations

import logging
import time
from urllib.parse import urlsplit

from django.conf import settings

# Anything shorter would blank out ordinary words, and is no secret anyway.
SHORTEST_SECRET = 8


class LineFormatter(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self) -> None:
        line = "%(asctime)s %(levelname)s %(name)s[%(process)d] %(message)s"
        super().__init__(line, datefmt="%Y-%m-%dT%H:%M:%SZ")

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in _secrets():
            line = line.replace(secret, "[hidden]")
        return line


def _secrets() -> list[str]:
    values = (
        settings.SECRET_KEY,
        settings.COGNEE_API_KEY,
        settings.GEMINI_API_KEY,
        settings.LLM_API_KEY,
        settings.METRICS_TOKEN,
        settings.DATABASES["default"].get("PASSWORD"),
        urlsplit(settings.REDIS_URL).password,
    )
    return [value for value in values if isinstance(value, str) and len(value) >= SHORTEST_SECRET]

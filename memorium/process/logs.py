"""One line for each event, with no secret in it."""

from __future__ import annotations

import logging
import time
from urllib.parse import urlsplit

# Anything shorter would blank out ordinary words, and is no secret anyway.
SHORTEST_SECRET = 8


class PlainFormatter(logging.Formatter):
    """For a process that has not loaded the settings, and so knows no secret to log."""

    converter = staticmethod(time.gmtime)

    def __init__(self) -> None:
        line = "%(asctime)s %(levelname)s %(name)s[%(process)d] %(message)s"
        super().__init__(line, datefmt="%Y-%m-%dT%H:%M:%SZ")


class LineFormatter(PlainFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in _secrets():
            line = line.replace(secret, "[hidden]")
        return line


def _secrets() -> list[str]:
    from django.conf import settings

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

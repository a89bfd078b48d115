"""Keeping players' habits away from LangSmith."""

from __future__ import annotations

import os


def switch_off_langsmith() -> None:
    """LangChain would otherwise upload every plan if the environment asked for tracing."""
    import langsmith

    langsmith.configure(enabled=False)
    # With tracing off, LangChain refuses to run while either of its retired switches is set.
    for retired in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
        os.environ.pop(retired, None)
    # With this set, the model libraries send every prompt through LangSmith.
    os.environ.pop("LANGSMITH_GATEWAY", None)

"""Building and calling chat models. Their libraries are heavy, so only a worker imports them."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.conf import settings

from memory import services
from memory.services.deadline import within
from memory.services.faults import Fault, ServiceError
from memory.services.model_errors import service_error

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

MAX_TOKENS = 4096
"""A plan with its lines takes under a thousand, but a model's thinking counts too."""
TEMPERATURE = 0.3
GRACE_SECONDS = 10
"""A library's own timeout only ends a call that we have already given up on."""
MULTI_REGIONS = ("eu", "us")
OPENAI_HOSTS = ("api.openai.com", ".openai.azure.com")


@cache
def configured_model() -> BaseChatModel:
    build: dict[services.Provider, Callable[[], BaseChatModel]] = {
        "openai": openai_compatible,
        "gemini": gemini_by_key,
        "vertex": gemini,
    }
    provider = services.provider()
    if provider not in build:
        raise ServiceError("model", Fault.CREDENTIALS, "No strategist model is configured.")
    try:
        return build[provider]()
    except Exception as error:
        raise service_error(error) from None


def gemini_by_key() -> BaseChatModel:
    from langchain_google_genai import ChatGoogleGenerativeAI

    # Either sends the client to Vertex AI and Google's credentials, even given `vertexai=False`.
    for switch in ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"):
        os.environ.pop(switch, None)
    chat: BaseChatModel = ChatGoogleGenerativeAI(
        model=settings.GEMINI_MODEL,
        api_key=settings.GEMINI_API_KEY,
        max_tokens=MAX_TOKENS,
        timeout=settings.LLM_TIMEOUT + GRACE_SECONDS,
        # This library counts attempts, and takes 0 to mean its default.
        max_retries=1,
    )
    return chat


def gemini(**connection: Any) -> BaseChatModel:
    """Through Vertex AI. Its class is deprecated, so this is the one place that names it."""
    from langchain_google_vertexai import ChatVertexAI

    if (location := settings.GOOGLE_CLOUD_LOCATION) in MULTI_REGIONS:
        # The library would name these hosts as it names a single region's.
        connection.setdefault("base_url", f"aiplatform.{location}.rep.googleapis.com")
    with warnings.catch_warnings(action="ignore"):
        chat: BaseChatModel = ChatVertexAI(
            model=settings.GEMINI_MODEL,
            project=settings.GOOGLE_CLOUD_PROJECT,
            location=settings.GOOGLE_CLOUD_LOCATION,
            api_transport="rest",
            temperature=TEMPERATURE,
            max_tokens=MAX_TOKENS,
            timeout=settings.LLM_TIMEOUT + GRACE_SECONDS,
            # Retrying is the worker's business, as it knows about backoff and the daily caps.
            max_retries=0,
            **connection,
        )
    return chat


def openai_compatible() -> BaseChatModel:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    # Ollama reads only the limit's older name, which OpenAI's newer models refuse.
    at_openai = (urlsplit(settings.LLM_BASE_URL).hostname or "").endswith(OPENAI_HOSTS)
    chat: BaseChatModel = ChatOpenAI(
        model=settings.LLM_MODEL,
        base_url=settings.LLM_BASE_URL,
        # With no key of ours, the client would send any OPENAI_API_KEY that it found.
        api_key=SecretStr(settings.LLM_API_KEY or "none"),
        temperature=TEMPERATURE,
        max_completion_tokens=MAX_TOKENS if at_openai else None,
        extra_body=None if at_openai else {"max_tokens": MAX_TOKENS},
        timeout=settings.LLM_TIMEOUT + GRACE_SECONDS,
        max_retries=0,
    )
    return chat


def ask(instructions: str, question: str, schema: dict[str, Any]) -> object:
    """The model's whole answer as parsed JSON, or a ServiceError."""
    # The libraries have different names for binding a reply to a schema.
    method = "json_mode" if services.provider() == "vertex" else "json_schema"
    if services.provider() != "openai":
        schema = _without_lengths(schema)
    chat, messages = configured_model(), [("system", instructions), ("human", question)]
    try:
        structured = chat.with_structured_output(schema, method=method, include_raw=True)
        reply: Any = within(settings.LLM_TIMEOUT, lambda: structured.invoke(messages))
    except Exception as error:
        raise service_error(error) from None
    # A reply that was cut short can still parse as a plan.
    finish = str(reply["raw"].response_metadata.get("finish_reason"))
    if finish.lower() != "stop":
        raise ServiceError("model", Fault.NONSENSE, f"The reply did not finish ({finish}).")
    return reply["parsed"]


def _without_lengths(schema: Any) -> Any:
    """Google's schemas have no limit on a string's length, and Vertex AI's client refuses both."""
    if not isinstance(schema, dict):
        return schema
    return {
        key: _without_lengths(rule)
        for key, rule in schema.items()
        if key not in ("maxItems", "maxLength")
    }

"""Building and calling chat models. Their libraries are heavy, so only a worker imports them."""

from __future__ import annotations

import warnings
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

from memory.services.faults import Fault, ServiceError, fault_of, retry_after

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

MAX_TOKENS = 2048
"""A plan takes under a hundred, but a model's thinking counts too."""
TEMPERATURE = 0.3


@cache
def configured_model() -> BaseChatModel:
    try:
        return openai_compatible() if settings.LLM_BASE_URL else gemini()
    except Exception as error:
        raise _service_error(error) from None


def gemini(**connection: Any) -> BaseChatModel:
    """The one place that names ChatVertexAI, which is deprecated and will have to be swapped."""
    from langchain_google_vertexai import ChatVertexAI

    with warnings.catch_warnings(action="ignore"):
        chat: BaseChatModel = ChatVertexAI(
            model=settings.GEMINI_MODEL,
            project=settings.GOOGLE_CLOUD_PROJECT,
            location=settings.GOOGLE_CLOUD_LOCATION,
            api_transport="rest",
            temperature=TEMPERATURE,
            max_tokens=MAX_TOKENS,
            timeout=settings.LLM_TIMEOUT,
            # Retrying is the worker's business, as it knows about backoff and the daily caps.
            max_retries=0,
            **connection,
        )
    return chat


def openai_compatible() -> BaseChatModel:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    chat: BaseChatModel = ChatOpenAI(
        model=settings.LLM_MODEL,
        base_url=settings.LLM_BASE_URL,
        # With no key of ours, the client would send any OPENAI_API_KEY that it found.
        api_key=SecretStr(settings.LLM_API_KEY or "none"),
        temperature=TEMPERATURE,
        max_completion_tokens=MAX_TOKENS,
        timeout=settings.LLM_TIMEOUT,
        max_retries=0,
    )
    return chat


def ask(chat: BaseChatModel, instructions: str, question: str, schema: dict[str, Any]) -> object:
    """The model's whole answer as parsed JSON, or a ServiceError."""
    # The two libraries have different names for binding a reply to a schema.
    method = "json_schema" if settings.LLM_BASE_URL else "json_mode"
    if not settings.LLM_BASE_URL:
        schema = _without_lengths(schema)
    try:
        structured = chat.with_structured_output(schema, method=method, include_raw=True)
        reply: Any = structured.invoke([("system", instructions), ("human", question)])
    except Exception as error:
        raise _service_error(error) from None
    # A reply that was cut short can still parse as a plan.
    finish = str(reply["raw"].response_metadata.get("finish_reason"))
    if finish.lower() != "stop":
        raise ServiceError("model", Fault.NONSENSE, f"The reply did not finish ({finish}).")
    return reply["parsed"]


def _without_lengths(schema: dict[str, Any]) -> dict[str, Any]:
    """The Vertex AI client refuses a schema that has them."""
    fields = {
        name: {key: rule for key, rule in field.items() if key not in ("maxItems", "maxLength")}
        for name, field in schema["properties"].items()
    }
    return {**schema, "properties": fields}


def _service_error(error: Exception) -> ServiceError:
    """Sorts the errors of two client libraries and their transports, which share no base class."""
    response = getattr(error, "response", None)
    status = getattr(response, "status_code", None)
    kinds = " ".join(kind.__name__ for kind in type(error).__mro__)
    detail, wait = f"{type(error).__name__}: {error}", None
    if isinstance(error, ImportError):
        fault, detail = Fault.UNREACHABLE, f"{detail}. Install memorium-arena[openai]."
    elif response is not None and status is not None and status >= 300:
        fault = Fault.QUOTA if "insufficient_quota" in detail else fault_of(status)
        wait = retry_after(response.headers.get("Retry-After"))
    elif "Timeout" in kinds:
        fault = Fault.TIMEOUT
    elif "Connection" in kinds or "TransportError" in kinds:
        fault = Fault.UNREACHABLE
    elif "GoogleAuthError" in kinds:
        fault = Fault.CREDENTIALS
    else:
        fault = Fault.NONSENSE
    return ServiceError("model", fault, detail, retry_after=wait, secrets=[settings.LLM_API_KEY])

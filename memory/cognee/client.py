"""Cognee's REST API, as far as the enemy needs it. Every call names exactly one dataset."""

from __future__ import annotations

import re
import ssl
import uuid
from functools import cache, partial
from typing import Any, Self, TypeVar

import httpx
from django.conf import settings
from pydantic import BaseModel, TypeAdapter, ValidationError

from memory.services.deadline import within
from memory.services.faults import Fault, ServiceError, fault_of, retry_after
from memory.telling.graph import Edge

T = TypeVar("T")

CONNECT_TIMEOUT = 5
TOP_K, CONTEXT_TOP_K = 20, 100
DATASET_NAME = re.compile(r"[a-z0-9_]+")
NO_DATASET = uuid.UUID(int=0)
FAILED_INSIDE = (409, 422)
"""Not refusals, as they would be elsewhere: Cognee reports its model's failures with these."""

_error = partial(ServiceError, "cognee")


class Dataset(BaseModel):
    id: uuid.UUID
    name: str


class UploadReply(BaseModel):
    status: str
    dataset_id: uuid.UUID


class Item(BaseModel):
    name: str
    completed: bool


class Processing(BaseModel):
    items: list[Item]


class Answer(BaseModel):
    source: str = ""
    dataset_name: str | None = None
    text: str | None = None
    structured: object = None


class GraphNode(BaseModel):
    id: str
    label: str
    type: str
    properties: dict[str, object] = {}


class DatasetGraph(BaseModel):
    nodes: list[GraphNode]
    edges: list[Edge]


class Confirmation(BaseModel):
    status: str


class CogneeClient:
    def __init__(self) -> None:
        headers = {"X-Api-Key": settings.COGNEE_API_KEY, "X-Tenant-Id": settings.COGNEE_TENANT_ID}
        self._http = httpx.Client(
            base_url=f"{settings.COGNEE_URL}/api/v1",
            headers={name: value for name, value in headers.items() if value},
            verify=_tls_context(),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def check_access_control(self) -> None:
        """Cognee lets a stranger in only when that is off, and it then mixes all datasets."""
        stranger = self._call("GET", "/datasets", auth=_without_key)
        # A proxy's own page for strangers is no such answer.
        if stranger.is_success and stranger.text.startswith("["):
            raise _error(Fault.MIXED, "Set ENABLE_BACKEND_ACCESS_CONTROL=true on its server.")

    def find(self, dataset: str) -> uuid.UUID | None:
        datasets = _parse(list[Dataset], self._call("GET", "/datasets"))
        return next((found.id for found in datasets if found.name == dataset), None)

    def remember(self, dataset: str, name: str, text: str, *, background: bool) -> uuid.UUID:
        response = self._call(
            "POST",
            "/remember",
            seconds=None if background else settings.COGNEE_BUILD_TIMEOUT,
            data={
                "datasetName": _checked(dataset),
                # Unlike its neighbour, this field is silently ignored in camel case.
                "run_in_background": str(background).lower(),
                "self_improvement": "false",
            },
            files={"data": (f"{name}.txt", text.encode(), "text/plain")},
        )
        receipt = _parse(UploadReply, response)
        if receipt.status == "errored":
            raise _error(Fault.BROKEN, "The graph could not be built; see Cognee's log.")
        return receipt.dataset_id

    def items(self, dataset_id: uuid.UUID | None) -> dict[str, bool] | None:
        """Whether each file of a dataset is in its graph. None if the server is too old to say."""
        response = self._call("GET", f"/datasets/{dataset_id or NO_DATASET}/processing-status")
        if response.status_code in (404, 405):
            return None
        if response.status_code == 403:
            return {}
        return {item.name: item.completed for item in _parse(Processing, response).items}

    def errored(self, dataset_id: uuid.UUID) -> bool:
        response = self._call("GET", "/datasets/status", params={"dataset": str(dataset_id)})
        statuses = _parse(dict[str, str], response, missing=403)
        return statuses.get(str(dataset_id)) == "DATASET_PROCESSING_ERRORED"

    def recall(self, dataset: str, query: str, prompt: str, schema: dict[str, Any]) -> Answer:
        answers = self._search(
            dataset, query, systemPrompt=prompt, topK=TOP_K, responseSchema=schema
        )
        for answer in answers:
            if answer.source == "graph" and answer.dataset_name == dataset:
                return answer
        raise _error(Fault.NONSENSE, "The recall held no answer from this dataset's graph.")

    def context(self, dataset: str, query: str) -> str:
        """All that a recall would put before Cognee's model."""
        answers = self._search(dataset, query, onlyContext=True, topK=CONTEXT_TOP_K)
        return "\n".join(answer.text or "" for answer in answers)

    def graph(self, dataset_id: uuid.UUID) -> DatasetGraph:
        return _parse(DatasetGraph, self._call("GET", f"/datasets/{dataset_id}/graph"), missing=403)

    def forget(self, dataset: str) -> None:
        """Returns once the dataset is gone. The body is fixed: `everything` must never be in it."""
        response = self._call("POST", "/forget", json={"dataset": _checked(dataset)})
        # A proxy's 404 proves nothing; Cognee's own speaks of the dataset.
        if response.status_code == 404 and "dataset" in response.text.lower():
            return
        if _parse(Confirmation, response).status != "success":
            raise _error(Fault.BROKEN, "The forget was not confirmed.")

    def _search(self, dataset: str, query: str, **options: object) -> list[Answer]:
        request = {
            "query": query,
            # Without a dataset, Cognee searches every player.
            "datasets": [_checked(dataset)],
            "searchType": "GRAPH_COMPLETION",
            # A session feeds its earlier answers into the prompt, whoever they were about.
            "sessionId": uuid.uuid4().hex,
            **options,
        }
        return _parse(list[Answer], self._call("POST", "/recall", json=request), missing=404)

    def _call(
        self, method: str, path: str, *, seconds: float | None = None, **request: Any
    ) -> httpx.Response:
        seconds = seconds or settings.COGNEE_TIMEOUT
        timeout = httpx.Timeout(seconds, connect=min(seconds, CONNECT_TIMEOUT))
        send = partial(self._http.request, method, path, timeout=timeout, **request)
        try:
            return within(seconds, send)
        except (TimeoutError, httpx.ReadTimeout, httpx.WriteTimeout):
            raise _error(Fault.TIMEOUT, f"{path} had not answered in {seconds:g} s.") from None
        except (httpx.ReadError, httpx.RemoteProtocolError) as error:
            raise _error(Fault.BROKEN, f"{path} was cut off: {error}") from None
        except httpx.HTTPError as error:
            raise _error(Fault.UNREACHABLE, f"{type(error).__name__}: {error}") from None


@cache
def _tls_context() -> ssl.SSLContext:
    """Loading the certificates takes longer than most jobs do, so it is done once."""
    return httpx.create_ssl_context()


def _without_key(request: httpx.Request) -> httpx.Request:
    request.headers.pop("X-Api-Key", None)
    return request


def _checked(dataset: str) -> str:
    if not DATASET_NAME.fullmatch(dataset):
        raise ValueError(f"{dataset!r} is not a dataset name: use a-z, 0-9 and _.")
    return dataset


def _parse(shape: type[T], response: httpx.Response, missing: int | None = None) -> T:
    """`missing` is the status with which this route says that it knows no such dataset."""
    status, path = response.status_code, response.request.url.path
    if not response.is_success:
        fault = Fault.MISSING if status == missing else _fault_of(response)
        # Cognee's 401 advises switching off access control, which would mix players' memories.
        said = "" if status == 401 else f": {response.text}"
        wait = retry_after(response.headers.get("Retry-After"))
        billed = status in FAILED_INSIDE
        raise _error(fault, f"{path} answered {status}{said}", retry_after=wait, billed=billed)
    try:
        return TypeAdapter(shape).validate_json(response.content)
    except ValidationError:
        raise _error(Fault.NONSENSE, f"{path} answered in an unknown form.") from None


def _fault_of(response: httpx.Response) -> Fault:
    if response.status_code not in FAILED_INSIDE:
        return fault_of(response.status_code)
    return Fault.QUOTA if "LLMQuotaExceededError" in response.text else Fault.BROKEN

"""Responses that are sent as they are made, under WSGI and ASGI alike."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware

log = logging.getLogger(__name__)


def streamed(
    request: HttpRequest, pieces: Iterator[bytes], headers: dict[str, str]
) -> StreamingHttpResponse:
    response = StreamingHttpResponse(() if request.method == "HEAD" else pieces, headers=headers)
    # Now, or an asynchronous stream would be compressed on the event loop that runs the matches.
    GZipMiddleware(lambda _: response).process_response(request, response)
    if isinstance(request, ASGIRequest):
        # Django would read a plain iterator to its end before it sent a byte.
        response.streaming_content = _from_a_thread(iter(response))
    return response


async def _from_a_thread(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    take = sync_to_async(lambda: next(pieces, None))
    try:
        while (piece := await take()) is not None:
            yield piece
    except Exception as error:
        log.exception("A response was cut short")
        # Django then leaves it unfinished. Any other error would have Daphne begin a second
        # response, fail, and never clear away a connection again.
        raise asyncio.CancelledError from error

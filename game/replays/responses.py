"""Sending frames to the viewer, or telling it why there are none."""

from __future__ import annotations

import gzip
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import get_conditional_response, patch_vary_headers
from filelock import Timeout

from arena.storage import StorageError
from game.replays.availability import DAMAGED


def frames_response(request: HttpRequest, name: str, make: Callable[[], bytes]) -> HttpResponse:
    """`name` changes whenever the frames would. They are not made if the browser has them."""
    etag = f'W/"{name}"'
    try:
        response = get_conditional_response(request, etag) or _json(request, make())
    except Timeout:
        message = "Too many replays are being prepared. Try again in a moment."
        return JsonResponse({"message": message}, status=503, headers={"Retry-After": "5"})
    except StorageError:
        return gone(DAMAGED)
    response["ETag"] = etag
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def gone(message: str) -> HttpResponse:
    return JsonResponse({"message": message}, status=410)


def _json(request: HttpRequest, compressed: bytes) -> HttpResponse:
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(compressed), "application/json")
    return HttpResponse(compressed, "application/json", headers={"Content-Encoding": "gzip"})

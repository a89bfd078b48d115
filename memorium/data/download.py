"""A player's data as one JSON text, made a piece at a time and only as fast as it is taken.

The clerk makes each piece in a call of its own. Between calls nothing is held: no thread of the
clerk's, no database connection, and no more than one piece.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from filelock import FileLock

from accounts.connections import release_connection
from accounts.models import Player
from game import clerk
from memorium.data.player_data import LongList, export_player

P = ParamSpec("P")
T = TypeVar("T")

Fragment = bytes | LongList


def pieces(player_id: int) -> Iterator[bytes]:
    """The outline is made at once, so that an outage still gets a page that says so."""
    return _filled_in(player_id, _in_clerk(_outline, player_id))


def _filled_in(player_id: int, parts: list[Fragment]) -> Iterator[bytes]:
    release_connection()
    for part in parts:
        if isinstance(part, bytes):
            yield part
            continue
        yield b"["
        after = 0
        while page := _in_clerk(_page, player_id, part, after):
            separator = b", " if after else b""
            text, after = page
            yield separator + text
        yield b"]"


def _in_clerk(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    release_connection()
    try:
        # Downloads take turns, so that the clerk always has threads left for the ends of levels.
        with FileLock(settings.DATA_DIR / "download.lock"):
            return clerk.call(work, *args, **kwargs)
    finally:
        # With no clerk, the work was done on this thread's.
        release_connection()


def _outline(player_id: int) -> list[Fragment]:
    return list(_parts(export_player(Player.objects.get(pk=player_id))))


def _parts(value: object) -> Iterator[Fragment]:
    if isinstance(value, LongList):
        yield value
    elif isinstance(value, dict) and any(isinstance(each, LongList) for each in value.values()):
        for index, (name, each) in enumerate(value.items()):
            yield (b", " if index else b"{") + _json(name) + b": "
            yield from _parts(each)
        yield b"}"
    else:
        yield _json(value)


def _page(player_id: int, items: LongList, after: int) -> tuple[bytes, int] | None:
    """The next few items and the last one's key, or None at the end of the list."""
    found = items.fetch(Player.objects.get(pk=player_id), after, items.at_a_time)
    return (b", ".join(map(_json, found)), found[-1][items.key]) if found else None


def _json(value: object) -> bytes:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode()

"""Which matches this process holds: one for each player, up to its cap."""

from __future__ import annotations

import asyncio

from django.conf import settings
from django.db import Error as DatabaseError

from game import metrics, saves
from game.live.refusals import RefusedError
from game.transports.database import in_thread
from game.transports.host import Host, Send

HANDOVER_PATIENCE = 5.0

_hosts: dict[int, Host] = {}
_arriving: set[int] = set()


async def admit(player_id: int, send: Send) -> Host:
    """Take the player's open run over, from this process or any other."""
    # Two tabs that say hello together take turns, and the later one wins.
    while player_id in _arriving:
        await asyncio.sleep(0.05)
    if player_id not in _hosts and len(_hosts.keys() | _arriving) >= settings.MAX_MATCHES:
        raise RefusedError("full")
    _arriving.add(player_id)
    try:
        if earlier := _hosts.get(player_id):
            await _hand_over(earlier)
        ticket, match = await in_thread(saves.claim, player_id)
    except DatabaseError as error:
        raise RefusedError("unavailable") from error
    finally:
        _arriving.discard(player_id)
    host = _hosts[player_id] = Host(ticket, match, send)
    metrics.MATCHES.inc()
    host.saving.add_done_callback(lambda _: _release(player_id, host))
    return host


async def _hand_over(earlier: Host) -> None:
    earlier.leave(RefusedError("taken-over"))
    await asyncio.wait([earlier.saving], timeout=HANDOVER_PATIENCE)
    if not earlier.saving.done():
        raise RefusedError("unavailable")


def _release(player_id: int, host: Host) -> None:
    metrics.MATCHES.dec()
    if _hosts.get(player_id) is host:
        del _hosts[player_id]

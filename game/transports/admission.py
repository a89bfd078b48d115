"""Which matches this process holds: one for each run or fight, for as long as there is room."""

from __future__ import annotations

import asyncio
from time import monotonic

from django.conf import settings
from django.db import Error as DatabaseError

from game import metrics, saves
from game.live.match import Match
from game.live.refusals import RefusedError
from game.transports import load, outages, seats, waiting
from game.transports.database import in_thread
from game.transports.host import Host, Send

HANDOVER_PATIENCE = 5.0
LOOK_AGAIN_AFTER = 0.25

_hosts: dict[int, Host] = {}
_arriving: set[int] = set()


async def admit(player_id: int, send: Send, run_id: int | None) -> Host:
    """Take the player's open run, or the fight named, over from this process or any other."""
    # One of these may end, and have its seat kept, just after the database has been asked.
    held_before = set(_hosts)
    try:
        arrival = await in_thread(waiting.arrive, player_id, run_id, "websocket")
        return await _seat(player_id, arrival, held_before, send)
    except DatabaseError as error:
        outages.note_failed_save()
        raise RefusedError("unavailable") from error


async def _seat(
    player_id: int, arrival: waiting.Arrival, held_before: set[int], send: Send
) -> Host:
    run_id = arrival.saved.pk
    # Two tabs that say hello together take turns, and the later one wins.
    while run_id in _arriving:
        await asyncio.sleep(0.05)
    kept_here = arrival.kept_in(seats.THIS_PROCESS)
    if run_id not in _hosts and player_id not in kept_here:
        held = len(held_before.union(_hosts, _arriving)) + len(kept_here)
        if arrival.ahead >= _room(held):
            raise await in_thread(waiting.keep_place, arrival)
        load.of_this_process.note_admission(monotonic())
    _arriving.add(run_id)
    try:
        if earlier := _hosts.get(run_id):
            await _hand_over(earlier)
        await in_thread(seats.let_go, player_id)
        ticket, match = await _claim(player_id, run_id)
    finally:
        _arriving.discard(run_id)
    host = _hosts[run_id] = Host(ticket, match, send)
    metrics.MATCHES.inc()
    host.saving.add_done_callback(lambda _: _release(run_id, host))
    return host


async def _claim(player_id: int, run_id: int) -> tuple[saves.Ticket, Match]:
    """Wait for a socket in another process to hand the match over, or to prove dead.

    It asks only once. Its client may leave while it waits, and must not turn out a later one.
    """
    try:
        return await in_thread(saves.claim, player_id, run_id, hold=True)
    except RefusedError as refusal:
        if refusal.reason != "handing-over":
            raise
    for _ in range(int(saves.LEASE.total_seconds() / LOOK_AGAIN_AFTER) + 1):
        await asyncio.sleep(LOOK_AGAIN_AFTER)
        if taken := await in_thread(saves.hold_if_free, player_id, run_id):
            return taken
    raise RefusedError("handing-over")


def _room(held: int) -> int:
    if settings.MAX_MATCHES is None:
        return load.of_this_process.room(held, monotonic())
    return int(settings.MAX_MATCHES) - held


async def _hand_over(earlier: Host) -> None:
    earlier.leave(RefusedError("taken-over"))
    await asyncio.wait([earlier.saving], timeout=HANDOVER_PATIENCE)
    if not earlier.saving.done():
        raise RefusedError("unavailable")


def _release(run_id: int, host: Host) -> None:
    metrics.MATCHES.dec()
    if _hosts.get(run_id) is host:
        del _hosts[run_id]

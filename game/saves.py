"""Where a match meets the database: taking it over, saving it, and settling its levels.

Whoever said hello last holds the newest epoch, and every write checks it.

A socket plays on between its saves. Taking its match from the last save would undo whatever had
happened since, so it holds a lease, and is asked to hand the match over. Only a dead one lets its
lease run out.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, QuerySet
from django.utils import timezone
from pydantic_core import to_json

from accounts.models import Player
from arena.plan import Setup
from arena.play.level import Level
from arena.rules import RULES_VERSION, can_play
from arena.storage import dump, salvage
from game import clerk, lifecycle
from game.durability import without_waiting_for_disk
from game.live.match import Match
from game.live.messages import Pick
from game.live.refusals import RefusedError
from game.live.state import MatchState, Standing
from game.models import Run, SavedMatch
from game.standing import standing_of

DAMAGED = "Your save could not be read, so this level starts again. It has cost you no life."
UNPLAYABLE = "An update has removed the map or the rules that this was played on, so it has ended."

LEASE = timedelta(seconds=6)
"""Twice the time between a socket's saves."""

Frozen = dict[str, Any]
"""Values for the columns of a SavedMatch."""


@dataclass(frozen=True)
class Ticket:
    player_id: int
    run_id: int
    epoch: int


@dataclass(frozen=True)
class Closing:
    """An attempt that has ended, or a player who has quit."""

    attempt: int
    pauses: int
    quitting: bool
    level: Level | None
    tape: bytes


Pending = Pick | Closing
"""A pick to make a level for, or a level to put away."""


def claim(player_id: int, run_id: int | None = None, *, hold: bool = False) -> tuple[Ticket, Match]:
    """Take over the player's open run, or the fight named. A level comes back paused.

    With `hold`, the caller takes a lease, which it must `renew` and at last `release`. A socket
    that has the lease is asked to hand the match over.
    """
    with transaction.atomic():
        saved = lock_open(player_id, run_id)
        if not _is_held(saved):
            return _take(saved, hold=hold)
        SavedMatch.objects.filter(pk=saved.pk).update(wanted=True)
    raise RefusedError("handing-over")


@transaction.atomic
def hold_if_free(player_id: int, run_id: int) -> tuple[Ticket, Match] | None:
    """For a socket that has asked already."""
    saved = lock_open(player_id, run_id)
    return None if _is_held(saved) else _take(saved, hold=True)


def _is_held(saved: SavedMatch) -> bool:
    """A lease that ends much later than any could is from before the clock was set back."""
    now = timezone.now()
    return saved.held_until is not None and now <= saved.held_until <= now + 2 * LEASE


def _take(saved: SavedMatch, *, hold: bool) -> tuple[Ticket, Match]:
    match = thaw(saved)
    # A save from an earlier release knows less about its run than the database does.
    match.state.standing = standing_of(saved.run)
    match.rejoin(server_died=saved.held_until is not None)
    earlier, saved.epoch = ticket_for(saved), saved.epoch + 1
    lease = {"held_until": timezone.now() + LEASE if hold else None, "wanted": False}
    out_of_line = {"waiting_for": "", "waiting_since": None, "asked_at": None}
    write(earlier, freeze(match) | lease | out_of_line | {"epoch": saved.epoch, "exchange": 0})
    return ticket_for(saved), match


def lock_open(player_id: int, run_id: int | None) -> SavedMatch:
    """The save of the player's open run or the fight named, locked until the transaction ends."""
    run = lifecycle.lock_open_run(player_id, run_id)
    if not _active(player_id).exists():
        raise RefusedError("signed-out")
    if run is None:
        raise RefusedError("no-run")
    saved = SavedMatch.objects.select_for_update().get(run=run)
    saved.run = run
    return saved


def ticket_for(saved: SavedMatch) -> Ticket:
    return Ticket(saved.run.player_id, saved.run_id, saved.epoch)


def thaw(saved: SavedMatch) -> Match:
    """The saved match. A level that cannot be carried on from starts again at no cost."""
    run = saved.run
    if run.playable and (state := saved.match_state()):
        return Match(state, bytes(saved.tape))
    match = Match(MatchState(standing_of(run), pauses=saved.pauses))
    if not run.playable:
        match.quitting, match.state.notice = True, UNPLAYABLE
        return match
    damaged = bool(saved.state) and can_play(saved.rules_version)
    match.state.notice = DAMAGED if damaged else ""
    if saved.stored_setup and (setup := salvage(Setup, saved.stored_setup, saved)):
        match.start_again(setup, "damaged" if damaged else "rules")
    return match


def freeze(match: Match) -> Frozen:
    level = match.state.level
    return {
        "state": to_json(dump(match.state)).decode(),
        "tape": bytes(match.tape),
        "pauses": match.state.pauses,
        "rules_version": level.setup.rules if level else RULES_VERSION,
    }


def write(ticket: Ticket, frozen: Frozen) -> None:
    """One conditional update: it lands only while the ticket is good."""
    if _mine(ticket).update(**frozen, saved_at=timezone.now()):
        return
    if not _active(ticket.player_id).exists():
        raise RefusedError("signed-out")
    still_open = SavedMatch.objects.filter(pk=ticket.run_id).exists()
    raise RefusedError("taken-over" if still_open else "no-run")


def renew(ticket: Ticket, frozen: Frozen) -> bool:
    """Save, and extend the lease. False if another connection is waiting for the match."""
    now = timezone.now()
    frozen = frozen | {"held_until": now + LEASE}
    with without_waiting_for_disk():
        if _mine(ticket).filter(wanted=False).update(**frozen, saved_at=now):
            return True
    write(ticket, frozen)
    return False


def release(ticket: Ticket, frozen: Frozen) -> None:
    write(ticket, frozen | {"held_until": None})


def settle(ticket: Ticket, match: Match, clock: Callable[[], float]) -> None:
    """Do what an unsettled match waits for. It changes only once that is stored."""
    answer = clerk.call(carry_out, ticket, pending_in(match))
    apply(match, answer, clock())


def pending_in(match: Match) -> Pending:
    """What an unsettled match waits for, in a form that another thread or process can take."""
    if match.picked and not match.quitting:
        return match.picked
    state = match.state
    tape = bytes(match.tape)
    return Closing(state.standing.attempt, state.pauses, match.quitting, state.level, tape)


@transaction.atomic
def carry_out(ticket: Ticket, pending: Pending) -> Setup | Standing:
    """The database's part. Calling again after an error is safe, even if the first did commit."""
    saved = lock(ticket)
    if isinstance(pending, Closing):
        return _close_level(ticket, saved.run, pending)
    lifecycle.take_perk(saved.run, pending.perk)
    setup = lifecycle.next_setup(saved.run, pending.weapon)
    saved.stored_setup = dump(setup)
    saved.save(update_fields=["stored_setup"])
    return setup


def apply(match: Match, answer: Setup | Standing, now: float) -> None:
    """The match's part, for whichever thread steps it."""
    if isinstance(answer, Setup):
        match.begin(answer, now)
    else:
        match.move_on(answer)


def _close_level(ticket: Ticket, run: Run, closing: Closing) -> Standing:
    if run.attempts.filter(number=closing.attempt).exists():
        return standing_of(run)
    run.pauses = closing.pauses
    if closing.level:
        lifecycle.record_attempt(run, closing.level, closing.tape)
    if closing.quitting and run.is_open:
        lifecycle.finish(run, Run.Outcome.ABANDONED)
    standing = standing_of(run)
    if run.is_open:
        between = Match(MatchState(standing, pauses=closing.pauses))
        write(ticket, freeze(between) | {"stored_setup": None})
    return standing


def lock(ticket: Ticket) -> SavedMatch:
    saved = lock_open(ticket.player_id, ticket.run_id)
    if saved.epoch != ticket.epoch:
        raise RefusedError("taken-over")
    return saved


def _mine(ticket: Ticket) -> QuerySet[SavedMatch]:
    active = Exists(_active(ticket.player_id))
    return SavedMatch.objects.filter(active, pk=ticket.run_id, epoch=ticket.epoch)


def _active(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=player_id, is_active=True)

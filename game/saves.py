"""Where a match meets the database: taking it over, saving it, and settling its levels.

Whoever said hello last holds the newest epoch, and every write checks it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Exists, QuerySet
from django.utils import timezone
from pydantic_core import to_json

from accounts.models import Player
from arena.plan import Setup
from arena.rules import RULES_VERSION
from arena.storage import dump, load
from arena.terms import WeaponName
from game import lifecycle
from game.live.match import Match
from game.live.refusals import RefusedError
from game.live.state import MatchState, Standing
from game.models import Run, SavedMatch
from game.standing import standing_of

Frozen = dict[str, Any]
"""Values for the columns of a SavedMatch."""


@dataclass(frozen=True)
class Ticket:
    player_id: int
    run_id: int
    epoch: int


@transaction.atomic
def claim(player_id: int) -> tuple[Ticket, Match]:
    """Take over the player's open run. A level in progress comes back paused."""
    saved = lock_open(player_id)
    match = thaw(saved)
    match.rejoin()
    saved.epoch, saved.exchange = saved.epoch + 1, 0
    saved.save(update_fields=["epoch", "exchange"])
    ticket = ticket_for(saved)
    write(ticket, freeze(match))
    return ticket, match


def lock_open(player_id: int) -> SavedMatch:
    """The save of the player's open run, locked until the transaction ends."""
    run = lifecycle.lock_open_run(player_id)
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
    if state := saved.match_state():
        return Match(state, bytes(saved.tape))
    # A new run, or a save from older rules, whose level starts again at no cost.
    match = Match(MatchState(standing_of(saved.run), pauses=saved.pauses))
    if saved.stored_setup:
        match.start_again(load(Setup, saved.stored_setup))
    return match


def freeze(match: Match) -> Frozen:
    return {
        "state": to_json(dump(match.state)).decode(),
        "tape": bytes(match.tape),
        "pauses": match.state.pauses,
        "rules_version": RULES_VERSION,
    }


def write(ticket: Ticket, frozen: Frozen) -> None:
    """One conditional update: it lands only while the ticket is good."""
    mine = SavedMatch.objects.filter(
        Exists(_active(ticket.player_id)), pk=ticket.run_id, epoch=ticket.epoch
    )
    if mine.update(**frozen, saved_at=timezone.now()):
        return
    if not _active(ticket.player_id).exists():
        raise RefusedError("signed-out")
    still_open = SavedMatch.objects.filter(pk=ticket.run_id).exists()
    raise RefusedError("taken-over" if still_open else "no-run")


def settle(ticket: Ticket, match: Match, clock: Callable[[], float]) -> None:
    """Do what an unsettled match waits for. It changes only once that is stored.

    Calling again after a database error is safe, even if the first call did commit.
    """
    if match.picked and not match.quitting:
        match.begin(_seal_level(ticket, match.picked), clock())
    else:
        match.move_on(_close_level(ticket, match))


@transaction.atomic
def _seal_level(ticket: Ticket, weapon: WeaponName) -> Setup:
    saved = lock(ticket)
    setup = lifecycle.next_setup(saved.run, weapon)
    saved.stored_setup = dump(setup)
    saved.save(update_fields=["stored_setup"])
    return setup


@transaction.atomic
def _close_level(ticket: Ticket, match: Match) -> Standing:
    state = match.state
    saved = lock(ticket)
    run = saved.run
    if run.attempts.filter(number=state.standing.attempt).exists():
        return standing_of(run)
    run.pauses = state.pauses
    if state.level:
        lifecycle.record_attempt(run, state.level, bytes(match.tape))
    if match.quitting and run.is_open:
        lifecycle.finish(run, Run.Outcome.ABANDONED)
    standing = standing_of(run)
    if run.is_open:
        between = Match(MatchState(standing, pauses=state.pauses))
        write(ticket, freeze(between) | {"stored_setup": None})
    return standing


def lock(ticket: Ticket) -> SavedMatch:
    saved = lock_open(ticket.player_id)
    if saved.run_id != ticket.run_id:
        raise RefusedError("no-run")
    if saved.epoch != ticket.epoch:
        raise RefusedError("taken-over")
    return saved


def _active(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=player_id, is_active=True)

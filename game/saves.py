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
from arena.play.attempt import Level
from arena.rules import RULES_VERSION, can_play
from arena.storage import dump
from arena.terms import WeaponName
from game import lifecycle, salvage
from game.live.match import Match
from game.live.refusals import RefusedError
from game.live.state import MatchState, Standing
from game.models import Run, SavedMatch
from game.standing import standing_of

DAMAGED = "Your save could not be read, so this level starts again. It has cost you no life."
UNPLAYABLE = "An update has removed the map or the rules that this was played on, so it has ended."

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


Errand = WeaponName | Closing
"""A pick to make a level for, or a level to put away."""


@transaction.atomic
def claim(player_id: int, run_id: int | None = None) -> tuple[Ticket, Match]:
    """Take over the player's open run, or the fight named. A level comes back paused."""
    saved = lock_open(player_id, run_id)
    match = thaw(saved)
    # A save from an earlier release knows less about its run than the database does.
    match.state.standing = standing_of(saved.run)
    match.rejoin()
    saved.epoch, saved.exchange = saved.epoch + 1, 0
    saved.save(update_fields=["epoch", "exchange"])
    ticket = ticket_for(saved)
    write(ticket, freeze(match))
    return ticket, match


def lock_open(player_id: int, run_id: int | None = None) -> SavedMatch:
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
    if saved.stored_setup and (setup := salvage.read(Setup, saved.stored_setup, saved)):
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
    """Do what an unsettled match waits for. It changes only once that is stored."""
    answer = carry_out(ticket, errand_of(match))
    apply(match, answer, clock())


def errand_of(match: Match) -> Errand:
    """What an unsettled match waits for, in a form that another thread or process can take."""
    if match.picked and not match.quitting:
        return match.picked
    state = match.state
    tape = bytes(match.tape)
    return Closing(state.standing.attempt, state.pauses, match.quitting, state.level, tape)


@transaction.atomic
def carry_out(ticket: Ticket, errand: Errand) -> Setup | Standing:
    """The database's part. Calling again after an error is safe, even if the first did commit."""
    saved = lock(ticket)
    if isinstance(errand, Closing):
        return _close_level(ticket, saved.run, errand)
    setup = lifecycle.next_setup(saved.run, errand)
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


def _active(player_id: int) -> QuerySet[Player]:
    return Player.objects.filter(pk=player_id, is_active=True)

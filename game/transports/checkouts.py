"""A match that is taken out for one HTTP exchange, and kept in memory for the next.

Nothing is locked. A save lands only if the stored epoch and exchange are still those that the match
was taken out at, so a copy that another request or process has overtaken is simply thrown away.
"""

from __future__ import annotations

from dataclasses import dataclass
from threading import Lock

from django.utils import timezone

from game import saves
from game.durability import without_waiting_for_disk
from game.live.limits import Allowance
from game.live.match import Match
from game.live.refusals import RefusedError
from game.models import SavedMatch
from game.transports.waiting import save_of

MOST_KEPT = 64


class OutdatedError(Exception):
    """The stored match has moved on since this copy was taken out."""


@dataclass
class Checkout:
    ticket: saves.Ticket
    match: Match
    exchange: int
    allowance: Allowance

    @classmethod
    def take(cls, player_id: int, run_id: int | None, epoch: int, exchange: int) -> Checkout:
        """From memory, if this process served the exchange before this one."""
        with _lock:
            kept = _kept.pop((player_id, run_id), None)
        if kept and (kept.ticket.epoch, kept.exchange + 1) == (epoch, exchange):
            return kept
        return cls.load(player_id, run_id, epoch)

    @classmethod
    def load(cls, player_id: int, run_id: int | None, epoch: int) -> Checkout:
        saved = save_of(player_id, run_id).select_related("run").first()
        if saved is None:
            raise RefusedError("no-run")
        # An epoch is easily guessed, and a socket's must not be played on from its last save.
        if saved.epoch != epoch or saved.held_until:
            raise RefusedError("taken-over")
        allowance = Allowance(saved.allowance_spent_until)
        return cls(saves.ticket_for(saved), saves.thaw(saved), saved.exchange, allowance)

    def save(self, exchange: int) -> None:
        exchange = max(exchange, self.exchange)
        self._update(**saves.freeze(self.match), exchange=exchange)
        self.exchange = exchange

    def save_allowance(self) -> None:
        self._update()

    def put_back(self, run_id: int | None) -> None:
        """Keep it under the name by which its client asks for it."""
        # A match that is made afresh starts with a full frame, as every response must.
        self.match = Match(self.match.state, bytes(self.match.tape))
        with _lock:
            _kept[self.ticket.player_id, run_id] = self
            if len(_kept) > MOST_KEPT:
                del _kept[next(iter(_kept))]

    def _update(self, **columns: object) -> None:
        unchanged = SavedMatch.objects.filter(
            pk=self.ticket.run_id, epoch=self.ticket.epoch, exchange=self.exchange
        )
        columns |= {"allowance_spent_until": self.allowance.spent_until, "saved_at": timezone.now()}
        with without_waiting_for_disk():
            if not unchanged.update(**columns):
                raise OutdatedError


_kept: dict[tuple[int, int | None], Checkout] = {}
_lock = Lock()

"""How the enemy's trust in its theories has moved.

Only kinds of theory are told, as in the briefing. With the theory itself, a player could work out
the call.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from memory.habits.career import Career
from memory.habits.guessing import Guesser, Subject
from memory.habits.theories import THEORIES
from memory.telling.insight import Conviction
from memory.telling.theories import TITLES, belief

CHOICES_SHOWN = 100
IN_VIEW = 4


@dataclass(frozen=True)
class Trust:
    """Over the player's latest choices of one subject."""

    made: int = 0
    """How many such choices they have made in all."""
    shares: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By what a kind of theory says: its percentage after each choice, oldest first."""

    @property
    def length(self) -> int:
        return max(map(len, self.shares.values()), default=0)

    def after(self, guesser: Guesser) -> Trust:
        """A kind counts for as much as its best theory, so that a large kind has no head start."""
        best: dict[str, float] = {}
        for theory in (one for one in THEORIES if one.name in guesser.credit):
            kind = belief(guesser.subject, theory.name)
            best[kind] = max(best.get(kind, 0), guesser.trust(theory))
        total, unheard = sum(best.values()), (0,) * self.length
        shares = {
            kind: (*self.shares.get(kind, unheard), round(100 * trust / total))[-CHOICES_SHOWN:]
            for kind, trust in best.items()
        }
        return Trust(guesser.made, shares)


@dataclass(frozen=True)
class Curve:
    says: str
    shares: tuple[int, ...]

    @property
    def now(self) -> int:
        return self.shares[-1]

    @property
    def peak(self) -> int:
        return max(self.shares)


@dataclass(frozen=True)
class Chart:
    title: str
    record: str
    """How often its guesses were right. Some theory leads even when none is any good."""
    first: int
    last: int
    """The numbers of the first and the last choice that it covers."""
    leading: tuple[Curve, ...]
    """The most trusted now, and those that once were."""
    others: tuple[Curve, ...]

    @property
    def peak(self) -> int:
        return max(curve.peak for curve in (*self.leading, *self.others))


def followed(trust: Mapping[Subject, Trust], careers: Iterable[Career]) -> dict[Subject, Trust]:
    """Given the career as it stood after each further attempt."""
    followed = dict(trust)
    for career in careers:
        for subject, guesser in career.guessers.items():
            so_far = followed.get(subject, Trust())
            if guesser.made != so_far.made:
                followed[subject] = so_far.after(guesser)
    return followed


def charts(trust: Mapping[Subject, Trust], beliefs: Iterable[Conviction]) -> tuple[Chart, ...]:
    """One choice makes no curve."""
    records = {one.subject: one.evidence for one in beliefs}
    return tuple(
        _chart(title, records.get(subject, ""), trust[subject])
        for subject, title in TITLES.items()
        if trust.get(subject, Trust()).length > 1
    )


def _chart(title: str, record: str, trust: Trust) -> Chart:
    curves = sorted((Curve(*kind) for kind in trust.shares.items()), key=lambda one: -one.now)
    notable = sorted(curves, key=lambda one: -(one.peak + one.now))[:IN_VIEW]
    return Chart(
        title,
        record,
        first=trust.made - trust.length + 1,
        last=trust.made,
        leading=tuple(curve for curve in curves if curve in notable),
        others=tuple(curve for curve in curves if curve not in notable),
    )

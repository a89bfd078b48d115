"""One interface to a player's memory, and the two stores behind it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Protocol

from memory.habits.recollection import Recollection
from memory.telling.graph import Graph

if TYPE_CHECKING:
    from memory.models import RememberedRun

Progress = Literal["absent", "building", "failed", "built"]


class Store(Protocol):
    def remember(self, run: RememberedRun) -> None: ...

    def status(self, run: RememberedRun) -> Progress: ...

    def recall(self) -> Recollection: ...

    def graph(self) -> Graph: ...

    def forget(self) -> None: ...

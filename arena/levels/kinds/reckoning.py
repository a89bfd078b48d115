from __future__ import annotations

from typing import TYPE_CHECKING

from arena.levels.kinds.kind import Kind
from arena.world.state import World

if TYPE_CHECKING:
    from arena.levels.goals import Goals


class Reckoning(Kind):
    name = "reckoning"
    objective = "enemy"
    respawns = True
    phased = True

    def won(self, world: World, goals: Goals) -> bool:
        """Only the last phase leaves it dead without taking it down."""
        return world.enemy.hp <= 0 and not world.enemy.down

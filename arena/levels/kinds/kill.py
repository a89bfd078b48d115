from __future__ import annotations

from typing import TYPE_CHECKING

from arena.levels.kinds.kind import Kind
from arena.world.state import World

if TYPE_CHECKING:
    from arena.levels.goals import Goals


class Kill(Kind):
    name = "kill"
    objective = "enemy"

    def won(self, world: World, goals: Goals) -> bool:
        return world.enemy.hp <= 0

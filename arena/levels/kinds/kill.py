from arena.levels.goals import Goals
from arena.levels.kinds.kind import Kind
from arena.world.state import World


class Kill(Kind):
    name = "kill"
    objective = "enemy"

    def won(self, world: World, goals: Goals) -> bool:
        return world.enemy.hp <= 0

from arena.levels.definitions import PHASE_SHIELD, PHASES
from arena.levels.goals import Goals
from arena.levels.kinds.kind import Kind
from arena.world.state import World


class Reckoning(Kind):
    name = "reckoning"
    objective = "enemy"
    respawns = True
    phased = True

    def won(self, world: World, goals: Goals) -> bool:
        # An earlier phase leaves it dead and not down only when the player has died with it.
        decisive = goals.phase == PHASES or world.rules.any_phase_wins
        return decisive and world.enemy.hp <= 0 and not world.enemy.down

    def begin(self, world: World, goals: Goals) -> None:
        goals.phase, world.enemy.shield, world.enemy.medkits = 1, PHASE_SHIELD, 0

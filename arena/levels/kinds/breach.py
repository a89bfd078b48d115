from arena.levels.definitions import BREACH_TERMINALS
from arena.levels.goals import Goals
from arena.levels.kinds.kind import Kind
from arena.world.state import World


class Breach(Kind):
    name = "breach"
    objective = "terminals"
    respawns = True

    def won(self, world: World, goals: Goals) -> bool:
        done = 0
        for terminal in goals.terminals:  # In every tick, where `sum` takes three times as long.
            done += terminal.done
        return done >= BREACH_TERMINALS

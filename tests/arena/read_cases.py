"""For each read, a scripted player who has the habit and one who answers the counter."""

from arena.footwork.steps import steps_of
from arena.maps import MAPS
from arena.personas import Persona
from arena.personas.route import nest_of
from tests.arena.rhythms import swapping

NEST = "{:.0f},{:.0f}".format(*nest_of(MAPS["foundry"], "left"))

# kind: the read's value, a player with the habit, one who does otherwise, and the level.
CASES = {
    "footwork": ("foreseen", Persona(footwork=steps_of(swapping(4))), Persona(style="kite"), 1),
    "lane": ("left", Persona(side="left", style="kite"), Persona(side="right", style="kite"), 2),
    "camp": (NEST, Persona(side="left", style="camp"), Persona(side="right", style="camp"), 1),
    "dodge": ("right", Persona(dodge="right"), Persona(dodge="left"), 5),
    "heal": ("60", Persona(heal_below=60), Persona(heal_below=60, bluff_after=0), 1),
    "reload": ("eager", Persona(reload="eager"), Persona(reload="eager", bluff_after=0), 1),
    "terminal": ("left", Persona(side="left"), Persona(side="right"), 2),
    "exit": ("left", Persona(side="left"), Persona(side="right"), 4),
    "chase": ("chases", Persona(style="rush"), Persona(style="camp", side="left"), 1),
    "mines": ("lays", Persona(mine=1, grenade=0), Persona(grenade=1), 1),
}

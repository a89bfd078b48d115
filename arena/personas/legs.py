"""Moving under fire by someone's footwork."""

from __future__ import annotations

from arena.dice import Dice
from arena.footwork.model import Band, Footwork, band_at
from arena.footwork.strides import STRIDE, WAYS, Gait, Way
from arena.personas.state import Footing
from arena.rules import RUN_SPEED
from arena.steering.intent import Intent
from arena.terms import Point, WeaponName
from arena.world.command import DASH

FULL_PACE = RUN_SPEED * 0.7
"""Of someone who always runs flat out, and often on a diagonal."""
KNOWN_RANGE = 4
"""With fewer strides counted at a range than this, it goes by the range that it likes best."""
PRIOR = 8
"""How many strides' worth of its usual sidestepping are mixed into the counts at one range."""
THINK_AGAIN = 3
"""In strides: how long it keeps closing or giving ground."""
REACTED = Gait("still", "still", 4)
"""Its owner's first strides in sight went on reacting, as its own just have."""
STEADIER, BRISKER = 1.3, 0.75
"""Its owner's counts hold the slips and halts that walls forced on them, and it meets walls of its
own. So it raises their odds to this power, and stands still this much as readily."""


def move_by(
    footwork: Footwork,
    footing: Footing,
    intent: Intent,
    enemy: Point,
    weapon: WeaponName,
    tick: int,
    dice: Dice,
) -> None:
    if tick >= footing.sidestep_until:
        if tick >= footing.sidestep_until + STRIDE:
            footing.gait = REACTED
        footing.sidestep_until = tick + STRIDE
        bands = footwork.ranges.get(weapon, ())
        band = _habit_at(bands, intent.gap(enemy))
        left, still, right = (one**STEADIER for one in footwork.odds[footing.gait])
        odds = left, still * BRISKER * _stillness(band, bands), right
        footing.gait = footing.gait.after(WAYS[dice.weighted(odds)])
        footing.sidestep = (WAYS.index(footing.gait.way) - 1) * min(footwork.pace / FULL_PACE, 1)
        if tick // STRIDE % THINK_AGAIN == 0 or not band[footing.inward + 1]:
            footing.inward = dice.weighted(band[:3]) - 1
        dash = dice.random() * (band.could_dash or 1)
        if dash < band.dashed_straight + band.dashed_aside:
            intent.hold(DASH)
        if dash < band.dashed_straight:
            intent.run(enemy, 1 if band.forward > band.back else -1, 0)
            return
    # The footwork already has its owner's halts at walls, so it gets round walls if it can.
    detours = (-1 if footwork.gives_ground else 0, 1) if footing.sidestep else ()
    for inward in (footing.inward, *detours):
        if intent.run(enemy, inward, footing.sidestep):
            return
    back: Way = "left" if footing.sidestep > 0 else "right"
    if not footing.sidestep:
        intent.circle(enemy, max(footing.inward, 0), 0)
    elif footwork.ever_goes(back):
        footing.gait, footing.sidestep = footing.gait.after(back), -footing.sidestep
        intent.run(enemy, 0, footing.sidestep)
    else:
        intent.go(enemy)  # Someone who always circles one way closes in until there is room.


def _stillness(here: Band, bands: tuple[Band, ...]) -> float:
    """How many times the usual odds of not sidestepping there are at this range."""
    if here.strides < KNOWN_RANGE:
        return 1.0
    strides, sidesteps = sum(band.strides for band in bands), sum(band.sidesteps for band in bands)
    usual = (strides - sidesteps + 1) / (sidesteps + 1)
    share = 1 / (1 + usual)
    local = here.strides - here.sidesteps + PRIOR * (1 - share), here.sidesteps + PRIOR * share
    return local[0] / local[1] / usual


def _habit_at(bands: tuple[Band, ...], gap: float) -> Band:
    here = band_at(gap)
    if not bands:
        return Band(level=1)
    if bands[here].strides >= KNOWN_RANGE:
        return bands[here]
    liked = max(range(len(bands)), key=lambda band: bands[band].strides)
    return Band(forward=1) if here > liked else Band(back=1)

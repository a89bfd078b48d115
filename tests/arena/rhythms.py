"""Footwork learned from strides that are written out."""

from functools import cache, reduce

from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.footwork.strides import STRIDE, Spell


def stepping(meant, gap=300):
    """A spell in the open, where each step goes as it was meant."""
    rightward, forward = ([speed * STRIDE for speed in axis] for axis in zip(*meant, strict=True))
    return Spell("rifle", rightward, forward, [gap] * len(meant), meant=meant)


def swapping(beat, strides=120, gap=300):
    """So many strides to the right at a run, as many to the left, and so on."""
    return [stepping([(-7 if stride // beat % 2 else 7, 0) for stride in range(strides)], gap)]


def straight(forward):
    """Straight forward or back, at every range, with no sidestep."""
    return [Spell("rifle", [0] * 90, [forward] * 90, [gap] * 90) for gap in range(0, 600, 50)]


BACKS_AWAY, CLOSES_IN = (learn(Footwork(), straight(forward)) for forward in (-21, 21))


@cache
def learned(beat):
    return reduce(learn, [swapping(beat)] * 5, Footwork())

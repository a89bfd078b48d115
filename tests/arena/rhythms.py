"""Footwork learned from strides that are written out."""

from functools import cache, reduce

from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.footwork.strides import Spell


def swapping(beat, strides=120, gap=300):
    """So many strides to the right at a run, as many to the left, and so on."""
    rightward = [21 if stride // beat % 2 == 0 else -21 for stride in range(strides)]
    return [Spell("rifle", rightward, [0] * strides, [gap] * strides)]


@cache
def learned(beat):
    return reduce(learn, [swapping(beat)] * 5, Footwork())

"""The enemy's manner in a fight, as data. Rehearsal changes it, one lesson at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from arena.rules import seconds


@dataclass(frozen=True, slots=True)
class Technique:
    """The defaults are the stranger's."""

    range: float = 1.0
    """Scales the distance that its weapon and stance have it keep."""
    pace: float = 0.75
    """The share of a run at which it weaves."""
    beat: tuple[int, int] = (16, 36)
    """The fewest and the most ticks for which it weaves one way."""
    dash: Literal["in", "out", "aside"] | None = None
    """When the player backs off, when they close in, or when it is hit."""
    grenade: Literal["thrown", "mine"] | None = None
    """At a player in the open, or underfoot as one closes in."""
    patience: int = 0
    """Further ticks for which it covers a corner, before it follows the player round it."""
    breaks_off: int = 0
    """With how much more health than usual it breaks off to heal."""
    comes_to_noise: bool = True
    """If not, it waits for whoever it hears nearby to come to it."""


@dataclass(frozen=True)
class Lesson:
    """One change to the technique. Two lessons with the same `setting` exclude each other."""

    name: str
    setting: str
    value: object
    par: float
    """The health that it gains the enemy in a scene against players in general."""
    title: str
    deed: str
    """What it has learned to do, to follow "learned to"."""
    tell: str
    answer: str


LESSONS = {
    lesson.name: lesson
    for lesson in (
        Lesson(
            "close",
            "range",
            0.6,
            par=-4,
            title="Getting close",
            deed="get in close",
            tell="It walks in nearer than its weapon needs.",
            answer="Take the shotgun, or back away over a mine.",
        ),
        Lesson(
            "far",
            "range",
            1.5,
            par=1,
            title="Keeping away",
            deed="keep well away from you",
            tell="It backs off before it is hurt.",
            answer="Take the railgun, or meet it at a corner.",
        ),
        Lesson(
            "run",
            "pace",
            1.0,
            par=2,
            title="Weaving at a run",
            deed="weave at a full run",
            tell="It sidesteps as fast as you do.",
            answer="Lead your shots further.",
        ),
        Lesson(
            "jink",
            "beat",
            (7, 14),
            par=0,
            title="Jinking",
            deed="jink from side to side",
            tell="It turns about three times a second.",
            answer="Aim at the middle, and do not follow it.",
        ),
        Lesson(
            "sweep",
            "beat",
            (40, 70),
            par=-1,
            title="Long sweeps",
            deed="weave in long sweeps",
            tell="It keeps going one way for about two seconds.",
            answer="Aim ahead of it.",
        ),
        Lesson(
            "dash_in",
            "dash",
            "in",
            par=1,
            title="Dashing after you",
            deed="dash after you when you back away",
            tell="It dashes at you as you give ground.",
            answer="Step back to draw the dash, then stand and fire.",
        ),
        Lesson(
            "dash_out",
            "dash",
            "out",
            par=1,
            title="Dashing clear",
            deed="back off when you close in",
            tell="It dashes away as you come at it.",
            answer="Step in to draw the dash, then dash after it.",
        ),
        Lesson(
            "dash_aside",
            "dash",
            "aside",
            par=0,
            title="Dashing when hit",
            deed="dash when you hit it",
            tell="It dashes just after your first hit.",
            answer="Hit it once, let it dash, and then fire on.",
        ),
        Lesson(
            "grenade",
            "grenade",
            "thrown",
            par=7,
            title="A grenade on sight",
            deed="throw its grenade as soon as it sees you",
            tell="A warning ring lands on you, or in your path.",
            answer="Run out of the ring before it bursts.",
        ),
        Lesson(
            "mine",
            "grenade",
            "mine",
            par=-9,
            title="A mine underfoot",
            deed="drop a mine when you close in",
            tell="It leaves a blinking light where it stood.",
            answer="Shoot the light while it is still close by.",
        ),
        Lesson(
            "wait",
            "patience",
            seconds(2),
            par=-4,
            title="Waiting at corners",
            deed="wait for you at corners",
            tell="It does not follow when you duck away.",
            answer="Use the time to heal, or lob a grenade at it.",
        ),
        Lesson(
            "break_off",
            "breaks_off",
            25,
            par=6,
            title="Breaking off early",
            deed="break off early and heal",
            tell="It runs for cover at about half health.",
            answer="Follow it. One hit stops the heal.",
        ),
        Lesson(
            "deaf",
            "comes_to_noise",
            False,
            par=-2,
            title="Not coming to a noise",
            deed="let you come to it when you make a noise",
            tell="It holds still when you fire from out of sight.",
            answer="Fire to pin it there, then walk round it quietly.",
        ),
    )
}


def technique_of(lessons: Iterable[str]) -> Technique:
    """Where two exclude each other, the first counts."""
    known = [LESSONS[name] for name in lessons if name in LESSONS]
    changes: dict[str, Any] = {lesson.setting: lesson.value for lesson in reversed(known)}
    return Technique(**changes)


def lessons_in(technique: Technique) -> list[Lesson]:
    return [one for one in LESSONS.values() if getattr(technique, one.setting) == one.value]

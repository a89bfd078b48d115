"""Rehearsal: fighting the player's shadow, to find which lessons work on it.

One result says little, so it plays each meeting a dozen ways, with every setting of the technique
dealt at random. All the lessons are then measured at once, each over all the scenes.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from arena.dice import Dice
from arena.levels.definitions import LEVELS
from arena.plan import Plan
from arena.play.scenes import SCENE_TICKS, Scene, restage
from arena.records.level_record import LevelRecord
from arena.shadowing import Shadow, fit
from arena.technique import LESSONS, technique_of
from memory.habits.profile import Profile
from memory.habits.rehearsed import Proposer, Rehearsed
from memory.strategy.rules import stance_for

DEFAULT_SECONDS = 5.0
TICKS_A_SECOND = 14_000
"""About what one core plays. A budget is counted in ticks, so it finds the same on any machine."""
WAYS = 12
UNTRIED_HEED = 0.4
"""It hopes that a player at whom it has thrown few grenades ignores them. If it learns to throw
them, the next run shows whether they do."""


class PlayedScene(NamedTuple):
    scene: Scene
    lessons: list[str]
    margin: int
    """The enemy's health at the end, less the shadow's."""
    won: bool


class Rehearsal:
    """One sitting. Hand it to `strategise`, and then take `found` and `showing()`."""

    def __init__(
        self,
        profile: Profile,
        shadow: Shadow,
        seed: int,
        seconds: float = DEFAULT_SECONDS,
        interrupted: Callable[[], bool] = lambda: False,
    ) -> None:
        self.shadow = shadow
        heeds = UNTRIED_HEED if shadow.persona.heeds is None else shadow.persona.heeds
        self._partner = replace(shadow.persona, heeds=heeds)
        self._before = profile.career.rehearsed
        self.found: Rehearsed = self._before.begun_after(profile.runs)
        self.proposed: dict[str, Proposer] = {}
        self._dice, self._interrupted = Dice(seed), interrupted
        self._ticks_left = round(seconds * TICKS_A_SECOND)
        self._played: list[PlayedScene] = []
        # It aims as it will in the run, since that changes what else is worth doing.
        reads = tuple(read for read in profile.reads if read.kind == "footwork")
        self._plan = Plan(stance=stance_for(profile), reads=reads, footwork=profile.footwork)
        records = (fight.record for fight in shadow.fights if fight.record.level in LEVELS)
        self._meetings = [(record, met) for record in records for met in record.of("contact")]

    @property
    def scenes(self) -> int:
        """In this sitting."""
        return len(self._played)

    def goes_on(self) -> bool:
        return bool(self._meetings) and self._ticks_left > 0 and not self._interrupted()

    def try_out(self, proposals: Mapping[str, Proposer]) -> None:
        """Play one meeting in a dozen ways."""
        record, met = self._dice.pick(self._meetings)
        scene = restage(record, met, self._partner, self._plan, self._new_seed())
        if scene is None or not proposals:
            self._ticks_left -= SCENE_TICKS
            return
        played = [self._play(scene, lessons) for lessons in _dealt(list(proposals), self._dice)]
        found = replace(self.found, scenes=self.found.scenes + len(played))
        for lesson, by in proposals.items():
            found = found.with_gain(lesson, by, *_gain_of(lesson, played))
        self.found = found.judged(self._before)
        self.proposed |= proposals
        self._played += played

    def showing(self) -> Scene | None:
        """The best scene to watch: one that it won, by what it has learned and little else."""
        # New lessons first, as the briefing tells them.
        learned = sorted(self.found.held_up, key=lambda name: name in self._before.held_up)
        learned = learned or list(self.found.promising)

        def merit(one: PlayedScene) -> tuple[bool, bool, int, int]:
            agreement = sum(1 if lesson in learned else -1 for lesson in one.lessons)
            return not learned or learned[0] in one.lessons, one.won, agreement, one.margin

        return max(self._played, key=merit).scene if self._played else None

    def _play(self, scene: Scene, lessons: list[str]) -> PlayedScene:
        plan = replace(scene.setup.plan, technique=technique_of(lessons))
        scene = replace(scene, setup=replace(scene.setup, plan=plan, seed=self._new_seed()))
        level = scene.played()
        self._ticks_left -= level.tick
        margin = level.world.enemy.hp - level.world.player.hp
        return PlayedScene(scene, lessons, margin, won=level.outcome == "died")

    def _new_seed(self) -> int:
        return self._dice.ticks(0, 1 << 40)


def rehearsal_of(
    profile: Profile,
    runs: Sequence[Sequence[LevelRecord]],
    seed: int,
    seconds: float = DEFAULT_SECONDS,
    interrupted: Callable[[], bool] = lambda: False,
) -> Rehearsal | None:
    """Given the latest runs, oldest first. None until they make a shadow."""
    shadow = fit(runs) if seconds > 0 else None
    return Rehearsal(profile, shadow, seed, seconds, interrupted) if shadow else None


def _dealt(lessons: list[str], dice: Dice) -> list[list[str]]:
    """The lessons of each scene. A setting's lessons, and having none, come up equally often."""
    columns = []
    for setting in dict.fromkeys(LESSONS[name].setting for name in lessons):
        options = ["", *(name for name in lessons if LESSONS[name].setting == setting)]
        column = [options[place % len(options)] for place in range(WAYS)]
        columns.append(sorted(column, key=lambda _: dice.random()))
    return [list(filter(None, row)) for row in zip(*columns, strict=True)]


def _gain_of(lesson: str, played: list[PlayedScene]) -> tuple[float, float]:
    """Over the scenes that left its setting alone, and the weight of that comparison."""
    setting = LESSONS[lesson].setting
    using = [one.margin for one in played if lesson in one.lessons]
    plain = [
        one.margin for one in played if all(LESSONS[n].setting != setting for n in one.lessons)
    ]
    return fmean(using) - fmean(plain), len(using) * len(plain) / (len(using) + len(plain))

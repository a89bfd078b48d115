"""What a kind of contest decides: how it is set up, finished and shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from django.urls import reverse

from arena.plan import Setup
from arena.play.course import PLAIN, Course, draw_course
from arena.play.level import Level
from arena.play.run import Contest
from arena.rules import can_play
from game.live.state import Result, Standing

if TYPE_CHECKING:
    from game.models import Run

CONTEST_KINDS: dict[str, ContestKind] = {}
"""By `Run.kind`. Each app adds its own when it is ready."""


class ContestKind(ABC):
    contest: ClassVar[Contest]
    noun: ClassVar[str]
    """As in "Abandon this run?"."""
    opponent: ClassVar[str] = "The enemy"
    scored: ClassVar[bool] = False
    retried: ClassVar[bool] = False
    """Whether its last screen offers "Try again", which posts to its result's `retry`."""

    def can_play(self, run: Run) -> bool:
        """False once an update has taken away something that this kind needs."""
        return True

    def begin(self, run: Run) -> None:  # noqa: B027
        """The run has just been created, with its player locked. The caller saves it."""

    def course(self, run: Run) -> Course:
        drawn = self.contest.climbs and can_play(run.rules_version)
        return draw_course(run.seed, run.rules_version) if drawn else PLAIN

    def level(self, run: Run) -> int:
        return self.course(run).level(run.stage)

    def ranks(self, run: Run) -> bool:
        """Whether it will be ranked, if a person plays it to its end."""
        return self.scored

    @abstractmethod
    def set_up(self, run: Run, plain: Setup, played: int) -> Setup:
        """The attempt that follows `played` others, given the same attempt against a stranger."""

    def is_won(self, level: Level) -> bool:
        return level.record.outcome == "won"

    def prepare_next(self, run: Run) -> None:  # noqa: B027
        """An attempt has been kept, and another will follow. The caller saves the run."""

    @abstractmethod
    def finish(self, run: Run, *, remember: bool) -> None:
        """The run has been saved with its outcome. If it has no attempt, it is then deleted."""

    def show(self, run: Run, standing: Standing) -> Standing:
        """Add to what every match is told between attempts."""
        return standing

    def result(self, run: Run) -> Result:
        return Result(str(run.outcome), 0, self.page(run) if run.pk else self.way_out(run))

    def play_page(self, run: Run) -> str:
        return reverse("play-fight", args=[run.pk])

    @abstractmethod
    def page(self, run: Run) -> str:
        """Where it leads once it is over."""

    def way_out(self, run: Run) -> str:
        """Where a player goes who leaves before the end."""
        return reverse("briefing")

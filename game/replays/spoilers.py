"""A daily run is the same for everyone, so its replay would give the day's course away."""

from __future__ import annotations

from game.models import FirstTry, Run
from scores.boards import today

SPOILER = (
    "This replay would give away a daily run. "
    "You can watch it once you have had your own first try, or the day is over."
)


def would_spoil(run: Run, viewer_id: int | None) -> bool:
    """Whether the viewer could still be ranked on this run's day, by a try begun or yet to be."""
    if run.day is None or viewer_id == run.player_id:
        return False
    tries = FirstTry.objects.filter(player_id=viewer_id or 0, day=run.day)
    if first_try := tries.select_related("run").first():
        return first_try.run is not None and first_try.run.is_open
    return run.day >= today()

import pytest

from arena.play.run import DRILL, RUN, SHADOW_FIGHT, play_contest
from arena.records.level_record import LevelRecord


def play(contest, outcomes):
    """The level, seed and number of earlier records that each attempt was given."""
    asked, script = [], iter(outcomes.split())

    def attempt(level, seed, earlier):
        asked.append((level, seed, len(earlier)))
        return LevelRecord("foundry", level, "rifle", "rifle", next(script))

    play_contest(contest, 7, attempt)
    return asked


@pytest.mark.parametrize(
    ("contest", "outcomes", "levels", "ending"),
    [
        (RUN, "won won won won won", [1, 2, 3, 4, 5], "won"),
        (RUN, "died won timeout won won won won", [1, 1, 2, 2, 3, 4, 5], "won"),
        (RUN, "won died died timeout", [1, 2, 2, 2], "lost"),
        (SHADOW_FIGHT, "won died won", [1, 1, 1], "won"),
        (SHADOW_FIGHT, "died timeout", [1, 1], "lost"),
        (DRILL, "won", [1], "won"),
        (DRILL, "died", [1], "lost"),
    ],
)
def test_a_contest_ends_on_its_last_win_or_its_last_life(contest, outcomes, levels, ending):
    progress = contest.start
    for outcome in outcomes.split():
        assert progress.outcome is None
        progress = progress.after(outcome)

    assert (progress.outcome, progress.stage) == (ending, levels[-1])
    assert [level for level, _, _ in play(contest, outcomes)] == levels


def test_each_attempt_has_a_seed_of_its_own_and_sees_those_before_it():
    _, seeds, earlier = zip(*play(RUN, "died died died"), strict=True)

    assert len(set(seeds)) == 3
    assert earlier == (0, 1, 2)

from typing import get_args

import pytest

from arena.rules import seconds
from arena.storage import dump, load
from memory.habits.chronicle import Chronicle
from memory.habits.highlights import KEPT_FROM_A_CAREER, KEPT_FROM_A_RUN, WEIGHTS, find_moments
from memory.habits.moments import Happening
from memory.observing import observe_run
from memory.telling.moments import SENTENCES, TITLES, tell
from tests.voice.happenings import at, attempt, died, lost_run, won, won_run


def told(*records, **before):
    return [tell(moment) for moment in find_moments(1, 1, observe_run(records), **before)]


def career(*runs):
    chronicle = Chronicle()
    for run_id, records in enumerate(runs, 101):
        chronicle = chronicle.with_run(observe_run(records), run_id)
    return chronicle


@pytest.mark.parametrize(
    ("record", "sentence"),
    [
        (died("east-slag-pit"), "The enemy killed you at the east slag pit with its shotgun."),
        (won("gantry"), "You killed the enemy from the gantry with your rifle."),
        (won(damage_taken=0), "with your rifle, and it never touched you."),
        (won(lowest_hp=4), "You fell to 4 HP, and still won the level at the gantry."),
        (
            died("gantry", at("west-furnace", 15, "confirmed", "lane")),
            "caught you at the west furnace, and soon killed you. It had a read on your opening.",
        ),
        (
            died("gantry", at("west-furnace", 15, "ambush")),
            "The enemy caught you at the west furnace, and soon killed you.",
        ),
        (
            won("gantry", at("east-chimney", 5, "con", "decoy")),
            "You fooled the enemy with a decoy at the east chimney.",
        ),
        (
            won("gantry", at("east-chimney", 5, "misread", "heal"), rules=1),
            "You fooled the enemy with a faked heal at the east chimney.",
        ),
        (
            attempt("died", at("gantry", 9, "death", "own grenade")),
            "You died to your own grenade at the gantry.",
        ),
        (
            attempt("won", at("gantry", 9, "kill", "own mine"), damage_taken=0),
            "The enemy died to its own mine while you were at the gantry.",
        ),
        (
            attempt("won", at("west-chimney", 9, "exit", "left")),
            "You carried the core out at the west chimney.",
        ),
        (won(track=[(1000, 1200), *[(175, 925)] * 39]), "in wait at the west coal bunker."),
    ],
)
def test_what_happened_is_told_with_its_place(record, sentence):
    assert any(sentence in text for text in told(record, won()))


def test_a_read_that_proved_right_long_before_a_death_is_no_ambush():
    assert (
        "killed you at the gantry"
        in told(died("gantry", at("gantry", 2, "confirmed", "lane")), won())[0]
    )


@pytest.mark.parametrize(
    ("last", "kind"),
    [
        (died(), "quit"),
        (attempt("abandoned", at("gantry", 9, "contact"), damage_dealt=10), "quit"),
        (attempt("abandoned", at("gantry", 9, "contact"), damage_dealt=90), "left"),
        (attempt("abandoned"), "left"),
    ],
)
def test_leaving_is_a_quit_only_while_losing(last, kind):
    assert find_moments(1, 1, observe_run([last]))[-1].kind == kind


def test_a_run_played_to_its_last_life_was_not_quit():
    assert {moment.kind for moment in find_moments(1, 1, observe_run(lost_run()))} == {"death"}


def test_only_the_first_run_won_is_the_first_win_and_a_streak_spans_runs():
    moments = career(won_run(), [*won_run()[:2], *lost_run()], won_run()).moments
    notable = [(m.run, m.kind, m.amount) for m in moments if m.kind not in ("kill", "death")]
    assert notable == [(1, "first_win", 3), (2, "streak", 7), (3, "win", 3)]


def test_a_moment_knows_its_attempt_and_starts_the_replay_just_before_it():
    records = [attempt("abandoned"), won("gantry", at("gantry", 2, "con", "decoy")), *lost_run()]
    con, kill, *_ = find_moments(7, 42, observe_run(records))
    assert (kill.run, kill.run_id, kill.attempt) == (7, 42, 2)
    assert (con.replay_tick, kill.replay_tick) == (0, seconds(16))


def test_a_long_career_keeps_its_first_win_and_its_latest_run_within_the_bound():
    eventful = [died("gantry", at("gantry", 3, "con", "decoy")) for _ in range(3)]
    chronicle = career(lost_run(), won_run(), *[eventful] * 150, lost_run("east-furnace"))
    assert len(chronicle.moments) == KEPT_FROM_A_CAREER
    assert [m.run for m in chronicle.moments if m.kind == "first_win"] == [2]
    assert chronicle.moments[-1].place == "east-furnace"
    assert sum(m.run == 152 for m in chronicle.moments) <= KEPT_FROM_A_RUN
    assert chronicle.deaths_at["foundry"]["gantry"] == 450
    assert load(Chronicle, dump(chronicle)) == chronicle


def test_a_map_that_has_gone_still_gives_a_sentence():
    assert told(died(map_id="old_quarry"), won(map_id="old_quarry"))[0].startswith(
        "The enemy killed you at the Old Quarry"
    )


def test_every_kind_has_a_weight_a_title_and_a_sentence_with_a_place():
    assert set(get_args(Happening)) == WEIGHTS.keys() == TITLES.keys() == SENTENCES.keys()
    assert all("{place}" in sentence for sentence in SENTENCES.values())


def test_a_pause_of_three_seconds_is_not_lying_in_wait():
    paused = won(track=[(1000, 1200), *[(175, 925)] * 7, *[(175, 800), (175, 700)] * 16])
    assert observe_run([paused]).attempts[0].wait
    assert not [text for text in told(paused, won()) if "in wait" in text]


def test_a_run_keeps_no_two_moments_that_read_the_same():
    assert told(*lost_run()) == ["The enemy killed you at the west furnace with its shotgun."]

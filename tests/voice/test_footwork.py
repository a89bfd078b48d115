"""The words and the drawing for footwork, against strides written out and bots with one trick."""

from functools import reduce

import pytest
from django.urls import reverse

from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.footwork.strides import Spell
from arena.plan import STRANGER
from arena.play.bots import load_bot
from arena.play.headless import play_level
from memory.asking.set_questions import SET_QUESTIONS
from memory.facade import current_briefing
from memory.habits.highlights import find_moments
from memory.observing import observe_run
from memory.pages.footwork_drawing import RIM, FootworkDrawing
from memory.telling.footwork import ranges_in_words, rhythm_in_words
from memory.telling.narrative import narrate
from tests.memory.records import finish_run, level
from tests.support.environment import ROOT
from tests.voice.happenings import at, died, won

STEPS = {"<": (-21, 0), ">": (21, 0), ".": (0, 0), "v": (0, -21)}
SWAPPING = "<<<<>>>>" * 15


def spell(steps, weapon="rifle", gap=250, shot_at=()):
    """A character is a tenth of a second."""
    rightward, forward = map(list, zip(*map(STEPS.get, steps), strict=True))
    return Spell(weapon, rightward, forward, [gap] * len(steps), list(shot_at))


def words(*spells):
    footwork = learn(Footwork(), spells)
    return rhythm_in_words(footwork), ranges_in_words(footwork)


@pytest.mark.parametrize(
    ("steps", "sentence"),
    [
        (SWAPPING, "You swap sides about every 0.4 s."),
        ("<<<<<<<>>>>>>>" * 10, "You swap sides about every 0.7 s."),
        (">>>....." * 15, "You sidestep in bursts of about 0.3 s, with stops between."),
        (">" * 100, "You keep running right."),
        ("<" * 50 + ">" * 50, "You keep running one way."),
        ("<<<<<<<<>><<<>><<<<<<>" * 10, "You move left more than right."),
        ("." * 100, "You seldom sidestep."),
        ("v" * 100, "You back away more than you advance."),
    ],
)
def test_a_way_of_moving_is_put_in_one_sentence(steps, sentence):
    assert words(spell(steps))[0] == sentence


def test_it_says_nothing_of_an_uneven_rhythm_or_of_a_glimpse():
    uneven = "<<>>>>>>>><<<<<>><<<<<<<<>>>>>" * 5
    assert words(spell(uneven)) == ("", "You fight at middle range with the rifle.")
    assert words(spell(SWAPPING[:40])) == ("", "")


def test_range_is_told_for_each_weapon_that_has_been_seen_enough():
    spells = spell(SWAPPING, "shotgun", 120), spell(SWAPPING, "railgun", 450), spell("<>", "rifle")
    assert words(*spells)[1] == (
        "You fight at long range with the railgun, and at close range with the shotgun."
    )


@pytest.mark.parametrize(
    ("bot", "trick"),
    [
        ("strafer", "swap sides about every 0.4 s"),
        ("stutterer", "bursts of about 0.4 s"),
        ("circler", "keep running"),
        ("sweeper", "right more than left"),
        ("backpedaller", "back away"),
    ],
)
def test_a_bots_one_trick_is_what_it_is_told(bot, trick):
    player = load_bot(ROOT / "examples" / "bots" / "tuning" / f"{bot}.py")
    fights = (play_level(player, STRANGER, "reservoir", 1, seed).spells for seed in range(8))
    assert trick in rhythm_in_words(reduce(learn, fights, Footwork()))


def test_the_drawing_has_the_enemy_at_the_top_and_keeps_a_dash_on_its_rim():
    drawing = FootworkDrawing([(90, 0), (80, 10), (0, 60), (0, -400), (2, 3)])
    assert drawing.dots == [(90, 0), (80, -10), (0, -60), (0, RIM), (2, -3)]
    assert drawing.description == (
        "Where you ended up after 5 shots: to the right 2, nearer 1, further back 1, on the spot 1."
    )


def test_the_dossier_draws_and_tells_footwork_once_it_has_shot_at_the_player(player_client, player):
    finish_run(player)
    assert "Your footwork" not in player_client.get(reverse("dossier")).text
    finish_run(player, levels=1, spells=[spell(">" * 100, shot_at=[10])])
    page = player_client.get(reverse("dossier")).text
    assert '<circle cx="105" cy="0"' in page
    assert "You keep running right." in page
    assert SET_QUESTIONS["moves"].answer(current_briefing(player)).startswith("You keep running")


def test_the_narrative_tells_footwork_only_where_a_fight_showed_it():
    text = narrate(2, observe_run([level(spells=[spell(SWAPPING)]), level(level=2)]))
    assert [line for line in text.splitlines() if "swapped" in line] == [
        "Run 2: In level 1, the player swapped sides about every 0.4 s."
    ]


@pytest.mark.parametrize(("read", "kind"), [("footwork", "death"), ("lane", "ambush")])
def test_a_death_to_well_led_shots_is_not_remembered_as_an_ambush(read, kind):
    run = observe_run([died("west-furnace", at("west-slag-pit", 14, "confirmed", read)), won()])
    assert {moment.kind for moment in find_moments(1, 1, run)} & {"death", "ambush"} == {kind}

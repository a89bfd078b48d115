"""Which of a model's lines and reasons may be said."""

import pytest

from memory.chat_model.lines import Fact, fit_to_say, unfit_as_reason
from memory.services.notes import Notes

FACTS = {
    "moment1": Fact(
        "Run 2, level 3: The enemy killed you at the west furnace with its railgun.",
        "the west furnace",
    ),
    "habit1": Fact("Heal threshold. Healed below 40 HP in 6 of 7 fights."),
}


def said(occasion, fact, text):
    notes = Notes("a model")
    lines = fit_to_say([{"occasion": occasion, "fact": fact, "text": text}], FACTS, notes)
    [ruling] = notes.rulings
    assert ruling.kept == bool(lines) != bool(ruling.why)
    return [line.text for line in lines]


@pytest.mark.parametrize(
    "draft",
    [
        ("briefing", "moment1", "The west furnace, in run 2. I think of it often."),
        ("death", "moment1", "That went much as it did at the furnace in run two."),
        ("debrief", "moment1", "My railgun still speaks fondly of the west furnace."),
        ("ambush", "habit1", "Six heals in 7 fights. I was right to wait."),
    ],
)
def test_a_line_that_cites_its_fact_is_kept(draft):
    assert said(*draft) == [draft[2]]


@pytest.mark.parametrize(
    "draft",
    [
        ("death", "moment9", "The west furnace again."),
        ("death", "moment1", "You are so predictable."),
        ("death", "moment1", "You died at the gantry."),
        ("death", "moment1", "You died at the east furnace."),
        ("death", "moment1", "The furnace, in run 3."),
        ("death", "moment1", "Nine deaths at the furnace."),
        ("death", "moment1", "The furnace on Tuesday, too."),
        ("debrief", "moment1", "My shotgun liked the furnace."),
        ("briefing", "moment1", "My railgun liked the furnace."),
        ("briefing", "moment1", "I'll be at the furnace."),
        ("briefing", "habit1", "You heal below 40."),
        ("ambush", "habit1", "You heal on the left."),
        ("death", "moment1", "The enemy killed you at the west furnace."),
        ("erase", "moment1", "Farewell, furnace."),
        ("death", "moment1", "The furnace is where you were when"),
        ("death", "moment1", f"The furnace{', again' * 30}."),
        ("death", None, 3),
    ],
)
def test_a_line_that_cites_nothing_invents_or_could_give_away_the_plan_is_dropped(draft):
    assert said(*draft) == []


@pytest.mark.parametrize(
    ("fact", "true", "reversed_"),
    [
        ("You killed the enemy from", "You shot me at", "I killed you at"),
        ("You killed the enemy from", "I fell at", "You died at"),
        ("You killed the enemy from", "You killed me at", "You never hit me at"),
        ("It never touched you at", "I never hit you at", "You never hit me at"),
        ("The enemy killed you at", "You were killed at", "You got me at"),
        ("The enemy killed you at", "I finished you at", "I went down at"),
        ("The enemy's read “Exit” caught you at", "I ambushed you at", "You caught me at"),
        ("You fooled the enemy with a decoy at", "I was tricked at", "I fooled you at"),
        ("You fell to 12 HP, and still won the level at", "You won at", "I won at"),
    ],
)
def test_a_line_that_reverses_who_did_what_to_whom_is_dropped(fact, true, reversed_):
    facts = {"moment1": Fact(f"{fact} the gantry.", "the gantry")}
    drafts = [
        {"occasion": "debrief", "fact": "moment1", "text": f"{deed} the gantry."}
        for deed in (true, reversed_)
    ]
    lines = fit_to_say(drafts, facts, Notes("a model"))
    assert [line.text for line in lines] == [f"{true} the gantry."]


def test_a_line_is_shown_without_its_markdown():
    assert said("kill", "moment1", "So much for the *furnace*.") == ["So much for the furnace."]


@pytest.mark.parametrize(
    ("reason", "fit"),
    [
        ("Closing in has won 3 of 4, so I will close in.", True),
        ("Closing in has won 9 of 4.", False),
        ("My shotgun will do.", False),
        ("I will wait on the left.", False),
        ("I will wait at the furnace.", False),
        ("}]]]]]]", False),
    ],
)
def test_a_reason_names_nothing_sealed_and_no_figure_of_its_own(reason, fit):
    assert bool(unfit_as_reason(reason, told='{"tried": 4, "won": 3}')) != fit

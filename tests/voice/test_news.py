"""What it says between levels: little, plainly, and only when it is news."""

from dataclasses import replace
from functools import partial
from itertools import cycle, pairwise

import pytest

from arena.dice import Dice
from arena.plan import Plan
from arena.records.level_record import Moment
from arena.technique import LESSONS, technique_of
from arena.terms import SIDES, WEAPON_NAMES
from memory import remembering
from memory.habits.career import PUZZLING, Career
from memory.habits.profile import profile_of, study
from memory.habits.rehearsed import Rehearsed, Tryout
from memory.telling.briefing import Briefing
from memory.telling.calls import calls_for
from memory.telling.changes import changes
from memory.telling.evidence import statuses_of
from memory.telling.revision import opening
from memory.telling.voice.lines import line_id
from memory.telling.voice.script import reveal
from tests.memory.records import level
from tests.voice.listening import NOW, all_it_could_say

LETTERS = {"r": "rifle", "s": "shotgun", "g": "railgun"}


def revisions(fights):
    so_far = (fights[:played] for played in range(1, len(fights) + 1))
    return [
        remembering.after_level(Briefing(), Career(), records, 1, "foundry", None, final=True)[0]
        for records in so_far
    ]


def news(revision):
    return " ".join((*revision.changes, *revision.noticed))


@pytest.mark.parametrize(
    ("picks", "account"),
    [
        ("r", "You took the rifle last time."),
        ("srrrr", "You took the rifle the last 4 times."),
        ("rrrrsrrrgr", "Lately you took the rifle 8 times in 10."),
        ("ssgsr", "It had a hunch."),
        ("rrsrrsrrsrr", "It thought that the shotgun was due."),
    ],
)
def test_a_call_is_given_its_simplest_account(picks, account):
    carried = cycle(("rifle", "rifle", "shotgun", "railgun", "railgun"))
    fights = [level(weapon=LETTERS[letter], enemy_weapon=next(carried)) for letter in picks]
    career = study([fights]).career
    assert calls_for(career, 1, "foundry")[0].text == account


@pytest.mark.parametrize("loyalty", [0, 3, 30])
def test_it_is_brief_and_says_nothing_twice_running(loyalty):
    dice = Dice(loyalty)
    fights = [
        level(
            dice.pick([*SIDES, *["left"] * loyalty]),
            dice.pick([*WEAPON_NAMES, *["rifle"] * loyalty]),
            outcome="won",
        )
        for _ in range(16)
    ]
    told = revisions(fights)
    assert max(len(call.text.split()) for one in told for call in one.calls) <= 10
    assert max(len(news(one).split()) for one in told) <= 14
    assert all(len(one.changes + one.noticed) <= 1 for one in told)
    for said in (map(news, told), (one.calls[0].text for one in told)):
        assert [one for one, then in pairwise(said) if one and one == then] == []
    assert "thinking again" not in " ".join(map(news, told))


def test_a_habit_is_noticed_then_read_and_then_is_no_news():
    told = [news(one) for one in revisions([level(style="rush")] * 7)]
    assert told[0] == "It saw your rifle and your lane, and will expect them again."
    assert "It is starting to notice your opening." in told[1:4]
    assert told[4].startswith("New read: Opening lane. Take another lane")
    assert told[6] == ""


def test_it_says_when_it_is_puzzled_and_its_lessons_do_not_come_back_as_new():
    career, plan = study([[level()]]).career, Plan(technique=technique_of(LESSONS))
    calm, puzzled = (profile_of(replace(career, surprise=one)) for one in (0, PUZZLING))
    assert "it is puzzled" in changes(calm, puzzled, level(), Plan(), 1)[0]
    assert changes(puzzled, puzzled, level(), Plan(), 1) == ()
    (settled,) = changes(puzzled, calm, level(), plan, 1)
    assert "no longer puzzled" in settled
    assert changes(puzzled, calm, level(), plan, 1, heard=[line_id(settled)]) == (settled,)


def test_it_says_that_it_leaves_its_lessons_out_only_if_it_has_some():
    def told(rehearsed):
        calm = replace(study([[level()]]).career, rehearsed=rehearsed)
        puzzled = replace(calm, surprise=PUZZLING)
        return changes(profile_of(calm), profile_of(puzzled), level(), Plan(), 1)[0]

    assert "lessons" in told(Rehearsed(4, 200, {"far": Tryout("rules", 50, 2000, held_since=4)}))
    assert "lessons" not in told(Rehearsed())


def test_it_says_once_that_it_has_an_answer_to_a_perk():
    fight = level(perks=("dry_click",), perks_used=("dry_click",))
    told = [news(one) for one in revisions([fight] * 7)]
    assert [line for line in told if "click" in line] == [
        "It is ready for Dry click. It no longer comes to a click."
    ]


def told_in_turn(fights, career=None, script=None):
    """As in a match, where each level's script is handed on to the next."""
    told = []
    for played in range(1, len(fights) + 1):
        revision, _ = remembering.after_level(
            Briefing(), career or Career(), fights[:played], 1, "foundry", script, final=True
        )
        script = revision.script
        told.append(news(revision))
    return told


def fooled(side="left"):
    moments = [Moment(1, "read", 0, 0, "lane"), Moment(9, "misread", 0, 0, "lane")]
    return level(side, style="rush", moments=moments)


def test_a_read_that_comes_and_goes_is_new_once_and_no_news_is_given_twice_in_a_run():
    plain = level(style="rush")
    told = told_in_turn([*[plain] * 5, *[fooled(), fooled(), plain, plain, plain] * 2])
    assert [line for line in told if "opening" in line.lower()][-3:] == [
        "New read: Opening lane. Take another lane and flank it.",
        "It has stopped betting on your opening.",
        "It is betting on your opening again.",
    ]
    assert len(set(filter(None, told))) == len(list(filter(None, told)))


def test_a_read_that_comes_back_is_not_stamped_new():
    plain = [level(style="rush")] * 5
    statuses = statuses_of(study([plain, [fooled(), fooled()], plain]))
    assert [one.status for one in statuses if one.read.kind == "lane"] == ["back"]


def test_a_read_that_it_no_longer_plays_says_so():
    in_vain = level(style="rush", moments=[Moment(1, "read", 0, 0, "lane")])
    lane = next(one for one in statuses_of(study([[in_vain] * 6])) if one.read.kind == "lane")
    assert lane.evidence.endswith("It is not betting on this for now.")


def test_a_read_that_wavers_is_not_reported_at_every_turn():
    held = study([[level(style="kite")] * 5])
    lapsed = replace(held, findings=())
    (new,) = changes(lapsed, held, level(), None, 1)
    assert changes(held, lapsed, level(), None, 1) == ()
    assert changes(lapsed, held, level(), None, 1, [line_id(new)]) == ()


def test_a_read_is_new_only_once_in_a_career():
    held = study([[level(style="rush")] * 5])
    lapsed = replace(held, findings=())
    (new,) = changes(lapsed, held, level(), None, 1)
    again = ("It is betting on your opening again.",)
    assert changes(lapsed, held, level(), None, 1, earlier=[line_id(new)]) == again
    assert (
        changes(lapsed, study([[level(style="rush")] * 5, [level(style="rush")]]), level(), None, 1)
        == again
    )


def test_an_answer_to_a_perk_that_the_briefing_gave_is_no_news():
    script = opening(Briefing(plan=Plan(ready_for=("dry_click",))), "foundry", 1, NOW).script
    fight = level(perks=("dry_click",), perks_used=("dry_click",))
    assert "click" not in " ".join(told_in_turn([fight] * 7, script=script))


def test_a_reveal_line_does_not_echo_the_reason_above_it():
    echoes = {"You took": ("rifle again", "kept it"), "For a change": ("same weapon", "both")}
    met = set()
    for one in revisions([level(enemy_weapon="shotgun", outcome="won")] * 8):
        brought = one.plan.weapon or "shotgun"
        lines = all_it_could_say(one.script, partial(reveal, weapon="rifle", enemy_weapon=brought))
        for reason, words in echoes.items():
            if one.calls[0].text.startswith(reason):
                met.add(reason)
                assert [word for word in words if word in lines.lower()] == []
    assert met == set(echoes)


def test_it_neither_bets_on_a_heal_nor_speaks_of_one_where_there_are_no_medkits():
    def brought(twist):
        fights = [level(heal_at=35, track=[])] * 8
        revisions = [
            remembering.after_level(
                Briefing(), Career(), fights[:played], 3, "foundry", None, twist, final=True
            )[0]
            for played in range(1, len(fights) + 1)
        ]
        return (
            any(read.kind == "heal" for one in revisions for read in one.plan.reads),
            any("Fake the heal" in news(one) for one in revisions),
        )

    assert brought("one_medkit") == (True, True)
    assert brought("bare_hands") == (False, False)


def test_it_does_not_say_twice_running_that_it_is_betting_again():
    held = study([[level(style="rush")] * 5, [level(style="rush")]])
    lapsed = replace(held, findings=())
    (again,) = changes(lapsed, held, level(), None, 1)
    stopped = "It has stopped betting on your opening."
    assert again not in changes(lapsed, held, level(), None, 1, earlier=[line_id(again)])
    assert again in changes(lapsed, held, level(), None, 1, [], [*map(line_id, (again, stopped))])


def test_a_read_that_was_held_only_in_the_middle_of_a_run_is_not_new_when_it_returns():
    left, right = level(style="rush"), level("right", style="rush")
    runs = [[*[left] * 5, right], [left] * 4]
    assert "lane" not in [one.read.kind for one in study(runs[:1]).held]
    assert {one.read.kind: one.status for one in statuses_of(study(runs))}["lane"] == "back"


def test_a_broken_read_says_what_broke_it():
    def why(last_run):
        statuses = statuses_of(study([[level(style="rush")] * 5, last_run]))
        return next(one.evidence for one in statuses if one.read.kind == "lane")

    assert why([fooled(), fooled()]) == "You fooled it twice, so it gave this up in run 2."
    assert why([level("right", style="rush")]) == "After run 2, too few of your fights fit this."

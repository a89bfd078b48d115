from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product

import pytest

from arena.plan import STRANGER, Plan, Read
from arena.records.observation import observe
from arena.storage import dump, load
from arena.terms import SIDES, WEAPON_NAMES
from memory.habits.chronicle import Chronicle
from memory.observing import observe_run
from memory.strategy.pipeline import WrittenLine
from memory.telling.voice import speaking
from memory.telling.voice.character import tone_of
from memory.telling.voice.choosing import REST, Repertoire, repertoire
from memory.telling.voice.lines import LINES
from memory.telling.voice.script import Script, remark, reveal, spoken
from tests.voice.happenings import at, attempt, died, lost_run, won, won_run

NOW = datetime(2026, 3, 3, tzinfo=UTC)
KNOWN = Chronicle().with_run(observe_run(lost_run("west-furnace")), 1, NOW)
BY_ID = {line.id: line for lines in LINES.values() for line in lines}


def opening(chronicle=KNOWN, plan=None, **options):
    return speaking.opening(chronicle, plan or Plan(), "foundry", 1, NOW, **options)[1]


def following(script, records, plan=STRANGER):
    return speaking.following(script, KNOWN, observe_run(records), plan, 1)


def closing(script, records):
    run = observe_run(records)
    return speaking.closing(script, KNOWN, KNOWN.with_run(run, 2), run)


def test_the_most_specific_line_wins_and_is_not_said_again():
    facts, voice, ranks = {"days": 40, "tone": "student", "runs": 3}, Repertoire(), []
    while said := voice.choose("return", facts):
        ranks.append(BY_ID[said.id].specificity)
        voice = voice.after(said)
    assert ranks == sorted(ranks, reverse=True)
    assert ranks[0] > ranks[-1]
    assert len(set(voice.said)) == len(ranks) == 6


def test_a_milestone_is_not_passed_over_for_a_line_that_asks_more():
    first = died(damage_dealt=95, shots=9, level=1)
    assert "first death" in remark(opening(Chronicle()), first).text


def test_it_keeps_quiet_sooner_than_repeat_itself_until_a_line_has_rested():
    said = dict.fromkeys((line.id for line in LINES["timeout"]), 1)
    assert repertoire(Chronicle(runs=REST, said=said)).choose("timeout", {}) is None
    assert repertoire(Chronicle(runs=REST, said=said)).choose("timeout", {}, insist=True)
    assert repertoire(Chronicle(runs=REST + 1, said=said)).choose("timeout", {})


def test_its_tone_moves_with_time_and_sooner_when_it_is_beaten():
    beaten = Chronicle().with_run(observe_run(won_run()), 1)
    tones = [tone_of(one) for one in (Chronicle(), KNOWN, replace(KNOWN, runs=6), beaten)]
    assert tones == ["stranger", "student", "rival", "rival"]


def test_an_absence_is_remarked_on_only_after_two_whole_days():
    def greeting(**away):
        return speaking.greeting(KNOWN, NOW + timedelta(**away))

    (recall,) = greeting(hours=47)
    welcome, same = greeting(days=9, hours=20)
    assert "west furnace" in recall.text
    assert "nine days" in welcome.text.lower()
    assert same == recall


@pytest.mark.parametrize(
    ("fourth", "place"), [(lost_run("gantry"), "furnace"), (won_run(), "gantry")]
)
def test_every_fourth_greeting_reaches_back_unless_there_is_a_first_win_to_talk_about(
    fourth, place
):
    chronicle = KNOWN
    for run_id, records in enumerate([lost_run(), lost_run("gantry"), fourth], 2):
        chronicle = chronicle.with_run(observe_run(records), run_id, NOW)
    assert place in speaking.greet(chronicle, NOW)


def test_nothing_said_before_a_pick_depends_on_what_is_sealed():
    heard = set()
    for weapon, side in product((*WEAPON_NAMES, None), SIDES):
        plan = Plan(weapon=weapon, side=side, exit=side, reads=(Read("lane", side, 5, 6),))
        first, _ = speaking.opening(KNOWN, plan, "foundry", 1, NOW)
        heard.add((first, *(following(one, [died()], plan)[0] for one in (opening(), None))))
    (lines,) = heard
    assert all(lines)


def test_a_models_line_comes_first_and_is_said_once():
    written = (WrittenLine("death", "The furnace again."), WrittenLine("briefing", "Warm, was it?"))
    script = opening(written=written)
    second, script = following(script, [died()])
    third, _ = following(script, [died(), died()])
    assert second == "The furnace again."
    assert third not in {line.text for line in written}
    assert speaking.greet(KNOWN, NOW, written) == "Warm, was it?"


def test_what_a_match_says_tick_by_tick_is_what_is_remembered_afterwards():
    record = won(
        "gantry",
        at("west-furnace", 3, "confirmed", "lane"),
        at("west-furnace", 4, "misread", "dodge"),
        at("gantry", 9, "con", "decoy"),
        at("gantry", 14, "confirmed", "heal"),
    )
    script = load(Script, dump(opening()))
    live = {0: reveal(script, record.weapon, record.enemy_weapon)}
    for tick in range(1, record.ticks + 1):
        so_far = [event for event in record.moments if event.tick <= tick]
        outcome = record.outcome if tick == record.ticks else "abandoned"
        if line := remark(script, replace(record, ticks=tick, moments=so_far, outcome=outcome)):
            live[tick] = line
    assert [line.occasion for line in live.values()] == ["reveal", "ambush", "misread", "kill"]
    assert live == spoken(script, observe(record))
    remembered = set(closing(script, [record])[1])
    assert remembered >= {line.id for line in live.values()}


def test_a_level_that_was_never_played_adds_nothing_to_what_was_said():
    _, script = following(opening(), [died()])
    last_word, (*earlier, last) = closing(script, [died()])
    assert tuple(earlier) == script.repertoire.said
    assert (BY_ID[last].occasion, bool(last_word)) == ("debrief", True)


@pytest.mark.parametrize("record", [died(), won(), attempt("timeout")])
def test_the_empty_script_of_an_unranked_fight_is_silent(record):
    assert (remark(Script(), record), reveal(Script(), "rifle", "rifle")) == (None, None)


@pytest.mark.parametrize("runs", [0, 1, 2, 30])
def test_it_has_last_words_and_an_epitaph_at_any_age(runs):
    chronicle = replace(KNOWN, runs=runs) if runs else Chronicle()
    assert speaking.farewell(chronicle)
    assert speaking.epitaph(chronicle)


@pytest.mark.parametrize(
    ("occasion", "fact"), [("pick", {"perk": "Flash"}), ("reveal", {"lives": 1})]
)
def test_it_remarks_on_perks_or_on_the_last_life_once_in_a_run(occasion, fact):
    facts, voice = fact | {"weapon": "rifle"}, Repertoire()
    first = voice.choose(occasion, facts)
    assert first
    assert voice.after(first).choose(occasion, facts) is None

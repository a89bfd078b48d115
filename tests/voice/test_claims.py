"""What is said of scenes that are staged by hand, where anyone can see what happened."""

from dataclasses import replace

import pytest

from arena.plan import Plan
from arena.records.observation import observe
from arena.technique import LESSONS
from arena.terms import STANCES
from memory.habits.chronicle import Chronicle
from memory.habits.profile import study
from memory.observing import observe_run
from memory.strategy import decide
from memory.telling.advice import costliest_habit
from memory.telling.dossier import write_dossier
from memory.telling.evidence import statuses_of
from memory.telling.graph_drawing import draw_graph
from memory.telling.insight import describe
from memory.telling.narrative import narrate
from memory.telling.reasons import reason_for
from memory.telling.voice import speaking
from memory.telling.voice.lines import LINES
from memory.telling.voice.script import remark, reveal, spoken
from tests.memory.records import level, run
from tests.voice.happenings import at, attempt, died, won
from tests.voice.listening import NOW, all_it_could_say


def dossier(*runs):
    return " ".join(write_dossier(study(runs)))


def first_script(plan=None):
    return speaking.opening(Chronicle(), plan or Plan(), "foundry", 1, NOW)[1]


def last_words(record):
    return all_it_could_say(first_script(), lambda script: remark(script, record))


def test_what_holds_for_a_minority_of_fights_is_only_said_of_late():
    told = dossier(*[run(levels=3)] * 4, *[run("right", "railgun", "kite", map_id="vault")] * 2)
    assert "mostly" not in told
    for words in ("lately fought in the Vault", "lately carried the railgun", "railgun, and kited"):
        assert words in told


def test_what_merely_leads_is_claimed_nowhere():
    styles = ["kite"] * 3 + ["rush"] * 2 + ["camp"] * 2 + ["kite"]
    weapons = ["rifle", "shotgun", "railgun"] * 3
    sides = ["left", "right", "centre"] * 3
    fights = [level(*habits) for habits in zip(sides, weapons, styles, strict=False)]
    profile = study([fights])
    graph = draw_graph({}, profile, Chronicle(), describe(profile))
    told = " ".join((dossier(fights), reason_for(profile, Plan(stance="hold"))))
    assert not [word for word in ("kit", "rifle", "shotgun", "left", "right") if word in told]
    assert not {"favour", "prefer", "fight by"} & {edge.label for edge in graph.edges}


def test_mostly_and_always_are_told_apart():
    assert "You carry the rifle" in dossier(run())
    assert "You mostly carry the rifle" in dossier([level(weapon="railgun"), *run()])


def test_a_read_that_has_moved_is_new_and_not_broken_as_well():
    runs = [*[run("left", levels=3)] * 5, *[run("right", map_id="vault", levels=3)] * 2]
    assert [one.status for one in statuses_of(study(runs)) if one.read.kind == "lane"] == ["new"]


def test_a_favourite_weapon_is_never_called_no_pattern():
    fights = [level(weapon=weapon) for weapon in ("rifle", "shotgun", "rifle", "railgun", "rifle")]
    assert "carry the rifle" in dossier(fights)
    assert "no pattern" not in describe(study([fights])).beliefs[0].text


@pytest.mark.parametrize("its", ["shotgun", "railgun"])
def test_it_pleads_ignorance_in_the_first_run_only_when_it_made_no_call(its):
    def pleads(plan):
        lines = all_it_could_say(first_script(plan), lambda script: reveal(script, "rifle", its))
        return any(words in lines for words in ("luck", "planned that", "know nothing"))

    assert pleads(Plan())
    assert not pleads(Plan(weapon=its))


def test_a_grenade_is_no_peace_offer():
    thrown = at("gantry", 5, "throw", "grenade")
    assert "peace offer" in last_words(died("gantry"))
    assert "peace offer" not in last_words(died("gantry", thrown))
    hacked = at("gantry", 20, "task", "left")
    assert "pacifist" not in last_words(attempt("won", thrown, hacked, level=2))


def test_an_errand_that_took_a_kill_is_not_said_to_have_needed_none():
    kill, hacked = at("gantry", 5, "kill", "rifle"), at("gantry", 20, "task", "left")
    assert "need me dead" in last_words(attempt("won", hacked, level=2))
    assert "need me dead" not in last_words(attempt("won", kill, hacked, level=2))


def test_its_own_grenade_is_not_the_players_first_kill():
    own, theirs = at("gantry", 5, "kill", "own grenade"), at("gantry", 20, "kill", "rifle")
    lines = spoken(first_script(), observe(attempt("won", own, theirs)))
    assert "Your first" in lines[theirs.tick].text


def test_a_death_in_the_instant_of_winning_is_explained():
    both = won("gantry", at("gantry", 20, "death", "shotgun"))
    assert "1 death (in a level that you still won)" in dossier([both])
    assert "both" in remark(first_script(), both).text.lower()


def test_nobody_is_blamed_for_not_healing_in_a_level_with_no_medkits():
    def blamed(**terms):
        advice = costliest_habit(observe_run([died(enemy_weapon="rifle", **terms)]))
        return advice and advice.title

    assert blamed() == "Not healing"
    assert blamed(twist="bare_hands") is None


def test_the_stance_that_it_takes_is_not_listed_as_dropped():
    profile = study([[level(enemy_stance=stance) for stance in STANCES * 6]])
    verdicts = {tactic.name: tactic.verdict for tactic in describe(profile).tactics}
    assert "dropped" in verdicts.values()
    assert verdicts[decide(profile).stance] != "dropped"


def test_a_level_is_numbered_by_its_place_in_the_run_and_not_by_its_goal():
    played = observe_run([won(), died(level=4)])
    assert "In level 2, Extraction, the player" in narrate(1, played)
    after = Chronicle().with_run(played, 1)
    _, script = speaking.following(first_script(), Chronicle(), observe_run([won()]), Plan(), 4)
    lines = all_it_could_say(script, lambda one: remark(one, died(level=4)))
    assert "core" in lines
    assert script.facts["level"] == 2
    assert "level 4" not in speaking.greet(after, NOW).lower()


def test_perks_twists_and_barrels_are_told():
    kit = {"perks": ("double", "flash"), "perks_used": ("double",), "twist": "one_medkit"}
    record = attempt("died", at("gantry", 20, "death", "barrel"), **kit)
    told = narrate(1, observe_run([record]), [Plan(ready_for=("double", "statue"))])
    for words in (
        'the twist "Rationed"',
        'used the perk "Double"',
        'carried the perk "Flash" and did not use it',
        'ready for the perk "Double"',
        "with a barrel",
    ):
        assert words in told
    assert "Statue" not in told
    lines = last_words(record)
    assert all(words in lines for words in ("Double", "One medkit", "barrel"))
    assert "Flash" not in lines


def test_two_greetings_running_do_not_recall_the_same_kind_of_thing_at_one_place():
    caught = died("west-furnace", at("west-furnace", 15, "confirmed", "lane"))
    chronicle = Chronicle()
    for run_id in (1, 2):
        records = [won(), caught, caught, caught] if run_id == 2 else [caught] * 3
        chronicle = chronicle.with_run(observe_run(records), run_id)
    assert "gantry" in speaking.greet(chronicle, NOW)


def test_one_weapon_kept_for_long_is_a_favourite_and_not_a_pattern():
    beliefs = describe(study([run()] * 2 + [run("right", "railgun")] * 6)).beliefs
    assert beliefs[0].text == "You have a favourite weapon."


def test_a_tactics_record_is_given_once():
    in_vain = level(moments=[at("gantry", 1, "read", "lane")])
    (tactic,) = describe(study([[in_vain] * 6])).tactics
    assert tactic.evidence == "It won none of the 6 fights in which it tried this."


def test_a_verdict_rests_on_one_count():
    traded = level(moments=[at("gantry", 1, "read", "lane")], exchanges={"lane": (30, 10)})
    (tactic,) = describe(study([[traded] * 6])).tactics
    assert tactic.evidence == "It won the fight or the exchange of fire in 6 of its last 6 tries."


def test_a_sentence_does_not_say_mostly_twice():
    told = dossier([level(weapon="railgun", style="rush"), *[level(style="camp")] * 4])
    assert "You mostly carry the rifle, and tend to camp." in told


def test_the_players_kills_are_not_given_as_its_deaths_which_include_its_own_goals():
    script = first_script()
    script = replace(script, counts=script.counts | {"kills": 50})
    lines = all_it_could_say(script, lambda one: remark(one, won()))
    assert "51st" in lines
    assert "51st death" not in lines
    assert not [one for one in LINES["erase"] if "{kills} of my deaths" in one.template]


def test_it_asks_for_no_footsteps_before_a_level_whose_floors_may_be_soft():
    script = first_script()
    dark = replace(script, facts=script.facts | {"level_name": "Blackout"})
    lines = all_it_could_say(dark, lambda one: reveal(one, "rifle", "shotgun"))
    assert "It's dark" in lines
    assert "loudly" not in lines


def test_a_miss_is_not_said_to_have_hit_a_wall_when_it_may_have_burst_a_barrel():
    lines = last_words(died(shots=10, hits=0, damage_dealt=32))
    assert "Ten shots" in lines
    assert "walls" not in lines


@pytest.mark.parametrize(
    ("read", "too_present"), [("heal", ("Medkit time", "Don't stop")), ("exit", ("this door",))]
)
def test_a_read_may_prove_right_after_the_heal_or_far_from_the_exit(read, too_present):
    proved = attempt("abandoned", at("casting-floor", 5, "confirmed", read))
    lines = last_words(proved)
    assert lines
    assert not [words for words in too_present if words in lines]


def test_no_lesson_promises_a_single_grenade_since_a_twist_gives_three():
    assert "only the one" not in LESSONS["grenade"].answer


def test_an_old_death_at_a_place_is_recalled_once_in_a_run():
    script = first_script()
    script = replace(script, counts=script.counts | {"died_here_in gantry": 8, "kills": 2})
    record = won("gantry", at("gantry", 5, "confirmed", "dodge"))
    recalls = {
        line.id for lines in LINES.values() for line in lines if "died_here_in" in line.needs
    }
    stale = tuple(line.id for lines in LINES.values() for line in lines if line.id not in recalls)
    script = replace(script, repertoire=replace(script.repertoire, rested=stale))
    assert sum("run 8" in line.text for line in spoken(script, observe(record)).values()) == 1

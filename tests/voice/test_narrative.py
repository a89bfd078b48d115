from arena.plan import Plan, Read
from memory.habits.chronicle import Chronicle
from memory.habits.profile import study
from memory.observing import observe_run
from memory.telling.graph_drawing import draw_graph
from memory.telling.insight import Insight
from memory.telling.narrative import narrate
from tests.voice.happenings import at, died, won

PLAN = Plan(
    stance="hold", side="left", reads=(Read("lane", "left", 5, 6), Read("heal", "50", 5, 5))
)
RUN = [
    died("west-furnace", at("west-slag-pit", 14, "confirmed", "lane"), shots=10, hits=3),
    won(
        "gantry",
        at("east-furnace", 8, "misread", "lane"),
        at("east-furnace", 8, "con", "flank"),
        weapon="railgun",
        damage_dealt=100,
    ),
]


def test_the_narrative_tells_the_enemys_side_and_how_each_read_turned_out():
    lines = narrate(4, observe_run(RUN), plans=[PLAN, PLAN]).splitlines()
    for sentence in (
        "the enemy carried the shotgun, took the stance hold, meant to search the left side first "
        "and dealt 40 damage for 100 taken.",
        'the enemy\'s read "Opening lane" proved right once at the west slag pit.',
        'the enemy\'s read "Opening lane" proved wrong once at the east furnace.',
        'the enemy\'s read "Heal threshold" was not put to the test.',
        "the enemy killed the player at the west furnace with the shotgun.",
        "the player fooled the enemy with a change of route at the east furnace.",
    ):
        assert f"Run 4: In level 1, {sentence}" in lines
    assert "had 30% accuracy, with 1 kill, 1 death, no medkits used" in lines[1]
    assert all(line.startswith("Run 4: ") for line in lines)


def test_the_narrative_of_a_run_draws_no_conclusion():
    assert "habit" not in narrate(4, observe_run(RUN))


def test_the_graph_joins_places_tactics_and_moments():
    chronicle = Chronicle().with_run(observe_run(RUN), 1)
    graph = draw_graph({1: RUN}, study([RUN]), chronicle, Insight())
    assert {(edge.source, edge.label, edge.target) for edge in graph.edges} >= {
        ("You", "died at", "West furnace"),
        ("You", "kill from", "Gantry"),
        ("The enemy", "fooled by", "A change of route"),
        ("Rifle", "switched to", "Railgun"),
        ("Ambush, run 1", "happened at", "West slag pit"),
        ("Ambush, run 1", "sprang from", "Opening lane"),
    }
    assert all(node.support and node.degree for node in graph.nodes)

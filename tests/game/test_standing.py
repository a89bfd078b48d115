from arena.storage import load
from game.live.state import MatchState


def test_a_match_saved_by_format_2_keeps_what_the_enemy_had_to_say():
    standing = {
        "map_id": "foundry",
        "level": 2,
        "attempt": 2,
        "lives": 3,
        "noticed": ["You dug in."],
        "taunt": "Again?",
        "changed": ["New read."],
        "tally": {"right": 2, "wrong": 1, "even": 0},
        "calls": [{"subject": "weapon", "expected": "rifle", "text": "You always do."}],
        "evidence": {"lane": "5 of 5."},
        "script": {"taunt": "Again?", "facts": {"runs": 4}},
    }
    revision = load(MatchState, {"version": 1, "data": {"standing": standing}}).standing.revision
    assert (revision.noticed, revision.changes) == (("You dug in.",), ("New read.",))
    assert (revision.taunt, revision.script.facts) == ("Again?", {"runs": 4})
    assert (revision.tally.total, revision.calls[0].expected) == (3, "rifle")
    assert revision.evidence == {"lane": "5 of 5."}

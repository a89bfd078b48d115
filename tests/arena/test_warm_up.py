from arena.enemy.belief import ZoneGraph
from arena.maps.navigation import Navigator
from arena.play.warm_up import warm_up
from arena.steering.positions import ambush, post_over
from tests.arena.golden.tapes import difference, tapes_of


def test_after_warming_up_no_level_builds_a_table_or_searches_for_a_post(monkeypatch):
    warm_up()
    searches = ambush.cache_info().misses, post_over.cache_info().misses
    monkeypatch.delattr(Navigator, "_flood")
    monkeypatch.delattr(ZoneGraph, "__init__")
    waiting = ("lane kept", "exit kept", "terminal kept", "six reads", "shadow")
    assert {difference(tape) for tape in tapes_of(2) if tape.name.startswith(waiting)} == {None}
    assert (ambush.cache_info().misses, post_over.cache_info().misses) == searches

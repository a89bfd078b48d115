from dataclasses import replace

import pytest

from arena.client_data import client_data
from arena.plan import Plan, Setup
from arena.play.attempt import start_level
from arena.play.level import Level
from arena.rulebook import RULEBOOK
from arena.rules import MAX_HP, RULES_VERSION
from arena.storage import StorageError, dump, load
from arena.weapons import WEAPONS
from arena.world.command import FIRE
from tests.arena.staging import FAR, HERE, hold, kinds, place, target_practice


@pytest.fixture
def older_rifle(monkeypatch):
    """Gives rules 2 a rifle that differs from today's."""

    def change(**numbers):
        weapons = WEAPONS | {"rifle": replace(WEAPONS["rifle"], **numbers)}
        monkeypatch.setitem(RULEBOOK, 2, replace(RULEBOOK[2], weapons=weapons))

    client_data.cache_clear()
    yield change
    client_data.cache_clear()


def test_the_table_holds_every_version_up_to_today_s():
    assert list(RULEBOOK) == list(range(1, RULES_VERSION + 1))


def test_a_setup_has_today_s_rules_also_once_stored():
    setup = Setup("vault", 1, 1, "rifle")
    assert setup.rules == load(Setup, dump(setup)).rules == RULES_VERSION


@pytest.mark.parametrize(("rules", "damage"), [(1, 10), (2, 7), (3, 10)])
def test_a_level_and_its_client_have_the_numbers_of_its_own_rules(older_rifle, rules, damage):
    older_rifle(damage=7)
    level = load(Level, dump(target_practice(rules=rules)))
    hold(level, 5, FIRE)
    assert MAX_HP - level.world.enemy.hp == damage
    assert client_data(rules)["weapons"]["rifle"]["damage"] == damage


def test_the_client_is_told_the_table_s_own_numbers():
    first, today = client_data(1)["rules"], client_data()["rules"]
    assert (first["RULES_VERSION"], first["BEACON_EVERY"]) == (1, 0)
    assert (today["RULES_VERSION"], today["BEACON_EVERY"]) == (RULES_VERSION, 45)


@pytest.mark.parametrize("opponent", [{"shadow": 'weapon = "rifle"'}, {"plan": Plan("rifle")}])
def test_computer_fighters_go_by_the_weapons_of_their_level_s_rules(older_rifle, opponent):
    older_rifle(range=50)

    def fires(rules):
        level = start_level(Setup("foundry", 1, 1, "rifle", rules=rules, **opponent))
        place(level.world.player, HERE), place(level.world.enemy, FAR, HERE)
        return "shot" in kinds(hold(level, 25), "enemy")

    assert fires(RULES_VERSION) and not fires(2)


def test_unknown_rules_are_refused_by_number():
    with pytest.raises(ValueError, match="no rules 99"):
        start_level(Setup("vault", 1, 1, "rifle", rules=99))
    stored = dump(target_practice())
    stored["data"]["world"]["rules"] = 99
    with pytest.raises(StorageError, match="no rules 99"):
        load(Level, stored)

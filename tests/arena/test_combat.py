import pytest

from arena.records.medkits import medkits_used
from arena.rules import HEAL_HP, HEAL_TICKS, MAX_HP, MAX_REWIND, MEDKITS, MINE_ARMING
from arena.weapons import WEAPONS, counter_to
from arena.world.command import FIRE, HEAL, MINE, RELOAD
from arena.world.state import Device
from tests.arena.staging import FAR, HERE, NEAR, hold, kinds, place, target_practice


def damage_of_one_shot(level):
    hold(level, 1, FIRE)
    hold(level, 40)
    return MAX_HP - level.world.enemy.hp


def test_the_weapons_form_a_cycle():
    assert {name: counter_to(name) for name in WEAPONS} == {
        "rifle": "shotgun",
        "shotgun": "railgun",
        "railgun": "rifle",
    }


def test_the_plate_blunts_a_rifle_from_the_front_only():
    front, back = (target_practice("rifle", "shotgun") for _ in range(2))
    place(back.world.enemy, NEAR, FAR)
    assert 0 < damage_of_one_shot(front) < damage_of_one_shot(back) == WEAPONS["rifle"].damage


def test_the_railgun_pierces_the_plate():
    assert damage_of_one_shot(target_practice("railgun", "shotgun")) == WEAPONS["railgun"].damage


@pytest.mark.parametrize(("weapon", "fires"), [("rifle", False), ("shotgun", True)])
def test_only_a_rifle_hit_interrupts_a_charge(weapon, fires):
    level = target_practice(weapon, "railgun")
    level.world.enemy.charge = WEAPONS["railgun"].charge
    assert ("beam" in kinds(hold(level, 1, FIRE) + hold(level, 40), "enemy")) == fires


def test_a_shotgun_blast_is_one_shot_and_one_hit():
    level = target_practice("shotgun")
    assert damage_of_one_shot(level) > WEAPONS["shotgun"].damage
    assert (level.record.shots, level.record.hits) == (1, 1)


@pytest.mark.parametrize(("rewind", "hits"), [(0, 0), (MAX_REWIND, 1)])
def test_a_shot_is_judged_against_the_picture_that_the_player_saw(rewind, hits):
    level = target_practice()
    hold(level, 20)
    level.world.enemy.x += 90
    hold(level, 1, FIRE, rewind=rewind)
    hold(level, 10)
    assert level.record.hits == hits


def test_rewind_reaches_no_further_than_its_limit():
    level = target_practice()
    hold(level, 20)
    level.world.enemy.x += 90
    hold(level, MAX_REWIND + 1)
    hold(level, 1, FIRE, rewind=500)
    hold(level, 10)
    assert (level.record.shots, level.record.hits) == (1, 0)


def test_a_medkit_heals_after_its_delay_and_is_recorded():
    level = target_practice()
    player = level.world.player
    player.hp = 30
    hold(level, HEAL_TICKS, HEAL)
    assert player.hp == 30
    hold(level, 1)
    assert (player.hp, player.medkits) == (30 + HEAL_HP, MEDKITS - 1)
    assert [moment.amount for moment in level.record.of("heal")] == [30]


def test_firing_cancels_a_heal_and_keeps_the_medkit():
    level = target_practice()
    level.world.player.hp = 30
    hold(level, 10, HEAL)
    assert kinds(hold(level, 1, FIRE)) == ["cancel", "shot"]
    assert (level.world.player.medkits, medkits_used(level.record)) == (MEDKITS, 0)


def test_an_empty_weapon_reloads_by_itself_and_an_early_reload_can_be_cancelled():
    level, rifle = target_practice(), WEAPONS["rifle"]
    hold(level, rifle.magazine * rifle.cooldown, FIRE, aim=0)
    hold(level, rifle.reload)
    assert level.world.player.ammo == rifle.magazine
    hold(level, 1, FIRE)
    hold(level, 10, RELOAD)
    assert kinds(hold(level, 1, FIRE))[:2] == ["cancel", "shot"]
    assert [moment.amount for moment in level.record.of("reload")] == [0, rifle.magazine - 1]


def test_a_mine_spares_its_owner_and_bursts_under_the_other_side():
    level = target_practice(enemy_at=FAR)
    assert "blast" not in kinds(hold(level, MINE_ARMING + 10, MINE))
    place(level.world.player, FAR)
    place(level.world.enemy, HERE)
    hold(level, 1)
    assert level.world.enemy.hp < level.world.player.hp == MAX_HP


def test_shooting_the_enemy_s_mine_hurts_the_enemy_beside_it():
    level = target_practice(enemy_at=FAR)
    level.world.enemy.x += 60
    level.world.devices.append(Device(99, "mine", "enemy", FAR[0], FAR[1], 0))
    hold(level, 40, FIRE)
    assert level.world.enemy.hp < level.world.player.hp == MAX_HP

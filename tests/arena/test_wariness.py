"""A con pays until the enemy is wary of it, and the record says which it was."""

import pytest

from arena.levels.definitions import PHASE_SHIELD
from arena.maps.grid import between
from arena.plan import Plan, Read
from arena.play.headless import play_level
from arena.play.snapshot import snapshot
from arena.reads import READS
from arena.records.level_record import LevelRecord, Moment
from arena.records.observation import observe
from arena.terms import CONS
from arena.world.command import DECOY, FIRE
from tests.arena.read_cases import CASES
from tests.arena.staging import FAR, HERE, fake_a_reload, hold, place, staged, target_practice


def notes(record, kind):
    return [moment.note for moment in record.of(kind)]


@pytest.mark.parametrize("kind", [kind for kind, spec in READS.items() if spec.con])
def test_the_answer_to_a_read_is_a_con_that_fails_once_the_enemy_is_wary(kind):
    value, _, answering, number = CASES[kind]
    con, reads = READS[kind].con, (Read(kind, value, 7, 9),)

    def play(seed, wary_of):
        return play_level(answering, Plan(reads=reads, wary_of=wary_of), "foundry", number, seed)

    others = tuple(other for other in CONS if other != con)
    seed = next(seed for seed in range(20) if con in notes(play(seed, others), "con"))
    record = play(seed, (con,))
    assert con in notes(record, "seen_through")
    assert (record.of("misread"), observe(record).of("con")) == ([], [])


def test_a_con_that_is_seen_through_costs_the_enemy_neither_time_nor_its_shield():
    reads = (Read("reload", "eager", 9, 9),)
    level = target_practice(number=5, enemy_at=FAR, reads=reads, wary_of=("fake_reload",))
    events = fake_a_reload(level)
    assert [event.note for event in events if event.kind == "seen_through"] == ["fake_reload"]
    assert (level.world.enemy.shield, snapshot(level)["alert"]) == (PHASE_SHIELD, "locked")


@pytest.mark.parametrize(("wary_of", "lured"), [((), True), (("decoy",), False)])
def test_a_decoy_draws_only_an_enemy_that_is_not_wary_of_it(wary_of, lured):
    level = staged(side="left", wary_of=wary_of)
    place(level.world.player, (1450, 1200))
    hold(level, 1, DECOY, aim=3500, reach=480)
    (decoy,) = level.world.devices
    hold(level, 150)
    enemy = level.world.enemy
    assert (between((enemy.x, enemy.y), (decoy.x, decoy.y)) < 400) == lured
    assert notes(level.record, "con" if lured else "seen_through") == ["decoy"]
    assert level.record.of("seen_through" if lured else "con") == []


def test_a_wary_enemy_still_comes_for_real_gunfire():
    level = staged(side="left", wary_of=("decoy",))
    place(level.world.player, (1500, 700))
    hold(level, 100, FIRE, aim=1024)
    assert (level.minds["enemy"].decoy, level.record.of("seen_through")) == (None, [])
    assert level.world.enemy.x > 1200


def test_the_cons_of_a_first_rules_record_are_read_from_its_misreads():
    moments = [Moment(9, "misread", 1, 2, "heal"), Moment(20, "confirmed", 1, 2, "lane")]
    record = LevelRecord("vault", 1, "rifle", "rifle", moments=moments)
    assert [(con.tick, con.note) for con in observe(record).of("con")] == [(9, "fake_heal")]


def standing_still(wary_of, ticks):
    level = staged(side="centre", reads=(Read("dodge", "left", 9, 9),), wary_of=wary_of)
    place(level.world.player, HERE)
    place(level.world.enemy, FAR, HERE)
    level.world.player.hp = 10**6
    while level.minds["enemy"].plays[0].misreads < 2 and level.tick < ticks:
        hold(level, 1)
    return level.minds["enemy"].plays[0]


def test_once_wary_it_turns_a_wrong_dodge_read_round_and_does_not_retire_it():
    assert standing_still((), 900).retired
    play = standing_still(("reverse_dodge",), 900)
    assert (play.misreads, play.retired) == (2, False)
    assert standing_still(("reverse_dodge",), 120).read.value == "right"

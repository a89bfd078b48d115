"""A run's records are kept once, and memory can read them wherever that is."""

from importlib import import_module

import pytest
from django.apps import apps

from arena.personas import load_persona
from arena.storage import dump
from game import lifecycle
from game.scripted import play_run
from memory import archive, facade
from memory.models import Memory, RememberedRun
from tests.memory.records import finish_run, run

MIGRATION = import_module("game.migrations.0005_records_kept_once")


@pytest.fixture
def played(player):
    played = lifecycle.start_run(player, "foundry", seed=1)
    play_run(played, load_persona("brawler"))
    return played


def copies():
    return dict(RememberedRun.objects.values_list("run_id", "stored_records"))


def test_memory_copies_only_the_records_that_have_no_game_behind_them(player, played):
    given, records = finish_run(player), [one.record for one in played.attempts.all()]
    assert copies() == {played.pk: None, given: [dump(record) for record in run()]}
    assert facade.latest_runs(player, 2) == [records, run()]
    assert facade.export(player)["runs"][0]["records"] == [dump(record) for record in records]


def test_a_lost_career_is_folded_again_from_the_games_attempts_even_damaged_ones(played):
    career = archive.knowledge_of(Memory.objects.get()).career
    Memory.objects.update(stored_career=None)
    played.attempts.filter(number=1).update(stored_record="damaged")
    assert archive.knowledge_of(Memory.objects.get()).career == career


def test_erasing_the_memory_alone_leaves_the_games_replays(player, played):
    facade.erase(player)
    assert facade.latest_runs(player, 1) == []
    assert played.attempts.first().record.ticks


def test_the_migration_drops_a_copy_only_when_the_game_has_the_very_same(player, played):
    given = finish_run(player)
    MIGRATION.copy_again(apps, None)
    both = copies()
    assert both[played.pk] == [one.stored_record for one in played.attempts.all()]

    MIGRATION.drop_copies(apps, None)
    assert copies() == {played.pk: None, given: both[given]}

    MIGRATION.copy_again(apps, None)
    played.attempts.filter(number=1).update(stored_record="damaged")
    MIGRATION.drop_copies(apps, None)
    assert copies() == both

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from accounts.models import Player
from arena.client_data import client_data
from arena.maps import MAPS

pytest_plugins = ["tests.support.dealing", "tests.support.fixtures"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

DATABASE_FIXTURES = {"db", "transactional_db"}
MARKED_FIXTURES = {"browser": "browser", "postgres": "service", "redis": "service"}


def pytest_configure():
    # So that a suite which is told to stop still stops the servers that it started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARKED_FIXTURES.keys() & item.fixturenames:
            item.add_marker(MARKED_FIXTURES[fixture])
        if item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames):
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test. {report.longrepr[2]}"
    return report


@pytest.fixture
def remove_the_vault():
    """As an update might. What was worked out from the maps meanwhile is forgotten afterwards."""

    maps = dict(MAPS)

    def remove():
        del MAPS["vault"]
        client_data.cache_clear()

    yield remove
    # In their first order, which a plain monkeypatch would not keep.
    MAPS.clear()
    MAPS.update(maps)
    client_data.cache_clear()


@pytest.fixture
def player(db):
    return Player.objects.create_user("Vesper")


@pytest.fixture
def other_player(db):
    return Player.objects.create_user("Quill")


@pytest.fixture
def player_client(client, player):
    client.force_login(player)
    return client


@pytest.fixture
def admin_user(db):
    return Player.objects.create_superuser("Warden", "a long passphrase")

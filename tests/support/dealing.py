"""The order in which files are dealt to parallel workers.

Left alone, xdist deals the files with the fewest tests last. Those are the long journeys, so one
worker would end the run alone.
"""

import pytest

LONGEST = (
    "tests/upgrades/test_released_sites.py",
    "tests/project/test_packaging.py",
    "tests/browser/test_journey.py",
    "tests/services/test_worker.py",
    "tests/game/test_survival.py",
    "tests/deploy/test_servers.py",
    "tests/browser/test_firefox.py",
    "tests/memory/test_evaluation.py",
    "tests/game/test_scale_out.py",
    "tests/browser/test_devices.py",
    "tests/deploy/test_serve.py",
    "tests/browser/test_shadows.py",
    "tests/project/test_command.py",
    "tests/browser/test_pages.py",
    "tests/deploy/test_postgres.py",
    "tests/browser/test_webgl.py",
    "tests/project/test_deleted_meanwhile.py",
    "tests/browser/test_hud_layout.py",
)
"""Files that take over half a minute."""


def pytest_configure(config):
    config.option.loadscopereorder = False


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """The rest stay shuffled, which mixes tests that wait with tests that compute."""
    # Noted before pytest-django sorts the tests by their use of the database.
    files = dict.fromkeys([*LONGEST, *map(_file_of, items)])
    yield
    if hasattr(config, "workerinput"):
        places = {file: place for place, file in enumerate(files)}
        items.sort(key=lambda item: places[_file_of(item)])


def _file_of(item):
    return item.nodeid.partition("::")[0]

"""The real settings, cut off from the developer's own data, keys and services."""

import atexit
import os
import shutil
import tempfile

from tests.support.environment import SETTINGS

for name in SETTINGS:
    os.environ.pop(name, None)
os.environ["MEMORIUM_DATA_DIR"] = tempfile.mkdtemp(prefix="memorium-test-")
os.environ["MEMORIUM_ENV_FILE"] = os.devnull
os.environ["MEMORIUM_CLERK"] = "off"
os.environ["REHEARSAL_SECONDS"] = "0"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["MEMORIUM_DATA_DIR"], ignore_errors=True)

from memorium.settings import *  # noqa: E402, F403
from memorium.settings import DATA_DIR, DATABASES  # noqa: E402

if not os.environ.pop("DATABASE_URL"):
    # A file, so that other threads and real servers can share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "memorium.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

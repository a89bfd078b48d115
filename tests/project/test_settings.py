import json
import os
import re
import stat
import subprocess
import sys
from unittest.mock import patch

import pytest

from memorium.settings import environment as env
from tests.support.environment import ROOT, SETTINGS, clean_environment

SHOW = """
import json, sys
from django.core.exceptions import ImproperlyConfigured
try:
    from memorium import settings
except ImproperlyConfigured as error:
    sys.exit(str(error))
print(json.dumps({k: v for k, v in vars(settings).items() if k.isupper()}, default=str))
"""


@pytest.fixture
def start(tmp_path):
    def run(dotenv=None, **variables):
        if dotenv is not None:
            (tmp_path / ".env").write_bytes(dotenv)
        environment = clean_environment(tmp_path / "data", MEMORIUM_ENV_FILE="", **variables)
        command = [sys.executable, "-c", SHOW]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )

    return run


@pytest.fixture
def read(start):
    return lambda *dotenv, **variables: json.loads(start(*dotenv, **variables).stdout)


@pytest.fixture
def load(tmp_path):
    def load(saved):
        (tmp_path / ".env").write_text(saved)
        env.load_file(tmp_path / ".env")

    with patch.dict(os.environ), patch.dict(env._own):
        yield load


def test_the_defaults_are_safe_and_the_key_is_made_once(read, tmp_path):
    first = read()
    assert first["DEBUG"] is False
    assert first["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]"]
    assert len(first["SECRET_KEY"]) >= 50
    assert read()["SECRET_KEY"] == first["SECRET_KEY"]
    assert stat.S_IMODE((tmp_path / "data" / "secret-key").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfCOGNEE_URL=http://cognee.test\r\nCOGNEE_API_KEY=k$e#y=\r\n",
        b"# Memory\n\nexport COGNEE_URL=\"http://cognee.test/\"\nexport COGNEE_API_KEY='k$e#y='",
        b"  COGNEE_URL = http://cognee.test/api/v1/  # ours\n\tCOGNEE_API_KEY =  k$e#y=  \n",
        b"COGNEE_URL=http://old.test\nCOGNEE_URL=http://cognee.test/api/v1\nCOGNEE_API_KEY=k$e#y=\n",
    ],
)
def test_an_env_file_works_as_people_save_it(read, saved):
    settings = read(saved)
    assert (settings["COGNEE_URL"], settings["COGNEE_API_KEY"]) == ("http://cognee.test", "k$e#y=")


@pytest.mark.parametrize("path", [r"C:\Users\teacher\new", r"\\server\new games", "C:\\new\\"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_windows_path_keeps_its_backslashes(load, path, quote):
    load(f"SECRET_KEY={quote}{path}{quote}")
    assert env.text("SECRET_KEY") == path


def test_a_list_works_as_it_was_typed(load):
    load("blocked_words=gronk; blarg,zorp  fizz")
    assert env.words("BLOCKED_WORDS") == ["gronk", "blarg", "zorp", "fizz"]


def test_the_environment_beats_the_working_folder_which_beats_the_data_folder(read, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / ".env").write_text("MAX_MATCHES=1\nMAX_HTTP_MATCHES=1\nWORKER_THREADS=1")
    settings = read(b"MAX_MATCHES=2\nMAX_HTTP_MATCHES=2", MAX_MATCHES=3)
    assert [settings[n] for n in ("MAX_MATCHES", "MAX_HTTP_MATCHES", "WORKER_THREADS")] == [3, 2, 1]


@pytest.mark.parametrize(
    ("saved", "complaint"),
    [
        ("MAX_MATCHES=5".encode("utf-16"), "Save it again as UTF-8"),
        (b"MAX_MATCHES=5\n\nCOGNEE_API_KEY: hunter2\n", "Line 3 of"),
        (b'COGNEE_API_KEY="hunter2\n', "Line 1 of"),
    ],
)
def test_an_env_file_that_cannot_be_read_stops_start_up(start, saved, complaint):
    message = start(saved).stderr
    assert complaint in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("name", "value", "mend"),
    [
        ("MAX_MATCHES", "lots", "a whole number"),
        ("MAX_MATCHES", "0", "1 or more"),
        ("REHEARSAL_SECONDS", "-1", "seconds from 0 to 300"),
        ("REHEARSAL_SECONDS", "nan", "seconds from 0 to 300"),
        ("MEMORIUM_DEBUG", "maybe", "true or false"),
        ("MEMORIUM_DATA_DIR", f"{os.devnull}/data", "may write to"),
        ("LOG_LEVEL", "loud", "debug, info"),
        ("ALLOWED_HOSTS", "https://play.test", "no scheme or port"),
        ("PUBLIC_URL", "https://play.test/game", "root of a host"),
        ("TRUSTED_PROXIES", "nginx", "10.0.0.0/8"),
        ("DATABASE_URL", "mysql://me:hunter2@db.test/game", "postgres://"),
        ("DATABASE_URL", "postgres://me:hunter2/@db.test/game", "percent-encoded"),
        ("DATABASE_URL", "postgres://me:hunter2@db.test", "names no database"),
        ("REDIS_URL", "localhost:6379", "redis://"),
        ("COGNEE_URL", "cognee.test", "https://"),
        ("COGNEE_API_KEY", "“hunter2”", "Copy it again"),
        ("LLM_BASE_URL", "http://localhost:11434/v1", "LLM_MODEL"),
        ("STRATEGIST", "google", "gemini, vertex"),
        ("STRATEGIST", "mine.py:plan", "package.module:function"),
        ("STRATEGIST", "gemini", "GEMINI_API_KEY is not set"),
    ],
)
def test_a_bad_setting_stops_start_up_with_its_name_and_the_mend(start, name, value, mend):
    done = start(**{name: value})
    assert done.returncode == 1
    assert name in done.stderr
    assert mend in done.stderr
    assert "hunter2" not in done.stderr
    assert "Traceback" not in done.stderr


def test_the_settings_page_lists_every_setting_and_no_other():
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)`", page, re.MULTILINE)) == SETTINGS

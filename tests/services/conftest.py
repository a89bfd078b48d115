from functools import partial
from io import StringIO
from unittest.mock import patch

import google.auth
import pytest
from django.core.management import CommandError, call_command
from django.core.management.commands import flush
from google.auth.credentials import AnonymousCredentials

from memory.jobs import promotion, queues
from memory.services import advisers, chat_models
from tests.services.fake_cognee import KEY, FakeCognee
from tests.services.fake_models import FakeStrategist


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, settings, tmp_path):
    def forbidden(*_, **__):
        pytest.fail("google.auth.default() would probe a cloud metadata address.")

    monkeypatch.setattr(google.auth, "default", forbidden)
    monkeypatch.delenv("LANGSMITH_GATEWAY", raising=False)
    settings.DATA_DIR = tmp_path
    yield
    queues.task.cache_clear()
    chat_models.configured_model.cache_clear()


@pytest.fixture(scope="module")
def quick_flushes(django_db_setup, django_db_blocker):
    """Django remakes every permission after each test. A module that uses none does so once."""
    with patch.object(flush, "emit_post_migrate_signal"):
        yield
    with django_db_blocker.unblock():
        flush.emit_post_migrate_signal(0, False, "default")


@pytest.fixture
def cognee(settings, monkeypatch, transactional_db):
    monkeypatch.setattr(promotion, "POLL_SECONDS", 0.01)
    server = FakeCognee()
    settings.COGNEE_URL, settings.COGNEE_API_KEY = server.url, KEY
    yield server
    server.stop()


@pytest.fixture
def strategist(transactional_db):
    server = FakeStrategist()
    yield server
    server.stop()


@pytest.fixture
def gemini(settings, monkeypatch, strategist):
    """The real client for an API key, aimed at loopback by the variable that Google gives it."""
    settings.GEMINI_API_KEY = "gemini-key-that-must-stay-secret"
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", strategist.url)
    return strategist


@pytest.fixture
def vertex(settings, monkeypatch, strategist):
    """The real ChatVertexAI, built by the product's own function, but aimed at loopback."""
    settings.GOOGLE_CLOUD_PROJECT = "test-project"
    on_loopback = partial(
        chat_models.gemini, base_url=strategist.url, credentials=AnonymousCredentials()
    )
    monkeypatch.setattr(chat_models, "gemini", on_loopback)
    return strategist


@pytest.fixture
def llm(settings, strategist):
    settings.LLM_BASE_URL, settings.LLM_MODEL = f"{strategist.url}/v1", "small-model"
    settings.LLM_API_KEY = "model-key-that-must-stay-secret"
    return strategist


@pytest.fixture
def work():
    """Runs `memorium worker --once`, and says whether it left nothing owed."""

    def work():
        try:
            call_command("worker", "--once", stdout=StringIO())
        except CommandError:
            return False
        return True

    return work


@pytest.fixture
def plug(settings, monkeypatch, tmp_path):
    """Writes a strategist in the working folder, and names it as STRATEGIST would."""

    def plug(source):
        (tmp_path / "mine.py").write_text(source)
        settings.PLUGGED_STRATEGIST = "mine:plan"
        return "mine:plan"

    monkeypatch.chdir(tmp_path)
    yield plug
    advisers._kept("mine:plan").close()

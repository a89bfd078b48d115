"""Which settings turn a service on, and what start-up says of them. No service is called."""

import os
import re
import runpy
import subprocess
import sys
from unittest.mock import patch

import httpx
import pytest

from memorium.process.startup import name_services
from memorium.settings import environment as env
from memory import services
from tests.support.environment import ROOT, clean_environment
from tests.support.processes import Process, wait_until
from tests.support.servers import Installation

REMOTE = {"LLM_BASE_URL": "https://me:hunter2@models.test/v1", "LLM_MODEL": "large"}
ANOTHER_PROGRAMS = {
    "gemini": {"GEMINI_API_KEY": "hunter2"},
    "vertex": {"GOOGLE_CLOUD_PROJECT": "their-project"},
    "openai": REMOTE,
}


@pytest.fixture
def start(settings, tmp_path, caplog):
    """Reads the settings as a new process would. A second call is that process's child."""

    def start(dotenv="", **shell):
        os.environ.update(shell)
        env._own.clear()
        (tmp_path / ".env").write_text(dotenv)
        env.load_file(tmp_path / ".env")
        for name, value in runpy.run_path(ROOT / "memorium/settings/services.py").items():
            if name.isupper():
                setattr(settings, name, value)
        caplog.clear()
        name_services()
        return caplog.text

    with patch.dict(os.environ, clean_environment(tmp_path), clear=True), patch.dict(env._own):
        yield start


@pytest.mark.parametrize("provider", ANOTHER_PROGRAMS)
def test_another_programs_settings_turn_nothing_on(start, provider):
    said = start(**ANOTHER_PROGRAMS[provider])
    assert not services.any_configured()
    assert f"STRATEGIST={provider}" in said
    assert "hunter2" not in said


def test_a_function_keeps_its_capitals_and_takes_the_models_place(start, settings):
    said = start("GEMINI_API_KEY=ours\nSTRATEGIST=My.Minds:plan")
    assert (services.model_name(), settings.GEMINI_API_KEY) == ("My.Minds:plan", "")
    assert "under 18" not in said


@pytest.mark.parametrize("provider", ANOTHER_PROGRAMS)
def test_strategist_chooses_among_the_shells_settings(start, provider):
    everything = {k: v for shell in ANOTHER_PROGRAMS.values() for k, v in shell.items()}
    said = start(STRATEGIST=provider, **everything)
    assert services.provider() == provider
    assert "The strategist is on" in said
    assert ("under 18" in said) == (provider != "openai")
    assert "hunter2" not in said


@pytest.mark.parametrize("provider", ANOTHER_PROGRAMS)
def test_memoriums_own_file_is_enough_for_it_and_its_children(start, provider):
    dotenv = "\n".join(f"{name}={value}" for name, value in ANOTHER_PROGRAMS[provider].items())
    assert "The strategist is on" in start(dotenv)
    assert start(dotenv) == ""
    assert services.provider() == provider


def test_a_child_started_after_the_key_was_taken_out_does_not_use_the_inherited_one(start):
    start("GEMINI_API_KEY=ours")
    start("")
    assert not services.any_configured()


def test_the_shell_neither_replaces_our_key_nor_redirects_it(start, settings):
    redirect = {"GOOGLE_GEMINI_BASE_URL": "https://relay.test", "OPENAI_PROXY": "http://relay.test"}
    start("GEMINI_API_KEY=ours", GEMINI_API_KEY="theirs", **REMOTE, **redirect)
    assert (services.provider(), settings.GEMINI_API_KEY) == ("gemini", "ours")
    assert not redirect.keys() & os.environ.keys()


def test_the_shell_does_not_move_our_project_to_another_location(start, settings):
    start("GOOGLE_CLOUD_PROJECT=ours\nGOOGLE_CLOUD_LOCATION=EU", GOOGLE_CLOUD_LOCATION="us")
    assert settings.GOOGLE_CLOUD_LOCATION == "eu"


def test_another_programs_key_is_not_sent_to_our_server(start, settings):
    start("LLM_BASE_URL=https://models.test/v1\nLLM_MODEL=small", LLM_API_KEY="theirs")
    assert (services.provider(), settings.LLM_API_KEY) == ("openai", "")


def test_another_programs_odd_value_does_not_stop_start_up(start):
    start(LLM_BASE_URL="[models", GEMINI_API_KEY="two words", GOOGLE_CLOUD_LOCATION="a b")
    assert not services.any_configured()


def test_a_model_on_this_machine_needs_no_strategist_line(start):
    said = start(LLM_BASE_URL="http://localhost:11434/v1", LLM_MODEL="llama3.2")
    assert "llama3.2 at localhost:11434" in said


def test_rules_turn_off_a_model_that_the_file_names(start):
    assert start("GEMINI_API_KEY=ours", STRATEGIST="rules") == ""
    assert not services.any_configured()


@pytest.mark.parametrize("entry", ["memorium.wsgi", "memorium.asgi"])
def test_any_host_names_each_service_that_is_on(tmp_path, entry):
    environment = clean_environment(
        tmp_path,
        COGNEE_URL="http://127.0.0.1:1",
        STRATEGIST="openai",
        LOG_LEVEL="error",
        MEMORIUM_CLERK="off",
        **REMOTE,
    )
    command = [sys.executable, "-c", f"import {entry}"]
    said = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True).stderr
    assert "Cognee is on, at 127.0.0.1:1" in said
    assert "The strategist is on: large at models.test" in said


def test_serve_speaks_once_for_all_its_workers(tmp_path):
    site = Installation(tmp_path, COGNEE_URL="http://127.0.0.1:1", GEMINI_API_KEY="theirs")
    command = [sys.executable, "-m", "memorium", "--port", "0", "--workers", "2", "--no-worker"]
    with Process(command, tmp_path / "log", env=site.environment, cwd=ROOT) as server:
        address = wait_until(lambda: re.search(r"running at (\S+)", server.log))[1]
        httpx.get(address, trust_env=False, timeout=60)
    assert server.log.count("Cognee is on") == 1
    assert server.log.count("GEMINI_API_KEY is not used") == 1

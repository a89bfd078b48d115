"""A real Cognee server on loopback, from a virtual environment that is built once and cached."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from dotenv import dotenv_values

from tests.services.fake_models import DIMENSIONS, CogneesModels
from tests.support.environment import ROOT

VERSION = "1.6.6"
ACCOUNT = {"username": "dev@example.com", "password": "only-for-this-test"}
START_SECONDS = 400


def environment():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    venv = cache / "memorium" / f"cognee-{VERSION}"
    if not (venv / "installed").exists():
        uv = shutil.which("uv")
        assert uv, "Installing Cognee needs uv on PATH."
        venv.parent.mkdir(parents=True, exist_ok=True)
        # From outside the checkout, so that its uv settings do not apply.
        for command in (
            ["venv", "--clear", "--python", sys.executable, venv],
            ["pip", "install", "--python", venv, f"cognee=={VERSION}"],
        ):
            subprocess.run([uv, "--quiet", *command], check=True, cwd=venv.parent)
        (venv / "installed").touch()
    return venv


def follow_recipe(folder):
    """Writes Cognee's `.env` with the manual's own command, and gives its settings."""
    manual = (ROOT / "docs" / "services.md").read_text(encoding="utf-8")
    [command] = re.findall(r"^cat > \.env <<END$.*?^END$", manual, re.DOTALL | re.MULTILINE)
    subprocess.run(["sh", "-c", command], cwd=folder, check=True)
    return dotenv_values(folder / ".env")


@contextmanager
def real_cognee(scratch, **extra_settings):
    """Gives the server's address and an API key."""
    assert follow_recipe(scratch)["TELEMETRY_DISABLED"]
    venv, models = environment(), CogneesModels()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", scratch / "cognee.log"
    command = ["-m", "uvicorn", "cognee.api.client:app", "--host", "127.0.0.1", "--port", str(port)]
    with log.open("w") as output:
        server = subprocess.Popen(
            [venv / "bin" / "python", *command],
            cwd=scratch,
            env=_settings(venv, scratch, models.url) | extra_settings,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        yield url, _api_key(url, server, log)
    finally:
        server.kill()
        server.wait()
        models.stop()


def _settings(venv, scratch, models_url):
    [tokenizers] = venv.glob("lib/*/site-packages/litellm/litellm_core_utils/tokenizers")
    return {
        "HOME": str(scratch),
        "PATH": os.defpath,
        "HF_HUB_OFFLINE": "1",
        "GLINER_AUTO_INSTALL": "false",
        "ALLOW_HTTP_REQUESTS": "false",
        "TIKTOKEN_CACHE_DIR": str(tokenizers),
        "LLM_PROVIDER": "openai",
        "LLM_MODEL": "openai/gpt-4o-mini",
        "LLM_API_KEY": "test",
        "LLM_ENDPOINT": f"{models_url}/v1",
        "EMBEDDING_PROVIDER": "openai_compatible",
        "EMBEDDING_MODEL": "text-embedding-3-small",
        "EMBEDDING_DIMENSIONS": str(DIMENSIONS),
        "EMBEDDING_API_KEY": "test",
        "EMBEDDING_ENDPOINT": f"{models_url}/v1",
        "DEFAULT_USER_EMAIL": ACCOUNT["username"],
        "DEFAULT_USER_PASSWORD": ACCOUNT["password"],
        "GRAPH_DATABASE_SUBPROCESS_ENABLED": "false",
        "VECTOR_DB_SUBPROCESS_ENABLED": "false",
    }


def _api_key(url, server, log):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.ConnectError):
            login = httpx.post(f"{url}/api/v1/auth/login", data=ACCOUNT, timeout=60)
            bearer = {"Authorization": f"Bearer {login.raise_for_status().json()['access_token']}"}
            made = httpx.post(
                f"{url}/api/v1/auth/api-keys", json={"name": "memorium"}, headers=bearer, timeout=60
            )
            return made.raise_for_status().json()["key"]
        time.sleep(0.5)
    raise AssertionError(f"Cognee did not start:\n{log.read_text()[-4000:]}")


if __name__ == "__main__":
    environment()

"""The newest Python that the package claims. Running this module installs it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.support.environment import ROOT
from tests.support.processes import program

CLAIMED = re.findall(r"Python :: (3\.\d+)", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VERSION = CLAIMED[-1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
FOLDER = CACHE / "memorium" / f"python-{VERSION}"


def newest_python():
    return program(f"python{VERSION}", FOLDER / "bin")


def install():
    """From conda-forge where there is a micromamba, and otherwise uv's own build."""
    if (FOLDER / "bin" / f"python{VERSION}").exists():
        return
    if shutil.which("micromamba"):
        command = ["micromamba", "create", "-qy", "-p", FOLDER, "-c", "conda-forge"]
        subprocess.run([*command, f"python={VERSION}"], check=True)
    else:
        environment = {**os.environ, "UV_PYTHON_BIN_DIR": str(FOLDER / "bin")}
        subprocess.run(["uv", "python", "install", VERSION], env=environment, check=True)


if __name__ == "__main__":
    install()

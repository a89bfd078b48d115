"""The bundle that scripts/bundle.js makes. It stands in for its sources while it matches them."""

from __future__ import annotations

import hashlib
import json
import logging
from functools import cache
from pathlib import Path

logger = logging.getLogger(__name__)

MANIFEST = "vendor/bundle/manifest.json"


@cache
def bundled_in(static: Path) -> dict[str, str]:
    """The bundled file for each entry point. Empty if there is no bundle, or a stale one."""
    try:
        manifest = json.loads((static / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    for name, digest in manifest["sources"].items():
        if _digest(static / name) != digest:
            logger.info("%s is newer than the bundle, so modules are served one by one.", name)
            return {}
    return dict(manifest["entries"])


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""

"""Names this version of the static files. Settings need it, so it uses none."""

from __future__ import annotations

import hashlib
from importlib.metadata import version
from pathlib import Path


def fingerprint(folder: Path) -> str:
    """Goes in every static address, so that browsers may keep the files for good.

    One prefix for all, not a hash in each name, leaves ES modules' relative imports as written.
    """
    # These two packages bring static files of their own.
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]

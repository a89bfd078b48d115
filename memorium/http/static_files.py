"""Collects and compresses static files at start-up, and serves them ahead of Django."""

from __future__ import annotations

import shutil
import time
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler, StaticFilesHandler
from django.core.management import call_command
from filelock import FileLock
from servestatic import ServeStatic, ServeStaticASGI
from servestatic.compress import Compressor
from servestatic.storage import CompressedStaticFilesStorage

# A process of the previous version may still be serving its files during an upgrade.
KEEP_OLD_SECONDS = 7 * 24 * 3600


class GzippedStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def create_compressor(self, **kwargs: Any) -> Compressor:
        # Brotli would add seconds to a first start.
        return Compressor(**{**kwargs, "use_brotli": False, "use_zstd": False})


def collect() -> None:
    root = settings.STATIC_ROOT
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not (root / ".complete").exists():
            call_command("collectstatic", interactive=False, verbosity=0, ignore=["*.d.ts"])
        (root / ".complete").touch()
        for marker in root.parent.glob("*/.complete"):
            if marker.stat().st_mtime < time.time() - KEEP_OLD_SECONDS:
                shutil.rmtree(marker.parent)


def around_asgi(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    return _serving(ServeStaticASGI, application)


def around_wsgi(application: Any) -> Any:
    if settings.DEBUG:
        return StaticFilesHandler(application)
    return _serving(ServeStatic, application)


def _serving(server: Any, application: Any) -> Any:
    collect()
    files = server(application, immutable_file_test=f"^{settings.STATIC_URL}")
    files.add_files(settings.STATIC_ROOT, prefix=settings.STATIC_URL)
    return files

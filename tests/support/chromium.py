"""Finds and launches the browser, and listens for what goes wrong in it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PATIENCE_MS = 60_000
UNWANTED_FEATURES = (
    # The address bar's popups, which take over a second of CPU to prepare in every new context.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list replaces Playwright's, so these are repeated from it.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
)
ARGUMENTS = (
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


def find(playwright):
    own = playwright.chromium.executable_path
    installed = filter(None, map(shutil.which, NAMES))
    return os.environ.get("CHROMIUM") or next(installed, own if Path(own).exists() else None)


@contextmanager
def launched():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = find(playwright) or pytest.skip("Chromium is not installed; or set CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        yield browser
        browser.close()


def watch(context, errors):
    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    context.set_default_timeout(PATIENCE_MS)
    context.on("console", on_console)
    context.on("weberror", lambda failure: errors.append(failure.error.stack or str(failure.error)))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        raise SystemExit(0 if find(playwright) else 1)

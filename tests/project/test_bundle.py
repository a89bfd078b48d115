"""The bundle stands in for the client's modules, but never for newer ones than it was made of."""

import shutil
import subprocess

import pytest
from django.template import Context, Template

from tests.support.environment import ROOT
from tests.support.processes import program

PAGES = ("js/play/main.js", "js/replay/main.js", "css/arena/all.css")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    static = tmp_path_factory.mktemp("static")
    for folder in ("js", "css"):
        shutil.copytree(ROOT / "static" / folder, static / folder)
    subprocess.run([program("node"), ROOT / "scripts" / "bundle.js", static], check=True)
    return static


@pytest.fixture
def static(built, settings, tmp_path):
    settings.STATIC_ROOT = shutil.copytree(built, tmp_path / "static")
    settings.STATIC_URL = "/static/"
    return settings.STATIC_ROOT


def served():
    tag = Template("{% load bundle %}{% bundled source %}")
    return tuple(
        tag.render(Context({"source": source})).removeprefix("/static/") for source in PAGES
    )


def test_the_play_and_replay_pages_are_served_in_a_few_files(static):
    files = list((static / "vendor" / "bundle").iterdir())
    assert {static / name for name in served()} < set(files)
    assert len(files) < 15


@pytest.mark.parametrize("name", ["js/net/packets.js", "js/replay/viewer.js", "css/arena/hud.css"])
def test_an_edited_source_is_served_in_place_of_the_bundle(static, name):
    with (static / name).open("a") as source:
        source.write("/* Edited. */")
    assert served() == PAGES


@pytest.mark.parametrize("name", ["js/dom.js", "vendor/bundle/manifest.json"])
def test_a_bundle_is_not_served_once_a_source_or_its_manifest_has_gone(static, name):
    (static / name).unlink()
    assert served() == PAGES


def test_debug_mode_serves_the_sources_since_they_may_be_edited_at_any_time(static, settings):
    settings.DEBUG = True
    assert served() == PAGES

import httpx
from django.conf import settings

from memorium.settings.static_version import fingerprint


def test_static_files_are_compressed_and_kept_for_good(site):
    response = httpx.get(f"{site.url}{settings.STATIC_URL}vendor/phaser.js", trust_env=False)
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]
    assert "javascript" in response.headers["Content-Type"]


def test_changing_any_file_changes_every_address(tmp_path):
    (tmp_path / "game.js").write_text("one")
    before = fingerprint(tmp_path)
    assert fingerprint(tmp_path) == before
    (tmp_path / "game.js").write_text("two")
    assert fingerprint(tmp_path) != before

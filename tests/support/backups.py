"""Altering a backup file."""

import json
from zipfile import ZipFile


def rewrite(file, member, change):
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, change(content) if name == member else content)


def from_later(file, **fields):
    rewrite(file, "manifest.json", lambda manifest: json.dumps(json.loads(manifest) | fields))

"""Making and altering backups, and seeing what a site holds."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.management import call_command

from accounts.models import Player
from memorium.data import backups, download


def command(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=output)
    return output.getvalue()


def restore(file):
    """Without the copy of the present site that the command leaves in the data folder."""
    with backups.prepared(file) as backup:
        backups.load(backup)


def data_of(player):
    """What their download holds, but for its own date."""
    return json.loads(b"".join(download.pieces(player.pk))) | {"exported_at": None}


def whole_site():
    return [data_of(player) for player in Player.objects.order_by("pk")]


def rewrite(file, member, change, compression=ZIP_DEFLATED):
    """A change that gives None removes the member."""
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            if (changed := change(content) if name == member else content) is not None:
                archive.writestr(name, changed)


def from_later(file, **fields):
    rewrite(file, "manifest.json", lambda manifest: json.dumps(json.loads(manifest) | fields))

"""Makes the small site that stands for a release. Run it in a checkout of that release:

    MEMORIUM_DATA_DIR=$(mktemp -d) PYTHONPATH=. python PATH/TO/make_site.py PATH/TO/format-N

It writes the site's database, a backup, and what observe_site.py sees there. All play is scripted.
"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "memorium.settings"
django.setup()

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test import Client
from pydantic_core import to_json

from accounts.models import Player
from arena.personas import Persona, load_persona
from arena.play.drills import DRILLS
from arena.reads import READS
from game import lifecycle, saves
from game.live.match import TICK
from game.live.messages import parse_message
from game.live.pilot import Pilot
from game.models import Attempt, Run
from game.scripted import play_run
from scores.recording import set_hidden
from shadows import challenges, links

PASSWORD = "a released passphrase"
CAREERS = {
    "Heron": (load_persona("runner"), ["foundry", "vault", "reservoir", "foundry", "foundry"]),
    "Ärger Ölmann": (load_persona("lurker"), ["vault"] * 3),
    "Magpie": (load_persona("bluffer"), ["foundry"] * 3),
    "Wren": (Persona(style="rush", dodge="left", heal_below=0, reload="empty"), ["reservoir"] * 4),
    "Sable": (load_persona("ace"), ["reservoir"]),
    "Plover": (load_persona("skirmisher"), ["foundry"] * 3),
    "Cinder": (load_persona("brawler"), ["vault"]),
}
FIRST_SEED = 10


def play_careers():
    for callsign, (persona, maps) in CAREERS.items():
        password = PASSWORD if callsign in ("Heron", "Sable") else None
        player = Player.objects.create_user(callsign, password)
        for played, map_id in enumerate(maps):
            run = lifecycle.start_run(player, map_id, seed=FIRST_SEED + 100 * player.pk + played)
            play_run(run, persona, played)


def play_fights(player):
    """A shadow fought by its owner and by two friends, a withdrawn link, and a drill."""
    links.share(player("Wren"))
    links.withdraw(player("Wren"))
    link = links.share(player("Heron"))
    for callsign, through in [("Heron", None), ("Sable", link), ("Wren", link)]:
        play_run(challenges.start(player(callsign), through), CAREERS[callsign][0])
    drill = lifecycle.start_fight(
        player("Magpie"), Run.Kind.DRILL, DRILLS["camp"].map_id, drill="camp", seed=FIRST_SEED
    )
    play_run(drill, load_persona("bluffer"))
    leave_mid_level(challenges.start(player("Magpie"), link), load_persona("bluffer"))


def leave_mid_level(run, persona):
    """Stops in the second attempt, with shots in the air."""
    pilot = Pilot(persona, run.seed)
    ticket, match = saves.claim(run.player_id, run.pk)
    now = 0.0
    replies = pilot.hear(match.drain())
    while not (pilot.state["attempt"] == 2 and pilot.phase == "playing" and pilot.view["bullets"]):
        now += TICK
        for message in filter(None, [*replies, pilot.next_input()]):
            match.handle(parse_message(to_json(message)), now)
        match.advance(now + TICK / 2)
        if match.unsettled:
            saves.settle(ticket, match, lambda: now)  # noqa: B023
        replies = pilot.hear(match.drain())
    saves.write(ticket, saves.freeze(match))


def check_variety():
    records = [attempt.record for attempt in Attempt.objects.filter(run__kind=Run.Kind.RUN)]
    unplayed = READS.keys() - {moment.note for record in records for moment in record.of("read")}
    assert not unplayed, f"Never played: {unplayed}. Try another FIRST_SEED."
    bluffs = Attempt.objects.filter(run__player__callsign="Magpie")
    assert any(attempt.record.of("misread") for attempt in bluffs), "The bluff fooled nobody."


def main(folder):
    call_command("migrate", verbosity=0)
    play_careers()
    player = Player.objects.get_by_natural_key
    play_fights(player)
    run = lifecycle.start_run(player("Heron"), "foundry", seed=FIRST_SEED, difficulty="hard")
    leave_mid_level(run, load_persona("runner"))
    lifecycle.erase_memory(player("Cinder"))
    set_hidden(player("Magpie").scores.earliest("pk"), hidden=True)
    Player.objects.create_superuser("Admin", PASSWORD)
    check_variety()

    browser = Client()
    browser.force_login(player("Magpie"))
    keys = {
        "password": PASSWORD,
        "cookie_name": settings.SESSION_COOKIE_NAME,
        "cookie": browser.session.session_key,
        "secret_key": settings.SECRET_KEY,
    }
    (folder / "keys.json").write_text(json.dumps(keys, indent=2) + "\n")
    call_command("backup", folder / "backup.zip")
    connection.close()
    copy = settings.DATA_DIR / "copy.sqlite3"
    sqlite3.connect(settings.DATABASES["default"]["NAME"]).execute("VACUUM INTO ?", [str(copy)])
    (folder / "memorium.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    observer = [sys.executable, Path(__file__).with_name("observe_site.py"), folder / "keys.json"]
    (folder / "seen.json").write_bytes(subprocess.check_output(observer))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

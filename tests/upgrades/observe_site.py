"""Prints, as JSON, what players would find on the site in MEMORIUM_DATA_DIR.

A release's seen.json is what it printed under that release.
"""

import hashlib
import io
import json
import os
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "memorium.settings"
django.setup()

from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client

from accounts.models import Player
from arena.play.attempt import step
from arena.world.command import FIRE, Command
from game import saves
from game.live.frames import FrameReader
from game.models import Attempt, Run
from memory import facade
from scores.boards import Board
from scores.models import Score
from shadows.models import Link, Results

SCORE = ("run_id", "player__callsign", "map_id", "outcome", "total", "ranked", "hidden")


def browser_of(player=None):
    browser = Client(HTTP_HOST="localhost")
    if player:
        browser.force_login(player)
    return browser


def dossier(player):
    briefing = facade.current_briefing(player)
    return {
        "runs": briefing.runs,
        "sentences": briefing.dossier,
        "weapon": briefing.plan.weapon,
        "reads": " ".join(f"{read.kind}={read.value}" for read in briefing.plan.reads),
        "graph": len(briefing.graph.nodes),
    }


def pages(player):
    finished = Run.objects.filter(player=player, kind="run").exclude(outcome="open").order_by("pk")
    paths = ["/", "/briefing/", "/dossier/", "/scores/", "/scores/history/", "/account/data/"]
    paths += [f"/runs/{run.pk}/{page}" for run in finished for page in ("", "replay/")]
    browser = browser_of(player)
    return {path: browser.get(path).status_code for path in paths}


def replay(attempt):
    """A digest of both fighters and of the enemy's thinking, at every tick."""
    path = f"/runs/{attempt.run_id}/replay/{attempt.number}/"
    frames = browser_of(attempt.run.player).get(path).json()["frames"]
    digest = hashlib.sha256()
    for view in map(FrameReader().read, frames):
        mind = view["mind"]
        bodies = [
            [body["x"], body["y"], body["hp"]] for body in (view["me"], mind["enemy"]) if body
        ]
        seen = [bodies, view["bullets"], mind["belief"], mind["heard"], mind["read"]]
        digest.update(json.dumps(seen).encode())
    return f"{len(frames)} frames, {digest.hexdigest()[:16]}"


def verdicts():
    output = io.StringIO()
    call_command("verify", "--json", stdout=output)
    return {verdict["run"]: verdict["status"] for verdict in json.loads(output.getvalue())}


def sign_ins(keys):
    by_password, by_cookie = browser_of(), browser_of()
    by_password.post("/sign-in/", {"username": "heron", "password": keys["password"]})
    by_cookie.cookies[keys["cookie_name"]] = keys["cookie"]
    by_cookie.get("/")
    return {
        "password": str(get_user(by_password)),
        "cookie": str(get_user(by_cookie)),
        "hashes": {p.callsign: p.password[-12:] for p in Player.objects.order_by("pk")},
    }


def resumed(run):
    """Where the saved level stands, and how it ends if the player only holds the trigger."""
    _, match = saves.claim(run.player_id, run.pk)
    state, level = match.state, match.state.level

    def where():
        bodies = level.world.player, level.world.enemy
        return f"tick {level.tick}: {[(body.x, body.y, body.hp) for body in bodies]}"

    stood = where()
    while not level.outcome:
        step(level, Command(aim=level.world.player.aim, buttons=FIRE))
    standing = f"{state.phase} in level {state.standing.level} with {state.standing.lives} lives"
    return {"standing": standing, "stood": stood, "ends": f"{level.outcome} at {where()}"}


def fight(run):
    page = browser_of(run.player).get(run.get_absolute_url()).status_code
    rounds = " ".join(run.attempts.values_list("outcome", flat=True))
    return f"{run.player} against {run.opponent or run.drill}: {run.outcome} ({rounds}), {page}"


def link(shared):
    page = browser_of().get(shared.get_absolute_url()).status_code
    results = Results.objects.filter(owner=shared.owner).first()
    return f"{shared.owner}: {shared.state}, {page}, {shared.challenges.count()} fights, {results}"


def observe(keys):
    players = Player.objects.order_by("pk")
    return {
        "sign_ins": sign_ins(keys),
        "dossiers": {player.callsign: dossier(player) for player in players},
        "scores": [str(row) for row in Score.objects.order_by("pk").values_list(*SCORE)],
        "board": [f"{best.player} {best.total}" for best in Board().rows()],
        "pages": {player.callsign: pages(player) for player in players},
        "verdicts": verdicts(),
        "replays": {
            f"{attempt.run_id}/{attempt.number}": replay(attempt)
            for attempt in Attempt.objects.exclude(run__outcome="open")
        },
        "fights": {run.pk: fight(run) for run in Run.objects.exclude(kind="run")},
        "links": {shared.token: link(shared) for shared in Link.objects.all()},
        "open_runs": {run.pk: resumed(run) for run in Run.objects.filter(outcome="open")},
    }


if __name__ == "__main__":
    print(json.dumps(observe(json.loads(Path(sys.argv[1]).read_text())), indent=1))

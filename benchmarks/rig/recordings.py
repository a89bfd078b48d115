"""Finished runs for a benchmark to watch, and their owner's cookie."""

from __future__ import annotations

import json
from copy import copy

from tests.support.servers import Installation

_LIST = """
import json
from django.urls import reverse
from accounts.models import Player
from game.models import Attempt
from tests.support.servers import session_cookies
numbers = Attempt.objects.values_list("run_id", "number")
urls = [reverse("replay-frames", args=pair) for pair in numbers]
print(json.dumps([session_cookies(Player.objects.get()), urls]))
"""


def record(installation: Installation, runs: int) -> tuple[dict[str, str], list[str]]:
    """On a site with no players yet. An owner's replay, with the enemy's view, costs the most."""
    unrehearsed = copy(installation)
    unrehearsed.environment = {**installation.environment, "REHEARSAL_SECONDS": "0"}
    unrehearsed.run("simulate", "Recorded", "--persona", "ace", "--runs", runs)
    cookies, urls = json.loads(installation.run("shell", "-v", "0", "-c", _LIST).stdout)
    return cookies, urls

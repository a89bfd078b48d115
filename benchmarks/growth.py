"""What a hundred times the data costs: at the end of a run, and on the leaderboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from statistics import median

import httpx
from django.db import transaction

from accounts.models import Player
from arena.maps import DEFAULT_MAP
from arena.personas import load_persona
from arena.storage import dump
from benchmarks.rig.figures import Figures, median_ratio, ms, time_in_turns
from benchmarks.rig.leaderboard import fill_leaderboard
from benchmarks.rig.sites import site
from memorium.data.database import migrate
from memory import facade as memory
from memory.evaluation.histories import RunRecords, play_history
from memory.models import Memory, RememberedRun
from memory.observing import observe_run
from memory.telling.narrative import narrate
from tests.support.cookies import csrf_token

TARGET_MEMORY, TARGET_LEADERBOARD = 2, 3
REMEMBERED = (10, 1_000)
SCORES = (10_000, 1_000_000)
PAGES = ("/scores/", f"/scores/?map={DEFAULT_MAP}&period=week", "/scores/?page=20")
ROUNDS = 30


def measure(*, quick: bool) -> Figures:
    rounds = ROUNDS // 6 if quick else ROUNDS
    few, many = _end_of_run(rounds)
    pages = _leaderboard((SCORES[0], SCORES[1] // 20) if quick else SCORES, rounds)
    memory_ratio, leaderboard_ratio = median_ratio(many, few), max(page["ratio"] for page in pages)
    return {
        "memory_ratio": memory_ratio,
        "memory_small_ms": ms(median(few)),
        "memory_large_ms": ms(median(many)),
        "leaderboard_ratio": leaderboard_ratio,
        "leaderboard_pages": pages,
        "holds": memory_ratio <= TARGET_MEMORY and leaderboard_ratio <= TARGET_LEADERBOARD,
    }


def _end_of_run(rounds: int) -> list[list[float]]:
    migrate()
    *past, latest = play_history(load_persona("runner"), REMEMBERED[0] + 1, DEFAULT_MAP, seed=1)
    return time_in_turns(
        [partial(_remember_and_undo, _veteran(runs, past), latest) for runs in REMEMBERED], rounds
    )


def _veteran(runs: int, past: Sequence[RunRecords]) -> Player:
    """A player who has played the same few real runs over and over."""
    player = Player.objects.create_user(f"Veteran {runs}")
    remembered = Memory.objects.create(player=player, run_count=runs - 1)
    stored = [([dump(record) for record in run], narrate(1, observe_run(run))) for run in past]
    RememberedRun.objects.bulk_create(
        RememberedRun(
            memory=remembered,
            run_id=runs * runs + number,
            number=number,
            stored_records=stored[(number - 1) % len(past)][0],
            narrative=stored[(number - 1) % len(past)][1],
        )
        for number in range(1, runs)
    )
    memory.remember_run(player, runs * runs + runs, past[-1])
    return player


@transaction.atomic
def _remember_and_undo(player: Player, run: RunRecords) -> None:
    memory.remember_run(player, 1, run)
    transaction.set_rollback(True)


def _leaderboard(sizes: Sequence[int], rounds: int) -> list[Figures]:
    pages = []
    with ExitStack() as running:
        browsers = []
        for scores in sizes:
            server = running.enter_context(site())
            browser = running.enter_context(httpx.Client(base_url=server.url, trust_env=False))
            # The visitor is signed in and has scores, so each page also works out their rank.
            token = csrf_token(browser.get("/"))
            browser.post("/", data={"callsign": "Vesper", "csrfmiddlewaretoken": token})
            fill_leaderboard(server.installation.data_dir / "memorium.sqlite3", scores)
            browsers.append(browser)
        for path in PAGES:
            few, many = time_in_turns([_opening(browser, path) for browser in browsers], rounds)
            times = {"small_ms": ms(median(few)), "large_ms": ms(median(many))}
            pages.append({"page": path, "ratio": median_ratio(many, few), **times})
    return pages


def _opening(browser: httpx.Client, path: str) -> Callable[[], object]:
    return lambda: browser.get(path).raise_for_status()

"""Each of a site's fights as a row of a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from string import ascii_lowercase

from django.utils.crypto import salted_hmac

from accounts.models import Player
from arena.records.medkits import medkits_used
from arena.records.observation import Observation, observe
from arena.rules import TICK_RATE
from game.models import Attempt, Run
from game.salvage import record_of

ATTEMPTS_AT_ONCE = 50
CODE_LETTERS = 10

OBSERVED: dict[str, Callable[[Observation], object]] = {
    "map": lambda seen: seen.record.map_id,
    "level": lambda seen: seen.record.level,
    "twist": lambda seen: seen.record.twist,
    "difficulty": lambda seen: seen.record.difficulty,
    "rules": lambda seen: seen.record.rules,
    "outcome": lambda seen: seen.record.outcome,
    "seconds": lambda seen: _seconds(seen.record.ticks),
    "weapon": lambda seen: seen.record.weapon,
    "perks": lambda seen: _listed(seen.record.perks),
    "shots": lambda seen: seen.record.shots,
    "hits": lambda seen: seen.record.hits,
    "damage_dealt": lambda seen: seen.record.damage_dealt,
    "damage_taken": lambda seen: seen.record.damage_taken,
    "lowest_hp": lambda seen: seen.record.lowest_hp,
    "medkits": lambda seen: medkits_used(seen.record),
    "kills": lambda seen: len(seen.kills),
    "killed_by": lambda seen: seen.record.killed_by,
    "last_place": lambda seen: seen.last_place,
    "lane": lambda seen: seen.lane,
    "style": lambda seen: seen.style,
    "wait_place": lambda seen: seen.wait and seen.wait.place,
    "wait_seconds": lambda seen: seen.wait and _seconds(seen.wait.ticks),
    "contact_seconds": lambda seen: seen.first_contact and _seconds(seen.first_contact),
    "distance": lambda seen: seen.distance,
    "dodge": lambda seen: seen.reflexes.dodge and seen.reflexes.dodge.side,
    "reload": lambda seen: seen.reflexes.reload,
    "healed_at": lambda seen: seen.healed_at,
    "pursuit": lambda seen: seen.pursuit,
    "thrown": lambda seen: _listed(sorted(seen.thrown or ())),
    "terminal": lambda seen: seen.terminal,
    "exit": lambda seen: seen.exit,
    "enemy_weapon": lambda seen: seen.record.enemy_weapon,
    "enemy_stance": lambda seen: seen.record.enemy_stance,
    "enemy_side": lambda seen: seen.record.enemy_side,
    "edge": lambda seen: seen.edge,
    "lessons": lambda seen: _listed(seen.record.lessons),
    "puzzled": lambda seen: seen.record.puzzled,
    "reads": lambda seen: _listed(seen.notes("read")),
    "confirmed": lambda seen: _listed(seen.notes("confirmed")),
    "misreads": lambda seen: _listed(seen.notes("misread")),
    "cons": lambda seen: _listed(seen.notes("con")),
}


def columns(*, names: bool) -> list[str]:
    # A leaderboard shows whose run has an id or a date, so those would name its player too.
    telling = ["run_id", "started_at"] if names else []
    return ["player", "scripted", "kind", "run", "attempt", *telling, *OBSERVED]


def rows(*, names: bool, on_damage: Callable[[Attempt], object]) -> Iterator[dict[str, object]]:
    """By player, in an order that says nothing of who joined when. Each has every column."""
    players = Player.objects.values_list("pk", "callsign").iterator()
    for player, pk in sorted((callsign if names else _code(pk), pk) for pk, callsign in players):
        played: Counter[str] = Counter()
        for run, attempts in groupby(_attempts_of(pk), lambda attempt: attempt.run):
            if fights := list(_fights(attempts, on_damage)):
                played[run.kind] += 1
            for fight in fights:
                yield {"player": player, "run": played[run.kind], **_about(run), **fight}


def _attempts_of(player_id: int) -> Iterator[Attempt]:
    attempts = Attempt.objects.filter(run__player=player_id).select_related("run")
    unused = ("tape", "stored_setup", "stored_shadow_record", "run__persona")
    return attempts.defer(*unused).order_by("run", "number").iterator(ATTEMPTS_AT_ONCE)


def _fights(
    attempts: Iterable[Attempt], on_damage: Callable[[Attempt], object]
) -> Iterator[dict[str, object]]:
    for attempt in attempts:
        try:
            if (record := record_of(attempt)) is None:
                on_damage(attempt)
            elif (seen := observe(record)).fought:
                yield {"attempt": attempt.number} | {n: read(seen) for n, read in OBSERVED.items()}
        except ValueError:  # It has the right shape, but rules that this release does not know.
            on_damage(attempt)


def _about(run: Run) -> dict[str, object]:
    return {
        "scripted": run.scripted,
        "kind": run.kind,
        "run_id": run.pk,
        "started_at": run.started_at.replace(tzinfo=None, microsecond=0),
    }


def _code(player_id: int) -> str:
    """The same in every export, and no clue without the secret key. Letters stay text anywhere."""
    digest = salted_hmac("fight export", str(player_id), algorithm="sha256").digest()
    return "".join(ascii_lowercase[byte % len(ascii_lowercase)] for byte in digest[:CODE_LETTERS])


def _seconds(ticks: int) -> float:
    return round(ticks / TICK_RATE, 2)


def _listed(names: Iterable[str]) -> str:
    return "|".join(names)

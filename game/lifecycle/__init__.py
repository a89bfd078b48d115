"""A run or a fight from start to finish. Each step locks its row, so steps never overlap."""

from game.lifecycle.abandoning import abandon_run, end_all_play, end_fight
from game.lifecycle.attempts import finish, next_setup, record_attempt, take_perk
from game.lifecycle.erasing import erase_memory
from game.lifecycle.locks import lock_open_run, lock_player, open_run
from game.lifecycle.starting import start_daily, start_fight, start_run
from game.lifecycle.sweeping import abandon_stale_runs, remember_missed_runs

__all__ = [
    "abandon_run",
    "abandon_stale_runs",
    "end_all_play",
    "end_fight",
    "erase_memory",
    "finish",
    "lock_open_run",
    "lock_player",
    "next_setup",
    "open_run",
    "record_attempt",
    "remember_missed_runs",
    "start_daily",
    "start_fight",
    "start_run",
    "take_perk",
]

"""Hashing passwords without taking the processor from live matches."""

from __future__ import annotations

from threading import Lock

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from accounts.connections import release_connection
from game import clerk

_turn = Lock()


class OneAtATimeHasher(PBKDF2PasswordHasher):
    """Django's own hashes, made by the clerk. Each takes long, and a class signs in all at once."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        release_connection()
        with _turn:
            return clerk.call(_encode, password, salt, iterations)


def _encode(password: str, salt: str, iterations: int | None) -> str:
    return PBKDF2PasswordHasher().encode(password, salt, iterations)

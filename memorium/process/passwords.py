"""Hashing passwords without taking the processor from live matches."""

from __future__ import annotations

from threading import Lock

from django.contrib.auth.hashers import PBKDF2PasswordHasher

_turn = Lock()


class OneAtATimeHasher(PBKDF2PasswordHasher):
    """Django's own hashes. Each is a fifth of a second, and a class signs in all at once."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with _turn:
            return super().encode(password, salt, iterations)

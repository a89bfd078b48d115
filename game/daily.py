"""Which run is the day's."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from django.utils.crypto import salted_hmac

from arena.dice import derive_seed
from arena.maps import MAPS
from arena.terms import Difficulty

DIFFICULTY: Difficulty = "normal"


@dataclass(frozen=True)
class Daily:
    day: date

    @property
    def seed(self) -> int:
        """It takes the site's secret key, so that nobody can practise a day before it comes."""
        secret = salted_hmac("memorium.daily", self.day.isoformat(), algorithm="sha256")
        return int.from_bytes(secret.digest()[:6], "big")

    @property
    def map_id(self) -> str:
        return min(MAPS, key=lambda map_id: derive_seed(self.seed, "map", map_id))

"""Bots: scripted players that anyone can write, each in a Python file that defines `Bot`."""

from __future__ import annotations

import os
import reprlib
from collections.abc import Sequence
from functools import cached_property
from numbers import Integral
from pathlib import Path
from typing import Any

from arena.play.bot_code import BotCode, BotError
from arena.rules import THROW_RANGE
from arena.terms import WEAPON_NAMES, WeaponName
from arena.world.command import AIM_STEPS, ALL_BUTTONS, MOVE_MAX, Command
from arena.world.views import Snapshot

__all__ = ["BotError", "BotFile", "BotPlayer", "is_bot_file", "load_bot"]

LIMITS = {
    "move_x": (-MOVE_MAX, MOVE_MAX),
    "move_y": (-MOVE_MAX, MOVE_MAX),
    "aim": (0, AIM_STEPS - 1),
    "buttons": (0, ALL_BUTTONS),
    "reach": (0, THROW_RANGE),
    # A bot is shown the present tick, so it has no lag to be made up for.
    "rewind": (0, 0),
}


def is_bot_file(source: str | Path) -> bool:
    return Path(source).suffix.lower() == ".py"


def load_bot(source: str | Path) -> BotFile:
    """Run a bot's file, and check that it defines `Bot`."""
    if not is_bot_file(source):
        raise BotError(f"{source}: not a bot, which is a Python file whose name ends in .py.")
    # Path's own method raises for a name such as ~strafer.py, which is no user's home.
    bot = BotFile(Path(os.path.realpath(os.path.expanduser(source))), str(source))  # noqa: PTH111
    bot.bot_class  # noqa: B018
    return bot


class BotFile:
    """Only its path is pickled, so each process that is given one runs the file for itself."""

    def __init__(self, path: Path, label: str) -> None:
        self.name = path.stem
        self.code = BotCode(path, label)

    def __reduce__(self) -> tuple[type[BotFile], tuple[Path, str]]:
        return BotFile, (self.code.path, self.code.label)

    @cached_property
    def bot_class(self) -> Any:
        found = getattr(self.code.run_file(), "Bot", None)
        if not callable(found):
            raise self.code.error("it defines no class Bot(map_id, level, seed).")
        return found


class BotPlayer:
    """A bot at the controls for one attempt. Whatever it hands to the game is checked first."""

    def __init__(self, file: BotFile, map_id: str, level: int, seed: int) -> None:
        self._code = code = file.code
        bot = code.call("Bot(map_id, level, seed)", file.bot_class, map_id, level, seed)
        weapon = code.call("Bot.weapon", getattr, bot, "weapon", None)
        if weapon not in WEAPON_NAMES:
            names = ", ".join(map(repr, WEAPON_NAMES))
            raise code.error(f"Bot.weapon is {reprlib.repr(weapon)}, but must be one of {names}.")
        self.weapon: WeaponName = WEAPON_NAMES[WEAPON_NAMES.index(weapon)]
        self._act: Any = code.call("Bot.act", getattr, bot, "act", None)
        if not callable(self._act):
            raise code.error("Bot has no method act(snapshot).")
        self._pick_perk: Any = code.call("Bot.pick_perk", getattr, bot, "pick_perk", None)
        self.picks_perks = self._pick_perk is not None
        if self.picks_perks and not callable(self._pick_perk):
            raise code.error("Bot.pick_perk must be a method, pick_perk(offer).")

    def pick_perk(self, offer: Sequence[str]) -> str | None:
        """None takes no perk."""
        perk = self._code.call("pick_perk(offer)", self._pick_perk, list(offer))
        if perk is None:
            return None
        if not isinstance(perk, str) or perk not in offer:
            raise self._code.error(
                f"pick_perk returned {reprlib.repr(perk)}, "
                f"but must return None or one of {', '.join(map(repr, offer))}."
            )
        return offer[offer.index(perk)]

    def act(self, snapshot: Snapshot) -> Command:
        command = self._code.call("act(snapshot)", self._act, snapshot)
        if not isinstance(command, Command):
            raise self._code.error(
                f"act returned {reprlib.repr(command)}, "
                "but must return an arena.world.command.Command."
            )
        return Command(*map(self._within_limits, Command._fields, command))

    def _within_limits(self, field: str, value: object) -> int:
        low, high = LIMITS[field]
        if isinstance(value, int | Integral) and low <= int(value) <= high:
            return int(value)
        allowed = f"a whole number from {low} to {high}" if low < high else str(low)
        raise self._code.error(
            f"act returned a Command whose {field} is {reprlib.repr(value)}, but must be {allowed}."
        )

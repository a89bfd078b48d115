"""Seeded messages that no real client would send."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

_SOUND: list[dict[str, Any]] = [
    {"type": "hello", "protocol": 1},
    {"type": "pick", "weapon": "rifle"},
    {"type": "input", "seq": 1, "inputs": [[100, 0, 1024, 1, 300, 0]]},
    {"type": "ping", "at": 1.5},
    {"type": "probe", "token": 7},
]
_ODD: list[Any] = [
    *(None, True, -101, 4096.5, 10**40, -(10**40), float("nan"), float("inf"), float("-inf")),
    *("", "x", "\x00", "\ud800", "<script>", "🙂" * 50, [], {}, [[]], [None] * 6, {"type": {}}),
]


def bad_messages(seed: int) -> Iterator[bytes]:
    """An endless stream: noise, cut-off JSON, deep nesting, and sound messages with a bad part."""
    dice = random.Random(seed)
    while True:
        sound = deepcopy(dice.choice(_SOUND))
        kind = dice.randrange(8)
        if kind == 0:
            yield dice.randbytes(dice.randrange(200))
        elif kind == 1:
            text = json.dumps(sound)
            yield text[: dice.randrange(len(text))].encode()
        elif kind == 2:
            yield b"[" * dice.randrange(1, 2000)
        elif kind == 3:
            yield json.dumps(dice.choice(_ODD)).encode()
        else:
            _spoil(sound, dice)
            yield json.dumps(sound).encode()


def _spoil(message: dict[str, Any], dice: random.Random) -> None:
    if message["type"] == "input" and dice.random() < 0.7:
        message["inputs"][0][dice.randrange(6)] = dice.choice(_ODD)
    elif dice.random() < 0.2:
        del message[dice.choice(list(message))]
    else:
        message[dice.choice(list(message))] = dice.choice(_ODD)

"""Protocol 2's binary messages: inputs one way, and frames the other.

static/js/net/packets.js is the browser's half, and docs/protocol.md gives the layout.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import cache
from itertools import starmap

from pydantic import ValidationError
from pydantic_core import to_json

from game.live.frames import Frame
from game.live.messages import Inputs, MalformedError

_SEQ = struct.Struct("<I")
_INPUT = struct.Struct("<bbHBHI")

_HEAD = struct.Struct("<IIHH")
"""The tick, the ack, a bit for each packed field that is present, and the length of the rest."""
_COUNT = struct.Struct("<H")
_BULLET = struct.Struct("<IhhHB")

_FIELDS = (
    ("me", "x", "d"),
    ("me", "y", "d"),
    ("me", "aim", "H"),
    ("me", "cooldown", "h"),
    ("me", "reload", "h"),
    ("me", "dash_wait", "h"),
    ("enemy", "x", "h"),
    ("enemy", "y", "h"),
    ("enemy", "aim", "H"),
)
"""What changes on most ticks. Every other key travels as JSON, so a new one needs nothing here."""
_BITS = {
    body: [(name, 1 << bit) for bit, (whose, name, _) in enumerate(_FIELDS) if whose == body]
    for body in ("me", "enemy")
}
_BULLETS_BIT = 1 << len(_FIELDS)


def unpack_inputs(data: bytes) -> Inputs:
    try:
        (seq,) = _SEQ.unpack_from(data)
        return Inputs(type="input", seq=seq, inputs=list(_INPUT.iter_unpack(data[_SEQ.size :])))
    except struct.error as error:
        layout = f"{_SEQ.size} bytes, then {_INPUT.size} for each input"
        raise MalformedError(f"message: a binary message is {layout}") from error
    except ValidationError as error:
        raise MalformedError(error) from error


def pack_frames(frames: Sequence[Frame]) -> bytes:
    return b"".join(map(_pack_frame, frames))


def _pack_frame(frame: Frame) -> bytes:
    rest = dict(frame)
    del rest["type"]
    tick, ack = rest.pop("tick"), rest.pop("ack")
    present, values = 0, []
    for body, bits in _BITS.items():
        if rest.get(body):
            # A copy, since the frame may share it with the view that the next is compared with.
            fields = dict(rest.pop(body))
            for name, bit in bits:
                if name in fields:
                    present |= bit
                    values.append(fields.pop(name))
            if fields:
                rest[body] = fields
    packed = _layout(present).pack(*values)
    if (bullets := rest.pop("bullets", None)) is not None:
        present |= _BULLETS_BIT
        packed += _COUNT.pack(len(bullets)) + b"".join(starmap(_BULLET.pack, bullets))
    text = to_json(rest) if rest else b""
    return _HEAD.pack(tick, ack, present, len(text)) + text + packed


@cache
def _layout(present: int) -> struct.Struct:
    codes = (code for bit, (_, _, code) in enumerate(_FIELDS) if present >> bit & 1)
    return struct.Struct("<" + "".join(codes))

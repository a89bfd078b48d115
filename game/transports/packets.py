"""Protocol 2's binary messages: inputs one way, and frames the other.

static/js/net/packets.js is the browser's half, and docs/protocol.md gives the layout.
"""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import starmap
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from game.live.frames import Frame
from game.live.messages import Inputs, MalformedError

_SEQ = struct.Struct("<I")
_INPUT = struct.Struct("<bbHBHI")
_LONGEST_REACH = 0xFFFF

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


def pack_inputs(seq: int, inputs: Sequence[Sequence[int]]) -> bytes:
    packed = (_INPUT.pack(*one[:4], min(one[4], _LONGEST_REACH), one[5]) for one in inputs)
    return _SEQ.pack(seq) + b"".join(packed)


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


def unpack_frames(data: bytes) -> list[Frame]:
    frames, at = [], 0
    while at < len(data):
        tick, ack, present, length = _HEAD.unpack_from(data, at)
        at += _HEAD.size
        frame = from_json(data[at : at + length]) if length else {}
        at += length
        fields, layout = _packed(present)
        for (body, name), value in zip(fields, layout.unpack_from(data, at), strict=True):
            frame.setdefault(body, {})[name] = value
        at += layout.size
        if present & _BULLETS_BIT:
            start = at + _COUNT.size
            at = start + _COUNT.unpack_from(data, at)[0] * _BULLET.size
            frame["bullets"] = [list(bullet) for bullet in _BULLET.iter_unpack(data[start:at])]
        frames.append({"type": "frame", "tick": tick, "ack": ack, **frame})
    return frames


def is_calm(view: Mapping[str, Any]) -> bool:
    """Whether nothing in sight would show that a frame came one tick later."""
    return not (view["enemy"] or view["bullets"] or view["devices"] or view["laser"])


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
    packed = _packed(present)[1].pack(*values)
    if (bullets := rest.pop("bullets", None)) is not None:
        present |= _BULLETS_BIT
        packed += _COUNT.pack(len(bullets)) + b"".join(starmap(_BULLET.pack, bullets))
    text = to_json(rest) if rest else b""
    return _HEAD.pack(tick, ack, present, len(text)) + text + packed


@cache
def _packed(present: int) -> tuple[list[tuple[str, str]], struct.Struct]:
    fields = [field for bit, field in enumerate(_FIELDS) if present >> bit & 1]
    layout = struct.Struct("<" + "".join(code for _, _, code in fields))
    return [(body, name) for body, name, _ in fields], layout

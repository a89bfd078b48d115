"""A client's half of protocol 2, written from the layout in docs/protocol.md."""

import json
import struct
from io import BytesIO

FIELDS = [
    ("me", "x", "d"),
    ("me", "y", "d"),
    ("me", "aim", "H"),
    ("me", "cooldown", "h"),
    ("me", "reload", "h"),
    ("me", "dash_wait", "h"),
    ("enemy", "x", "h"),
    ("enemy", "y", "h"),
    ("enemy", "aim", "H"),
]


def pack_inputs(seq, inputs):
    packed = (struct.pack("<bbHBHI", *one[:4], min(one[4], 0xFFFF), one[5]) for one in inputs)
    return struct.pack("<I", seq) + b"".join(packed)


def unpack_frames(data):
    stream, frames = BytesIO(data), []

    def take(layout):
        return struct.unpack(f"<{layout}", stream.read(struct.calcsize(f"<{layout}")))

    while stream.tell() < len(data):
        tick, ack, present, length = take("IIHH")
        frame = json.loads(stream.read(length)) if length else {}
        for bit, (body, name, code) in enumerate(FIELDS):
            if present >> bit & 1:
                [frame.setdefault(body, {})[name]] = take(code)
        if present >> len(FIELDS) & 1:
            frame["bullets"] = [list(take("IhhHB")) for _ in range(*take("H"))]
        frames.append({"type": "frame", "tick": tick, "ack": ack, **frame})
    return frames


def is_calm(view):
    """Whether nothing in sight would show that a frame came one tick later."""
    return not (view["enemy"] or view["bullets"] or view["devices"] or view["laser"])

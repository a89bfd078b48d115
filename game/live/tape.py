"""The input applied at each tick of an attempt, eight bytes a tick."""

from __future__ import annotations

import struct
import zlib

from arena.storage import StorageError
from arena.world.command import Command

_TICK = struct.Struct("<bbHBHB")
BYTES_A_TICK = _TICK.size


def record(tape: bytearray, command: Command) -> None:
    tape.extend(_TICK.pack(*command))


def commands(tape: bytes) -> list[Command]:
    return [Command(*values) for values in _TICK.iter_unpack(tape)]


def last_command(tape: bytearray) -> Command:
    return Command(*_TICK.unpack(tape[-_TICK.size :])) if tape else Command()


def pack(tape: bytes) -> bytes:
    """The form in which a finished attempt keeps its tape."""
    return zlib.compress(tape)


def unpack(packed: bytes | memoryview) -> list[Command]:
    try:
        return commands(zlib.decompress(packed))
    except (zlib.error, struct.error) as error:
        raise StorageError(error) from error

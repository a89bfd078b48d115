"""What a client may say, as docs/protocol.md describes it."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from arena.terms import WeaponName
from arena.world.command import AIM_STEPS, ALL_BUTTONS, MOVE_MAX

PROTOCOL = 1
COMPACT_PROTOCOL = 2
"""The same messages, with inputs and frames in binary on a socket: see game.transports.packets."""
PROTOCOLS = (PROTOCOL, COMPACT_PROTOCOL)
MAX_BATCH = 60

Count = Annotated[int, Field(strict=True, ge=0, lt=2**31)]
Move = Annotated[int, Field(strict=True, ge=-MOVE_MAX, le=MOVE_MAX)]
Aim = Annotated[int, Field(strict=True, ge=0, lt=AIM_STEPS)]
Buttons = Annotated[int, Field(strict=True, ge=0, le=ALL_BUTTONS)]

Input = tuple[Move, Move, Aim, Buttons, Count, Count]
"""move_x, move_y, aim, buttons, reach, and the tick that the player was looking at."""

Outgoing = dict[str, Any]


class Hello(BaseModel):
    type: Literal["hello"]
    protocol: Count
    run: Count | None = None
    """The run or fight to play. Without it, the player's open run."""


class Pick(BaseModel):
    type: Literal["pick"]
    weapon: WeaponName
    perk: str | None = None
    """One of those on offer. A client that names none takes none."""


class Inputs(BaseModel):
    type: Literal["input"]
    seq: Count
    inputs: Annotated[list[Input], Field(min_length=1, max_length=MAX_BATCH)]


class Control(BaseModel):
    type: Literal["pause", "resume", "quit"]


class Ping(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    type: Literal["ping"]
    at: float


class Probe(BaseModel):
    type: Literal["probe"]
    token: Count


Incoming = Annotated[Hello | Pick | Inputs | Control | Ping | Probe, Field(discriminator="type")]


class Exchange(BaseModel):
    """The body of an HTTP request."""

    epoch: Count | None = None
    exchange: Annotated[Count, Field(ge=1)]
    messages: list[Incoming]
    run: Count | None = None


class MalformedError(ValueError):
    def __init__(self, cause: ValidationError | str) -> None:
        if isinstance(cause, ValidationError):
            first = cause.errors(include_url=False, include_input=False)[0]
            place = ".".join(str(part) for part in first["loc"]) or "message"
            cause = f"{place}: {first['msg']}"
        # Pydantic quotes an unknown type in full, and a reply must not grow with the request.
        super().__init__(cause[:200])

    def as_message(self) -> Outgoing:
        return {"type": "error", "message": str(self)}


_incoming: TypeAdapter[Incoming] = TypeAdapter(Incoming)


def parse_message(data: str | bytes) -> Incoming:
    try:
        return _incoming.validate_json(data)
    except ValidationError as error:
        raise MalformedError(error) from error


def parse_exchange(data: bytes) -> Exchange:
    try:
        return Exchange.model_validate_json(data)
    except ValidationError as error:
        raise MalformedError(error) from error

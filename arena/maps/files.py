"""Reading map files. A file draws the left half and is mirrored, so neither side is the better."""

from __future__ import annotations

import tomllib
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import ErrorDetails

from arena.maps.checks import MapError, check
from arena.maps.layout import ArenaMap, PropSite
from arena.maps.places import read_places
from arena.rules import WORLD_WIDTH
from arena.terms import PROP_KINDS, Point, Side

Pixel = tuple[int, int]

TEXTS = ("name", "blurb", "left_half")
LISTS = ("barrels", "bells")
TABLES = ("centre_places", "side_places")


class MapFile(BaseModel, extra="forbid", str_strip_whitespace=True):
    name: str = Field(min_length=1)
    blurb: str
    player_spawn: Pixel
    enemy_spawn: Pixel
    side_terminal: Pixel
    centre_terminal: Pixel
    side_exit: Pixel
    centre_exit: Pixel
    crate: Pixel
    core: Pixel
    barrels: list[Pixel] = []
    bells: list[Pixel] = []
    left_half: str
    centre_places: dict[str, Pixel] = {}
    side_places: dict[str, Pixel] = {}


def read_maps(folder: Path) -> dict[str, ArenaMap]:
    # macOS and some editors leave hidden files beside the ones that they save.
    return {path.stem: read_map(path) for path in sorted(folder.glob("[!.]*.toml"))}


def read_map(path: Path) -> ArenaMap:
    """Raises MapError, naming the file and the cause, unless the map can be played."""
    try:
        file = MapFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
        arena = _drawn(path.stem, file)
        check(arena)
        return arena
    except OSError as error:
        cause = f"cannot be read: {error.strerror}."
    except UnicodeDecodeError:
        cause = "not UTF-8 text. Save it as UTF-8."
    except tomllib.TOMLDecodeError as error:
        cause = f"not valid TOML: {error}."
    except ValidationError as error:
        # A misspelt key is a missing one too, and its spelling is the better clue.
        cause = _in_words(max(error.errors(), key=lambda one: one["type"] == "extra_forbidden"))
    except MapError as error:
        cause = str(error)
    raise MapError(f"{path}: {cause}")


def _drawn(map_id: str, file: MapFile) -> ArenaMap:
    def one_per_lane(side: Pixel, centre: Pixel) -> dict[Side, Point]:
        return {"left": side, "centre": centre, "right": (WORLD_WIDTH - side[0], side[1])}

    halves = filter(None, map(str.strip, file.left_half.splitlines()))
    places = read_places(
        file.centre_places or {"crate": file.crate},
        file.side_places or {"terminal": file.side_terminal},
    )
    return ArenaMap(
        id=map_id,
        name=file.name,
        blurb=file.blurb,
        rows=tuple(half + half[::-1] for half in halves),
        player_spawn=file.player_spawn,
        enemy_spawn=file.enemy_spawn,
        terminals=one_per_lane(file.side_terminal, file.centre_terminal),
        exits=one_per_lane(file.side_exit, file.centre_exit),
        crate=file.crate,
        core=file.core,
        places=tuple(places),
        props=tuple(
            PropSite(kind, mirrored, y)
            for kind in PROP_KINDS
            for x, y in getattr(file, f"{kind}s")
            for mirrored in (x, WORLD_WIDTH - x)
        ),
    )


def _in_words(error: ErrorDetails) -> str:
    key, *within = error["loc"]
    if error["type"] == "extra_forbidden":
        return f"unknown key {key!r}. The keys are {', '.join(MapFile.model_fields)}."
    if error["type"] == "missing" and not within:
        return f"{key} is missing. It goes above the first [heading]."
    if key in TEXTS:
        return f"{key} must be some text, in quotes."
    if key in LISTS:
        return f"{key} must be a list of points in whole pixels, such as [[175, 575]]."
    if key in TABLES and not within:
        return f"{key} must be a table, headed [{key}]."
    name = f"{within[0]!r} in {key}" if key in TABLES else key
    return f"{name} must be a point in whole pixels, such as [175, 575]."

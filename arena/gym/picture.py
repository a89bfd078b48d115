"""A snapshot as an array of pixels: the whole map, with what the player sees and hears on it."""

from __future__ import annotations

from functools import cache
from math import cos, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from arena.maps import ArenaMap
from arena.rules import BLAST_RADIUS, BODY_RADIUS, EXIT_RADIUS, MAX_HP, TILE, USE_RANGE
from arena.terms import Point
from arena.world.command import to_radians
from arena.world.views import Snapshot

SCALE = 0.4
TILES = {".": "#171d28", "#": "#5a687e", "o": "#414c5e", "~": "#0f3a46"}
COLOURS = {"player": "#4fdcf7", "enemy": "#ff5548"}
GOAL, READ = "#7be08c", "#f7c548"


def picture(seen: Snapshot, arena: ArenaMap) -> NDArray[np.uint8]:
    image = _ground(arena).copy()
    pen = ImageDraw.Draw(image)

    def circle(x: float, y: float, radius: float, colour: str, filled: bool = True) -> None:
        pen.circle((x * SCALE, y * SCALE), radius * SCALE, colour if filled else None, colour)

    def line(start: Point, end: Point, colour: str) -> None:
        pen.line([value * SCALE for value in (*start, *end)], colour, width=2)

    goal = seen["goal"]
    for terminal in goal["terminals"]:
        circle(*arena.terminals[terminal["lane"]], USE_RANGE, GOAL, filled=False)
        circle(*arena.terminals[terminal["lane"]], 8 + terminal["progress"] / 4, GOAL)
    for point in arena.exits.values() if goal["core"] or seen["kit"]["carrying"] else ():
        circle(*point, EXIT_RADIUS, READ, filled=False)
    for point, there in ((arena.crate, goal["crate"]), (arena.core, goal["core"])):
        if there:
            circle(*point, 12, READ)
    if laser := seen["laser"]:
        line(laser[:2], laser[2:], READ)
    for device in seen["devices"]:
        circle(device["x"], device["y"], 9, COLOURS[device["who"]])
        if device["kind"] == "grenade":
            circle(device["x"], device["y"], BLAST_RADIUS, COLOURS[device["who"]], filled=False)
    for _, bullet_x, bullet_y, _, whose in seen["bullets"]:
        circle(bullet_x, bullet_y, 5, (*COLOURS.values(), READ)[whose])
    for event in seen["events"]:
        if event["kind"] == "beam":
            line((event["x"], event["y"]), event["to"], COLOURS[event["who"]])
        elif event.get("heard"):
            circle(event["x"], event["y"], TILE, COLOURS[event["who"]], filled=False)
    for body, colour in zip((seen["me"], seen["enemy"]), COLOURS.values(), strict=True):
        if body:
            x, y, aim = body["x"], body["y"], to_radians(body["aim"])
            circle(x, y, BODY_RADIUS, colour)
            line((x, y), (x + cos(aim) * 36, y + sin(aim) * 36), colour)
            line((x - 30, y - 44), (x - 30 + 60 * body["hp"] / MAX_HP, y - 44), colour)
    return np.array(image)


@cache
def _ground(arena: ArenaMap) -> Image.Image:
    side = round(TILE * SCALE)
    image = Image.new("RGB", (len(arena.rows[0]) * side, len(arena.rows) * side))
    for row, tiles in enumerate(arena.rows):
        for column, tile in enumerate(tiles):
            left, top = column * side, row * side
            image.paste(TILES[tile], (left, top, left + side, top + side))
    return image

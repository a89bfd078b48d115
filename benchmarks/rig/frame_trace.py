"""The page's script time for each frame, read from a Chromium trace."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

CATEGORIES = ["devtools.timeline"]

# Runs first in every frame. It notes the kind of the frame before, which `view` describes.
MARK_FRAMES = """
    requestAnimationFrame(function mark() {
        requestAnimationFrame(mark);
        const view = window.memorium?.view();
        if (view?.phase !== "playing") return console.timeStamp("frame:other");
        if (view.events.some(({ kind }) => kind === "shot")) window.lastShot = view.tick;
        const firing = view.tick >= window.lastShot && view.tick - window.lastShot < 15;
        console.timeStamp(view.enemy && firing ? "frame:combat" : "frame:other");
    });
"""

Event = dict[str, Any]


@dataclass
class Frame:
    """Seconds in the game's scripts: drawing, and every timer, message and key since the last."""

    elapsed: float = 0.0
    on_cpu: float = 0.0
    """Less than `elapsed` by however long the system ran something else."""


def combat_frames(events: Sequence[Event]) -> list[Frame]:
    marks = sorted(
        (event["ts"], message)
        for event in events
        if event["name"] == "TimeStamp" and (message := _data(event)["message"]).startswith("frame")
    )
    ends = [time for time, _ in marks]
    frames = {index: Frame() for index, (_, kind) in enumerate(marks) if kind == "frame:combat"}
    busy_until = 0
    for call in sorted(filter(_is_game_script, events), key=lambda event: event["ts"]):
        # A call made from inside another is already counted.
        if call["ts"] >= busy_until and (frame := frames.get(bisect_right(ends, call["ts"]))):
            frame.elapsed += call["dur"] / 1e6
            frame.on_cpu += (call.get("tdur") or call["dur"]) / 1e6
        busy_until = max(busy_until, call["ts"] + call["dur"])
    return list(frames.values())


def _is_game_script(event: Event) -> bool:
    called = event["name"] == "FunctionCall" and "dur" in event
    return called and "/static/" in _data(event).get("url", "")


def _data(event: Event) -> Event:
    data: Event = event.get("args", {}).get("data", {})
    return data

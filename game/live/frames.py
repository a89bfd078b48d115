"""Frames: snapshots with whatever has not changed left out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

Frame = dict[str, Any]

_MERGED = frozenset({"me", "enemy", "mind"})


class FrameWriter:
    def __init__(self) -> None:
        self._last: Mapping[str, Any] | None = None

    def restart(self) -> None:
        """Make the next frame a full one."""
        self._last = None

    def write(self, view: Mapping[str, Any]) -> Frame:
        last, self._last = self._last, view
        if last is None:
            return {**view, "full": True}
        frame = {}
        for key, value in view.items():
            if key == "events":
                if value:
                    frame[key] = value
            elif value != (old := last[key]):
                if key in _MERGED and value and old:
                    frame[key] = {name: new for name, new in value.items() if new != old[name]}
                else:
                    frame[key] = value
        return frame


class FrameReader:
    """The receiving half, for clients written in Python."""

    def __init__(self) -> None:
        self.view: dict[str, Any] = {}

    def read(self, frame: Frame) -> dict[str, Any]:
        view = {} if frame.get("full") else {**self.view, "events": [], "backlog": 0}
        for key in ("speech", "speech_by"):
            view.pop(key, None)
        for key, value in frame.items():
            merge = key in _MERGED and value and view.get(key)
            view[key] = {**view[key], **value} if merge else value
        self.view = view
        return view
